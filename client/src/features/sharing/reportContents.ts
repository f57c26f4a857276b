import { Uri, window, workspace } from 'vscode';
import type { ContentsError, ContentsReport, FileChoices } from '../../../../server/src/protocol';
import { inert } from '../../editor/notify';
import { chooseFiles } from './chooseFiles';
import { toRange } from '../authoring/newSkill';

const MAX_IN_MESSAGE = 3;
export const CHOOSE_FILES = 'Choose Files…';
export const SHOW_FILES = 'Show Files';

export function firstFew(sentences: readonly string[], separator: string): string {
  const more = sentences.length - MAX_IN_MESSAGE;
  return [...sentences.slice(0, MAX_IN_MESSAGE), ...(more > 0 ? [`(${more} more)`] : [])].join(separator);
}

function omissionsOf({ leftOut }: ContentsReport): string[] {
  return leftOut.map(({ path, reason }) => `${path} (${reason})`);
}

/** A sentence, or nothing. */
export function whatWasLeftOut(report: ContentsReport): string {
  return report.leftOut.length > 0 ? `Left out: ${firstFew(omissionsOf(report), ', ')}.` : '';
}

export function countOfFiles({ files }: ContentsReport): string {
  return files.length === 1 ? '1 file' : `${files.length} files`;
}

export async function showFiles(
  heading: string,
  report: ContentsReport,
  warnings: readonly string[] = [],
): Promise<void> {
  const sections = Object.entries({
    [heading]: report.files,
    'Left out:': omissionsOf(report),
    'Warnings:': warnings,
  });
  const content = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [title, ...lines].join('\n  '))
    .join('\n\n');
  await window.showTextDocument(await workspace.openTextDocument({ content, language: 'plaintext' }));
}

async function goToOneOf(errors: readonly ContentsError[]): Promise<void> {
  const rows = errors.map(({ message, location }) => ({ label: inert(message), location }));
  const row = rows.length > 1 ? await window.showQuickPick(rows, { title: 'What to change' }) : rows[0];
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
  const buttons = ['Go to Problem', ...(errors.some(({ stop }) => stop) ? [CHOOSE_FILES] : [])];
  const button = await window.showErrorMessage(inert(`${outcome} ${reasons}`), ...buttons);
  if (button === CHOOSE_FILES) return chooseFiles(title, report, choices);
  if (button) await goToOneOf(errors);
  return undefined;
}
