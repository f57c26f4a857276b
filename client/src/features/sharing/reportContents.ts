import { l10n, Uri, window, workspace } from 'vscode';
import type { ContentsError, ContentsReport, FileChoices } from '../../../../server/src/protocol';
import { toRange } from '../../editor/toRange';
import { inert } from '../../text/inert';
import { joinPresent } from '../../text/labels';
import { chooseFiles } from './chooseFiles';

const MAX_IN_MESSAGE = 3;

export function firstFew(sentences: readonly string[], separator: string): string {
  const more = sentences.length - MAX_IN_MESSAGE;
  return [
    ...sentences.slice(0, MAX_IN_MESSAGE),
    ...(more > 0 ? [l10n.t('({count} more)', { count: more })] : []),
  ].join(separator);
}

function omissionsOf({ leftOut }: ContentsReport): string[] {
  return leftOut.map(({ path, reason }) => `${path} (${reason})`);
}

/** The heading with the first few files, what was left out, and further sentences. */
export function resultMessage(heading: string, report: ContentsReport, ...notes: string[]): string {
  const sentences = [
    l10n.t('{heading} {files}.', { heading, files: firstFew(report.files, ', ') }),
    report.leftOut.length > 0 && l10n.t('Left out: {files}.', { files: firstFew(omissionsOf(report), ', ') }),
    ...notes,
  ];
  return inert(joinPresent(sentences, ' '));
}

export async function showFiles(
  heading: string,
  report: ContentsReport,
  warnings: readonly string[] = [],
): Promise<void> {
  const sections = Object.entries({
    [heading]: report.files,
    [l10n.t('Left out:')]: omissionsOf(report),
    [l10n.t('Warnings:')]: warnings,
  });
  const content = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [title, ...lines].join('\n  '))
    .join('\n\n');
  await window.showTextDocument(await workspace.openTextDocument({ content, language: 'plaintext' }));
}

async function goToOneOf(errors: readonly ContentsError[]): Promise<void> {
  const rows = errors.map(({ message, location }) => ({ label: inert(message), location }));
  const row =
    rows.length > 1 ? await window.showQuickPick(rows, { title: l10n.t('What to change') }) : rows[0];
  if (!row) return;
  const selection = toRange(row.location.range);
  await window.showTextDocument(Uri.parse(row.location.uri), { selection });
}

/** These errors are not in Problems, so the message has to lead to them. Gives new choices if the user makes some. */
export async function settleErrors(
  title: string,
  outcome: string,
  report: ContentsReport,
  choices: FileChoices,
): Promise<FileChoices | undefined> {
  const { errors } = report;
  const reasons = firstFew(
    errors.map(({ message }) => message),
    ' ',
  );
  const choose = l10n.t('Choose Files…');
  const buttons = [l10n.t('Go to Problem'), ...(errors.some(({ stop }) => stop) ? [choose] : [])];
  const button = await window.showErrorMessage(inert(`${outcome} ${reasons}`), ...buttons);
  if (button === choose) return chooseFiles(title, report, choices);
  if (button) await goToOneOf(errors);
  return undefined;
}
