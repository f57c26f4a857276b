import { QuickPickItemKind, window, type QuickPickItem } from 'vscode';
import type { ContentsReport, FileChoices } from '../../../../server/src/protocol';
import { inert } from '../../editor/notify';

interface FileRow extends QuickPickItem {
  readonly path: string;
  /** What ticking the row asks for, if the file is not taken anyway. */
  readonly asks?: 'include' | 'allowSecrets';
  /** Whether leaving the row unticked is a decision, and not merely the default. */
  readonly isWanted: boolean;
}

function groupsOf({ files, leftOut, errors }: ContentsReport): Record<string, FileRow[]> {
  const undecided = new Map<string, FileRow>();
  for (const { stop, message } of errors) {
    if (!stop || stop.kind === 'final') continue;
    const { kind, path } = stop;
    const detail = [undecided.get(path)?.detail, inert(message)].filter(Boolean).join(' ');
    const asks = kind === 'secret' ? 'allowSecrets' : 'include';
    undecided.set(path, { label: `$(warning) ${inert(path)}`, detail, path, asks, isWanted: true });
  }
  return {
    'To decide': [...undecided.values()],
    'Left out': leftOut
      .filter(({ path, isFinal }) => !isFinal && !undecided.has(path))
      .map(({ path, reason }) => ({
        label: inert(path),
        description: reason,
        path,
        asks: 'include',
        isWanted: false,
      })),
    'Goes in': files
      .filter((path) => !undecided.has(path))
      .map((path) => ({ label: inert(path), picked: true, path, isWanted: true })),
  };
}

/** Shows every file with a tick for what goes in. Gives the earlier choices with the new ones, or nothing on Escape. */
export async function chooseFiles(
  title: string,
  report: ContentsReport,
  earlier: FileChoices,
): Promise<FileChoices | undefined> {
  const groups = Object.entries(groupsOf(report));
  const picked = await window.showQuickPick<QuickPickItem>(
    groups.flatMap(([label, rows]) => [{ label, kind: QuickPickItemKind.Separator }, ...rows]),
    {
      title,
      placeHolder: 'Tick what goes in. The rest is left out.',
      canPickMany: true,
      ignoreFocusOut: true,
    },
  );
  if (!picked) return undefined;
  const choices = {
    include: new Set(earlier.include),
    exclude: new Set(earlier.exclude),
    allowSecrets: new Set(earlier.allowSecrets),
  };
  // These have no row, as they can only stay behind.
  for (const { stop } of report.errors) if (stop?.kind === 'final') choices.exclude.add(stop.path);
  const ticked = new Set(picked);
  for (const row of groups.flatMap(([, rows]) => rows)) {
    if (ticked.has(row) && row.asks) {
      choices[row.asks].add(row.path);
      choices.exclude.delete(row.path);
    } else if (!ticked.has(row) && row.isWanted) choices.exclude.add(row.path);
  }
  return {
    include: [...choices.include],
    exclude: [...choices.exclude],
    allowSecrets: [...choices.allowSecrets],
  };
}
