import { commands, Uri, window, workspace } from 'vscode';
import { PackRequest, type PackReport } from '../../../server/src/protocol';
import { inert } from '../notify';
import type { Server } from '../server';
import { uriFrom, type SkillArgument } from '../skillFiles';
import { toRange } from './newSkill';

const MAX_IN_MESSAGE = 3;

function firstFew(sentences: readonly string[], separator: string): string {
  const more = sentences.length - MAX_IN_MESSAGE;
  return [...sentences.slice(0, MAX_IN_MESSAGE), ...(more > 0 ? [`(${more} more)`] : [])].join(separator);
}

/** These errors are not in Problems unless claude.ai is a target, so the message has to lead to them. */
async function showErrors({ name, errors }: PackReport): Promise<void> {
  const reasons = firstFew(
    errors.map(({ message }) => message),
    ' ',
  );
  if (!(await window.showErrorMessage(inert(`${name} was not packaged. ${reasons}`), 'Go to Problem')))
    return;
  const rows = errors.map(({ message, location }) => ({ label: inert(message), location }));
  const row = rows.length > 1 ? await window.showQuickPick(rows, { title: 'What to change' }) : rows[0];
  if (row)
    await window.showTextDocument(Uri.parse(row.location.uri), { selection: toRange(row.location.range) });
}

async function showResult(out: Uri, { fileCount, leftOut, warnings }: PackReport): Promise<void> {
  const omissions = leftOut.map(({ path, reason }) => `${path} (${reason})`);
  const summary = `Packed ${fileCount} file${fileCount === 1 ? '' : 's'} into ${workspace.asRelativePath(out)}.`;
  const message = [
    summary,
    omissions.length > 0 && `Left out: ${firstFew(omissions, ', ')}.`,
    firstFew(warnings, ' '),
  ];
  const buttons = [
    ...(workspace.getWorkspaceFolder(out) ? ['Reveal'] : []),
    ...(Math.max(omissions.length, warnings.length) > MAX_IN_MESSAGE ? ['Show All'] : []),
  ];
  const text = inert(message.filter(Boolean).join(' '));
  const choice = await (warnings.length > 0
    ? window.showWarningMessage(text, ...buttons)
    : window.showInformationMessage(text, ...buttons));
  if (choice === 'Reveal') await commands.executeCommand('revealInExplorer', out);
  if (choice !== 'Show All') return;
  const lines = [
    summary,
    ...omissions.map((each) => `Left out: ${each}`),
    ...warnings.map((each) => `Warning: ${each}`),
  ];
  await window.showTextDocument(await workspace.openTextDocument({ content: lines.join('\n') }));
}

export async function packageSkill(server: Server, argument: SkillArgument): Promise<void> {
  const uri = uriFrom(argument)?.toString();
  if (uri === undefined) throw new Error('Open a file of a skill first.');
  let report = await server.request(PackRequest, { uri });
  const root = Uri.parse(report.root);

  // The zip is made from the disk, and should hold what the user sees.
  const unsaved = workspace.textDocuments.filter(
    (document) => document.isDirty && document.uri.toString().startsWith(`${root.toString()}/`),
  );
  for (const document of unsaved) {
    if (!(await document.save()))
      throw new Error(`${document.fileName} could not be saved, so nothing was packaged.`);
  }
  if (unsaved.length > 0) report = await server.request(PackRequest, { uri });
  if (report.errors.length > 0) return void showErrors(report);

  const folder = (workspace.getWorkspaceFolder(root) ?? workspace.workspaceFolders?.[0])?.uri;
  const out = await window.showSaveDialog({
    title: 'Package Skill',
    saveLabel: 'Package',
    defaultUri: Uri.joinPath(folder ?? Uri.joinPath(root, '..'), `${report.name}.zip`),
    filters: { 'Zip archive': ['zip'] },
  });
  if (!out) return;
  report = await server.request(PackRequest, { uri, out: out.toString() });
  void (report.errors.length > 0 ? showErrors(report) : showResult(out, report));
}
