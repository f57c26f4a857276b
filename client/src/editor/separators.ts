import { QuickPickItemKind, type QuickPickItem } from 'vscode';

/** Puts a separator above each run of rows of one group. Separators cannot be picked, so every pick is a `Row`. */
export function withSeparators<Row extends QuickPickItem & { readonly group?: string }>(
  rows: readonly Row[],
): Row[] {
  return rows.flatMap((row, index) => {
    if (row.group === undefined || row.group === rows[index - 1]?.group) return [row];
    return [{ label: row.group, kind: QuickPickItemKind.Separator } as Row, row];
  });
}
