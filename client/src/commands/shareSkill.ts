import { QuickPickItemKind, window, type ExtensionContext, type QuickPickItem } from 'vscode';
import { DestinationsRequest, ShareRequest } from '../../../server/src/protocol';
import { inert, registerCommand } from '../notify';
import type { SkillArgument } from '../skillFiles';
import { requiredUri, type InstalledSkills } from '../views/installedSkills';

const WORDS = {
  copy: { title: 'Copy Skill To', hint: 'The copy will not follow later changes', done: 'Copied to' },
  link: { title: 'Link Skill To', hint: 'One folder will serve both places', done: 'Linked from' },
};
const SCOPES = { project: 'Project', personal: 'Personal' };

async function shareSkill(
  { server }: InstalledSkills,
  how: keyof typeof WORDS,
  argument: SkillArgument,
): Promise<void> {
  const uri = requiredUri(argument).toString();
  const destinations = await server.request(DestinationsRequest, { uri });
  const items = destinations.flatMap(
    ({ folder, place, scope, readers, isTaken }, index): (QuickPickItem & { folder?: string })[] => [
      ...(destinations[index - 1]?.scope === scope
        ? []
        : [{ label: SCOPES[scope], kind: QuickPickItemKind.Separator }]),
      {
        label: inert(place),
        description: isTaken ? '$(circle-slash) has a folder of this name already' : undefined,
        detail: readers,
        folder,
      },
    ],
  );
  const { title, hint, done } = WORDS[how];
  const chosen = await window.showQuickPick(items, {
    title,
    placeHolder: `Choose a folder or type an agent's name. ${hint}.`,
    matchOnDetail: true,
  });
  if (!chosen?.folder) return;
  const notes = await server.request(ShareRequest, { uri, folder: chosen.folder, how });
  const outcome = `${done} ${chosen.label}.`;
  if (notes.length > 0) void window.showInformationMessage(inert([outcome, ...notes].join(' ')));
  else window.setStatusBarMessage(outcome, 5000);
}

export function registerShareSkill(context: ExtensionContext, installed: InstalledSkills): void {
  context.subscriptions.push(
    registerCommand('skillwright.copySkill', (argument: SkillArgument) =>
      shareSkill(installed, 'copy', argument),
    ),
    registerCommand('skillwright.linkSkill', (argument: SkillArgument) =>
      shareSkill(installed, 'link', argument),
    ),
  );
}
