import { commands, Uri, window, type ExtensionContext, type QuickPickItem } from 'vscode';
import { DifferencesRequest, SkillDetailsRequest } from '../../../../server/src/protocol';
import { inert, registerCommand } from '../../editor/notify';
import type { SkillArgument } from '../../editor/skillFiles';
import { requiredUri, type InstalledSkills } from './installedSkills';

const WHERE = { both: 'differs', first: 'only in this skill', second: 'only in the copy' };

async function pickUnlessOne<Item extends QuickPickItem>(
  items: Item[],
  title: string,
): Promise<Item | undefined> {
  return items.length === 1 ? items[0] : window.showQuickPick(items, { title });
}

/** `other` is the copy's main file. The tree's context menu passes its selection there instead, which is ignored. */
async function compareCopies(
  { server }: InstalledSkills,
  argument: SkillArgument,
  other?: unknown,
): Promise<void> {
  const uri = requiredUri(argument);
  const details = await server.request(SkillDetailsRequest, { uri: uri.toString() });
  const copies =
    details?.copies.filter(({ file }) => !(other instanceof Uri) || Uri.file(file).fsPath === other.fsPath) ??
    [];
  if (!details || copies.length === 0) throw new Error('No other skill has this name.');
  const copy = await pickUnlessOne(
    copies.map(({ place, file, isIdentical }) => ({
      label: inert(place),
      description: isIdentical ? 'identical' : 'different',
      uri: Uri.file(file),
    })),
    'Compare With',
  );
  if (!copy) return;
  const differences = await server.request(DifferencesRequest, {
    uri: uri.toString(),
    otherUri: copy.uri.toString(),
  });
  if (differences.length === 0)
    return void window.showInformationMessage(`The copy in ${copy.label} is identical.`);
  const difference = await pickUnlessOne(
    differences.map((each) => ({ ...each, label: inert(each.path), description: WHERE[each.isIn] })),
    'Files That Differ',
  );
  if (!difference) return;
  const [own, copied] = [uri, copy.uri].map((main) => Uri.joinPath(main, '..', difference.path));
  if (difference.isIn === 'both')
    await commands.executeCommand(
      'vscode.diff',
      copied,
      own,
      `${difference.label}: ${copy.label} ↔ this skill`,
    );
  else await commands.executeCommand('vscode.open', difference.isIn === 'first' ? own : copied);
}

export function registerCompareCopies(context: ExtensionContext, installed: InstalledSkills): void {
  context.subscriptions.push(
    registerCommand('skillwright.compareCopies', (argument: SkillArgument, other?: unknown) =>
      compareCopies(installed, argument, other),
    ),
  );
}
