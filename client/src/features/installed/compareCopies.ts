import { commands, l10n, Uri, window, type QuickPickItem } from 'vscode';
import { DifferencesRequest, SkillDetailsRequest } from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { requiredUri, type SkillArgument } from '../../editor/skillFiles';
import { inert } from '../../text/inert';

async function pickUnlessOne<Item extends QuickPickItem>(
  items: Item[],
  title: string,
): Promise<Item | undefined> {
  return items.length === 1 ? items[0] : window.showQuickPick(items, { title });
}

/** `other` is the copy's main file. The tree's context menu passes its selection there instead, which is ignored. */
export async function compareCopies(server: Server, argument: SkillArgument, other?: unknown): Promise<void> {
  const uri = requiredUri(argument);
  const details = await server.request(SkillDetailsRequest, { uri: uri.toString() });
  const copies =
    details?.copies.filter(({ file }) => !(other instanceof Uri) || Uri.file(file).fsPath === other.fsPath) ??
    [];
  if (!details || copies.length === 0) throw new Error(l10n.t('No other skill has this name.'));
  const copy = await pickUnlessOne(
    copies.map(({ place, file, isIdentical }) => ({
      label: inert(place),
      description: isIdentical ? l10n.t('identical') : l10n.t('different'),
      uri: Uri.file(file),
    })),
    l10n.t('Compare With'),
  );
  if (!copy) return;
  const differences = await server.request(DifferencesRequest, {
    uri: uri.toString(),
    otherUri: copy.uri.toString(),
  });
  if (differences.length === 0)
    return void window.showInformationMessage(
      l10n.t('The copy in {place} is identical.', { place: copy.label }),
    );
  const where = {
    both: l10n.t('differs'),
    first: l10n.t('only in this skill'),
    second: l10n.t('only in the copy'),
  };
  const difference = await pickUnlessOne(
    differences.map((each) => ({ ...each, label: inert(each.path), description: where[each.isIn] })),
    l10n.t('Files That Differ'),
  );
  if (!difference) return;
  const [own, copied] = [uri, copy.uri].map((main) => Uri.joinPath(main, '..', difference.path));
  if (difference.isIn === 'both')
    await commands.executeCommand(
      'vscode.diff',
      copied,
      own,
      l10n.t('{file}: {place} ↔ this skill', { file: difference.label, place: copy.label }),
    );
  else await commands.executeCommand('vscode.open', difference.isIn === 'first' ? own : copied);
}
