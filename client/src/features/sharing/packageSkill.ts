import { commands, Uri, window, workspace } from 'vscode';
import { PackRequest, type FileChoices, type PackReport } from '../../../../server/src/protocol';
import { inert, showFailure } from '../../editor/notify';
import type { Server } from '../../connection/server';
import { uriFrom, type SkillArgument } from '../../editor/skillFiles';
import { chooseFiles } from './chooseFiles';
import {
  CHOOSE_FILES,
  countOfFiles,
  firstFew,
  settleErrors,
  SHOW_FILES,
  showFiles,
  whatWasLeftOut,
} from './reportContents';
import { saveAll, unsavedUnder } from '../../editor/unsavedFiles';

const TITLE = 'Package Skill';

/** Gives new choices if the user wants other files in the zip. */
async function showResult(
  out: Uri,
  report: PackReport,
  choices: FileChoices,
): Promise<FileChoices | undefined> {
  const { warnings } = report;
  const summary = `Packed ${countOfFiles(report)} into ${workspace.asRelativePath(out)}`;
  const message = [
    `${summary}: ${firstFew(report.files, ', ')}.`,
    whatWasLeftOut(report),
    firstFew(warnings, ' '),
  ];
  const buttons = [...(workspace.getWorkspaceFolder(out) ? ['Reveal'] : []), SHOW_FILES, CHOOSE_FILES];
  const text = inert(message.filter(Boolean).join(' '));
  const button = await (warnings.length > 0
    ? window.showWarningMessage(text, ...buttons)
    : window.showInformationMessage(text, ...buttons));
  if (button === 'Reveal') await commands.executeCommand('revealInExplorer', out);
  if (button === SHOW_FILES) await showFiles(`${summary}:`, report, warnings);
  return button === CHOOSE_FILES ? chooseFiles(TITLE, report, choices) : undefined;
}

function askWhereTo({ root, name }: PackReport): Thenable<Uri | undefined> {
  const skill = Uri.parse(root);
  const folder = (workspace.getWorkspaceFolder(skill) ?? workspace.workspaceFolders?.[0])?.uri;
  return window.showSaveDialog({
    title: TITLE,
    saveLabel: 'Package',
    defaultUri: Uri.joinPath(folder ?? Uri.joinPath(skill, '..'), `${name}.zip`),
    filters: { 'Zip archive': ['zip'] },
  });
}

async function pack(server: Server, uri: string, choices: FileChoices, earlierOut?: Uri): Promise<void> {
  let report = await server.request(PackRequest, { uri, choices });
  // The zip is made from the disk, and should hold what the user sees.
  const unsaved = unsavedUnder([Uri.parse(report.root)]);
  await saveAll(unsaved, 'nothing was packaged');
  if (unsaved.length > 0) report = await server.request(PackRequest, { uri, choices });

  let out = earlierOut;
  if (report.errors.length === 0) {
    out ??= await askWhereTo(report);
    if (!out) return;
    report = await server.request(PackRequest, { uri, choices, out: out.toString() });
  }
  const answer =
    out && report.errors.length === 0
      ? showResult(out, report, choices)
      : settleErrors(TITLE, `${report.name} was not packaged.`, report, choices);
  // Not awaited: a notification may stay unanswered for ever.
  answer.then((next) => next && pack(server, uri, next, out)).catch(showFailure);
}

export async function packageSkill(server: Server, argument: SkillArgument): Promise<void> {
  const uri = uriFrom(argument)?.toString();
  if (uri === undefined) throw new Error('Open a file of a skill first.');
  await pack(server, uri, {});
}
