import { l10n, window } from 'vscode';
import {
  CopyContentsRequest,
  DestinationsRequest,
  LinkObstacleRequest,
  ShareRequest,
  type Destination,
  type FileChoices,
  type ShareParams,
} from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { showFailure } from '../../editor/notify';
import { withSeparators } from '../../editor/separators';
import { inert } from '../../text/inert';
import { resultMessage, settleErrors, showFiles } from './reportContents';

function wordingOf(how: ShareParams['how']): { title: string; placeHolder: string } {
  return how === 'copy'
    ? {
        title: l10n.t('Copy Skill To'),
        placeHolder: l10n.t(
          "Choose a folder or type an agent's name. The copy will not follow later changes.",
        ),
      }
    : {
        title: l10n.t('Link Skill To'),
        placeHolder: l10n.t("Choose a folder or type an agent's name. One folder will serve both places."),
      };
}

function clashNote({ isTaken, namesake }: Pick<Destination, 'isTaken' | 'namesake'>): string | undefined {
  if (isTaken) return `$(circle-slash) ${l10n.t('has a folder of this name already')}`;
  return (
    namesake &&
    `$(warning) ${inert(l10n.t('has a skill of this name already, in {folder}', { folder: namesake }))}`
  );
}

/** Asks where to, and does it. Gives the place, and what the user should know about it. */
async function share(
  server: Server,
  how: ShareParams['how'],
  uri: string,
  choices?: FileChoices,
): Promise<{ place: string; notes: string[] } | undefined> {
  const destinations = await server.request(DestinationsRequest, { uri });
  const items = destinations.map(({ folder, place, scope, readers, ...clash }) => ({
    group: scope === 'project' ? l10n.t('Project') : l10n.t('Personal'),
    label: inert(place),
    description: clashNote(clash),
    detail: readers,
    folder,
  }));
  const chosen = await window.showQuickPick(withSeparators(items), {
    ...wordingOf(how),
    matchOnDetail: true,
  });
  if (!chosen) return undefined;
  const notes = await server.request(ShareRequest, { uri, folder: chosen.folder, how, choices });
  return { place: chosen.label, notes };
}

export async function copySkill(server: Server, uri: string, choices: FileChoices): Promise<void> {
  const report = await server.request(CopyContentsRequest, { uri, choices });
  // Notifications are not awaited, as they may stay unanswered for ever.
  if (report.errors.length > 0) {
    settleErrors(
      wordingOf('copy').title,
      l10n.t('{name} was not copied.', { name: report.name }),
      report,
      choices,
    )
      .then((next) => next && copySkill(server, uri, next))
      .catch(showFailure);
    return;
  }
  const done = await share(server, 'copy', uri, choices);
  if (!done) return;
  const { place, notes } = done;
  const count = report.files.length;
  const heading =
    count === 1
      ? l10n.t('Copied 1 file to {place}:', { place })
      : l10n.t('Copied {count} files to {place}:', { count, place });
  window
    .showInformationMessage(resultMessage(heading, report, ...notes), l10n.t('Show Files'))
    .then((button) => (button ? showFiles(heading, report) : undefined))
    .then(undefined, showFailure);
}

export async function linkSkill(server: Server, uri: string): Promise<void> {
  const obstacle = await server.request(LinkObstacleRequest, { uri });
  if (obstacle) {
    const options = { modal: true, detail: obstacle };
    if (
      await window.showWarningMessage(
        l10n.t('A link to this skill would not last.'),
        options,
        l10n.t('Copy Instead'),
      )
    )
      await copySkill(server, uri, {});
    return;
  }
  const done = await share(server, 'link', uri);
  if (!done) return;
  const outcome = l10n.t('Linked from {place}.', { place: done.place });
  if (done.notes.length > 0) void window.showInformationMessage(inert([outcome, ...done.notes].join(' ')));
  else window.setStatusBarMessage(outcome, 5000);
}
