import { homedir } from 'node:os';
import { l10n, TabInputText, Uri, window, workspace } from 'vscode';
import {
  RemovalRequest,
  RemovedRequest,
  type Removable,
  type RemovalChoice,
} from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { requiredUri, type SkillArgument } from '../../editor/skillFiles';
import { isAtOrUnder, saveAll, unsavedUnder } from '../../editor/unsavedFiles';
import { inert } from '../../text/inert';
import { fileNameOf } from '../../text/labels';
import { consequencesOf, questionOf, summaryOf } from './trashWording';

/** Not the extension's storage, which the editor may clear once the extension is uninstalled. */
const SHELF = '.skillwright/removed-skills';

/** With links, the user first says whether one link goes or the skill itself. */
async function choose(choices: readonly RemovalChoice[]): Promise<RemovalChoice | undefined> {
  if (choices.every(({ kind }) => kind !== 'link')) return choices[0];
  const items = choices.map((choice) => ({
    label: `$(${choice.kind}) ${inert(choice.place)}`,
    detail: inert(summaryOf(choice)),
    choice,
  }));
  const item = await window.showQuickPick(items, {
    title: l10n.t('Move to Trash'),
    placeHolder: l10n.t('This skill is reached through a link. What should go?'),
  });
  return item?.choice;
}

async function confirm(message: string, detail: string, button: string): Promise<boolean> {
  return (
    (await window.showWarningMessage(inert(message), { modal: true, detail: inert(detail) }, button)) ===
    button
  );
}

/** A remote machine has no trash. Nothing is deleted there either: it is moved to a shelf. */
async function moveToTrash(targets: readonly Removable[]): Promise<void> {
  const shelf = Uri.joinPath(Uri.file(homedir()), SHELF, new Date().toISOString().replaceAll(':', '-'));
  let usesShelf = false;
  for (const [index, { path, place }] of targets.entries()) {
    const uri = Uri.file(path);
    try {
      if (!usesShelf) await workspace.fs.delete(uri, { recursive: true, useTrash: true });
    } catch {
      usesShelf = await confirm(
        l10n.t('{place} could not be moved to the trash.', { place }),
        l10n.t('This machine may have no trash. It can be kept in {folder} instead.', {
          folder: `~/${SHELF}`,
        }),
        l10n.t('Move It There'),
      );
      if (!usesShelf) return;
    }
    if (!usesShelf) continue;
    // A link and its folder mostly share a name.
    const slot = Uri.joinPath(shelf, String(index + 1));
    await workspace.fs.createDirectory(slot);
    await workspace.fs.rename(uri, Uri.joinPath(slot, fileNameOf(path)), {
      overwrite: false,
    });
  }
}

/** An editor that stayed open would bring the skill back at its next save. */
async function closeEditorsUnder(places: readonly Uri[]): Promise<void> {
  const tabs = window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(
      ({ input }) => input instanceof TabInputText && places.some((place) => isAtOrUnder(input.uri, place)),
    );
  await window.tabGroups.close(tabs, true);
}

export async function trashSkill(server: Server, argument: SkillArgument): Promise<void> {
  const choice = await choose(
    await server.request(RemovalRequest, { uri: requiredUri(argument).toString() }),
  );
  if (!choice) return;
  const places = choice.spellings.map((path) => Uri.file(path));
  const unsavedPaths = unsavedUnder(places).map(({ uri }) => uri.path);
  if (!(await confirm(questionOf(choice), consequencesOf(choice, unsavedPaths), l10n.t('Move to Trash'))))
    return;
  await saveAll(unsavedUnder(places), (file) =>
    l10n.t('{file} could not be saved, so nothing was moved to the trash.', { file }),
  );
  await closeEditorsUnder(places);
  // Links go first, while they still lead somewhere.
  const targets = [...choice.dependents, choice];
  try {
    await moveToTrash(targets);
  } finally {
    await server.request(RemovedRequest, { paths: targets.map(({ path }) => path) });
  }
}
