import { QuickPickItemKind, window, type ExtensionContext, type QuickPickItem } from 'vscode';
import {
  CopyContentsRequest,
  DestinationsRequest,
  LinkObstacleRequest,
  ShareRequest,
  type FileChoices,
} from '../../../../server/src/protocol';
import { inert, registerCommand, showFailure } from '../../editor/notify';
import type { Server } from '../../connection/server';
import type { SkillArgument } from '../../editor/skillFiles';
import { requiredUri, type InstalledSkills } from '../installed/installedSkills';
import {
  countOfFiles,
  firstFew,
  settleErrors,
  SHOW_FILES,
  showFiles,
  whatWasLeftOut,
} from './reportContents';

const WORDS = {
  copy: { title: 'Copy Skill To', hint: 'The copy will not follow later changes' },
  link: { title: 'Link Skill To', hint: 'One folder will serve both places' },
};
const SCOPES = { project: 'Project', personal: 'Personal' };

/** Asks where to, and does it. Gives the place, and what the user should know about it. */
async function share(
  server: Server,
  how: keyof typeof WORDS,
  uri: string,
  choices?: FileChoices,
): Promise<{ place: string; notes: string[] } | undefined> {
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
  const { title, hint } = WORDS[how];
  const chosen = await window.showQuickPick(items, {
    title,
    placeHolder: `Choose a folder or type an agent's name. ${hint}.`,
    matchOnDetail: true,
  });
  if (!chosen?.folder) return undefined;
  const notes = await server.request(ShareRequest, { uri, folder: chosen.folder, how, choices });
  return { place: chosen.label, notes };
}

async function copySkill(server: Server, uri: string, choices: FileChoices): Promise<void> {
  const report = await server.request(CopyContentsRequest, { uri, choices });
  // Notifications are not awaited, as they may stay unanswered for ever.
  if (report.errors.length > 0) {
    settleErrors(WORDS.copy.title, `${report.name} was not copied.`, report, choices)
      .then((next) => next && copySkill(server, uri, next))
      .catch(showFailure);
    return;
  }
  const done = await share(server, 'copy', uri, choices);
  if (!done) return;
  const summary = `Copied ${countOfFiles(report)} to ${done.place}`;
  const message = [`${summary}: ${firstFew(report.files, ', ')}.`, whatWasLeftOut(report), ...done.notes];
  window
    .showInformationMessage(inert(message.filter(Boolean).join(' ')), SHOW_FILES)
    .then((button) => button && showFiles(`${summary}:`, report))
    .then(undefined, showFailure);
}

async function linkSkill(server: Server, uri: string): Promise<void> {
  const obstacle = await server.request(LinkObstacleRequest, { uri });
  if (obstacle) {
    const options = { modal: true, detail: obstacle };
    if (await window.showWarningMessage('A link to this skill would not last.', options, 'Copy Instead'))
      await copySkill(server, uri, {});
    return;
  }
  const done = await share(server, 'link', uri);
  if (!done) return;
  const outcome = `Linked from ${done.place}.`;
  if (done.notes.length > 0) void window.showInformationMessage(inert([outcome, ...done.notes].join(' ')));
  else window.setStatusBarMessage(outcome, 5000);
}

export function registerShareSkill(context: ExtensionContext, { server }: InstalledSkills): void {
  context.subscriptions.push(
    registerCommand('skillwright.copySkill', (argument: SkillArgument) =>
      copySkill(server, requiredUri(argument).toString(), {}),
    ),
    registerCommand('skillwright.linkSkill', (argument: SkillArgument) =>
      linkSkill(server, requiredUri(argument).toString()),
    ),
  );
}
