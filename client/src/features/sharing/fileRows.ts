import * as l10n from '@vscode/l10n';
import type { ContentsReport, FileChoices } from '../../../../server/src/protocol';
import { inert } from '../../text/inert';
import { joinPresent } from '../../text/labels';

export interface FileRow {
  readonly group: string;
  readonly label: string;
  readonly description?: string;
  readonly detail?: string;
  readonly picked?: boolean;
  readonly path: string;
  /** What ticking the row asks for, if the file is not taken anyway. */
  readonly asks?: 'include' | 'allowSecrets';
  /** Whether leaving the row unticked is a decision, and not merely the default. */
  readonly isWanted: boolean;
}

export function fileRowsOf({ files, leftOut, errors }: ContentsReport): FileRow[] {
  const undecided = new Map<string, FileRow>();
  for (const { stop, message } of errors) {
    if (!stop || stop.kind === 'final') continue;
    const { kind, path } = stop;
    undecided.set(path, {
      group: l10n.t('To decide'),
      label: `$(warning) ${inert(path)}`,
      detail: joinPresent([undecided.get(path)?.detail, inert(message)], ' '),
      path,
      asks: kind === 'secret' ? 'allowSecrets' : 'include',
      isWanted: true,
    });
  }
  return [
    ...undecided.values(),
    ...leftOut
      .filter(({ path, isFinal }) => !isFinal && !undecided.has(path))
      .map(({ path, reason }): FileRow => ({
        group: l10n.t('Left out'),
        label: inert(path),
        description: reason,
        path,
        asks: 'include',
        isWanted: false,
      })),
    ...files
      .filter((path) => !undecided.has(path))
      .map((path) => ({ group: l10n.t('Goes in'), label: inert(path), picked: true, path, isWanted: true })),
  ];
}

/** The earlier choices, with what the user has now said by ticking these paths and no others. */
export function choicesAfter(
  report: ContentsReport,
  earlier: FileChoices,
  ticked: ReadonlySet<string>,
): FileChoices {
  const choices = {
    include: new Set(earlier.include),
    exclude: new Set(earlier.exclude),
    allowSecrets: new Set(earlier.allowSecrets),
  };
  // These have no row, as they can only stay behind.
  for (const { stop } of report.errors) if (stop?.kind === 'final') choices.exclude.add(stop.path);
  for (const row of fileRowsOf(report)) {
    if (ticked.has(row.path) && row.asks) {
      choices[row.asks].add(row.path);
      choices.exclude.delete(row.path);
    } else if (!ticked.has(row.path) && row.isWanted) choices.exclude.add(row.path);
  }
  return {
    include: [...choices.include],
    exclude: [...choices.exclude],
    allowSecrets: [...choices.allowSecrets],
  };
}
