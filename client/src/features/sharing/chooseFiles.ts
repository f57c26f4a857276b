import { l10n, window } from 'vscode';
import type { ContentsReport, FileChoices } from '../../../../server/src/protocol';
import { withSeparators } from '../../editor/separators';
import { choicesAfter, fileRowsOf } from './fileRows';

/** Shows every file with a tick for what goes in. Gives the earlier choices with the new ones, or nothing on Escape. */
export async function chooseFiles(
  title: string,
  report: ContentsReport,
  earlier: FileChoices,
): Promise<FileChoices | undefined> {
  const picked = await window.showQuickPick(withSeparators(fileRowsOf(report)), {
    title,
    placeHolder: l10n.t('Tick what goes in. The rest is left out.'),
    canPickMany: true,
    ignoreFocusOut: true,
  });
  return picked && choicesAfter(report, earlier, new Set(picked.map(({ path }) => path)));
}
