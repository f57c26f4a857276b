import { commands, l10n, Uri, window, workspace } from 'vscode';
import { PackRequest, type FileChoices, type PackReport } from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { showFailure } from '../../editor/notify';
import { requiredUri, type SkillArgument } from '../../editor/skillFiles';
import { saveAll, unsavedUnder } from '../../editor/unsavedFiles';
import { chooseFiles } from './chooseFiles';
import { firstFew, resultMessage, settleErrors, showFiles } from './reportContents';

/** Gives new choices if the user wants other files in the zip. */
async function showResult(
  out: Uri,
  report: PackReport,
  choices: FileChoices,
): Promise<FileChoices | undefined> {
  const { warnings } = report;
  const zip = workspace.asRelativePath(out);
  const count = report.files.length;
  const heading =
    count === 1
      ? l10n.t('Packed 1 file into {zip}:', { zip })
      : l10n.t('Packed {count} files into {zip}:', { count, zip });
  const [reveal, show, choose] = [l10n.t('Reveal'), l10n.t('Show Files'), l10n.t('Choose Files…')];
  const buttons = [...(workspace.getWorkspaceFolder(out) ? [reveal] : []), show, choose];
  const text = resultMessage(heading, report, firstFew(warnings, ' '));
  const button = await (warnings.length > 0
    ? window.showWarningMessage(text, ...buttons)
    : window.showInformationMessage(text, ...buttons));
  if (button === reveal) await commands.executeCommand('revealInExplorer', out);
  if (button === show) await showFiles(heading, report, warnings);
  return button === choose ? chooseFiles(l10n.t('Package Skill'), report, choices) : undefined;
}

function askWhereTo({ root, name }: PackReport): Thenable<Uri | undefined> {
  const skill = Uri.parse(root);
  const folder = (workspace.getWorkspaceFolder(skill) ?? workspace.workspaceFolders?.[0])?.uri;
  return window.showSaveDialog({
    title: l10n.t('Package Skill'),
    saveLabel: l10n.t('Package'),
    defaultUri: Uri.joinPath(folder ?? Uri.joinPath(skill, '..'), `${name}.zip`),
    filters: { [l10n.t('Zip archive')]: ['zip'] },
  });
}

async function pack(server: Server, uri: string, choices: FileChoices, earlierOut?: Uri): Promise<void> {
  let report = await server.request(PackRequest, { uri, choices });
  // The zip is made from the disk, and should hold what the user sees.
  const unsaved = unsavedUnder([Uri.parse(report.root)]);
  await saveAll(unsaved, (file) => l10n.t('{file} could not be saved, so nothing was packaged.', { file }));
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
      : settleErrors(
          l10n.t('Package Skill'),
          l10n.t('{name} was not packaged.', { name: report.name }),
          report,
          choices,
        );
  // Not awaited: a notification may stay unanswered for ever.
  answer.then((next) => next && pack(server, uri, next, out)).catch(showFailure);
}

export async function packageSkill(server: Server, argument: SkillArgument): Promise<void> {
  await pack(server, requiredUri(argument, l10n.t('Open a file of a skill first.')).toString(), {});
}
