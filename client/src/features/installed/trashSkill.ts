import { homedir } from 'node:os';
import { TabInputText, Uri, window, workspace, type ExtensionContext, type TextDocument } from 'vscode';
import {
  RemovalRequest,
  RemovedRequest,
  type Removable,
  type RemovalChoice,
} from '../../../../server/src/protocol';
import { inert, registerCommand } from '../../editor/notify';
import type { SkillArgument } from '../../editor/skillFiles';
import { requiredUri, type InstalledSkills } from './installedSkills';
import { isAtOrUnder, saveAll, unsavedUnder } from '../../editor/unsavedFiles';

/** Not the extension's storage, which the editor may clear once the extension is uninstalled. */
const SHELF = '.skillwright/removed-skills';

function placesOf(removables: readonly Removable[]): string {
  return removables.map(({ place }) => place).join(', ');
}

function summaryOf({ kind, dependents }: RemovalChoice): string {
  if (kind !== 'link') return 'The real folder, and every link to it.';
  return dependents.length > 0
    ? `This link, and what leads through it: ${placesOf(dependents)}. The skill stays where it is.`
    : 'Only this link. The skill stays where it is.';
}

/** With links, the user first says whether one link goes or the skill itself. */
async function choose(choices: readonly RemovalChoice[]): Promise<RemovalChoice | undefined> {
  if (choices.every(({ kind }) => kind !== 'link')) return choices[0];
  const items = choices.map((choice) => ({
    label: `$(${choice.kind}) ${inert(choice.place)}`,
    detail: inert(summaryOf(choice)),
    choice,
  }));
  const item = await window.showQuickPick(items, {
    title: 'Move to Trash',
    placeHolder: 'This skill is reached through a link. What should go?',
  });
  return item?.choice;
}

const WHAT_IT_IS: Record<RemovalChoice['kind'], string> = {
  link: 'It is only a link. The real folder stays as it is.',
  folder: 'This is the real folder, with all its files.',
  'stray-file':
    'This file lies in a folder of skills, with no folder of its own. Everything else there stays.',
};

function detailsOf(
  { kind, dependents, skillsInside }: RemovalChoice,
  unsaved: readonly TextDocument[],
): string {
  const names = unsaved.map(({ uri }) => uri.path.slice(uri.path.lastIndexOf('/') + 1));
  const details = [
    WHAT_IT_IS[kind],
    skillsInside === 1 && 'The other skill inside it goes too.',
    skillsInside > 1 && `The ${skillsInside} other skills inside it go too.`,
    dependents.length === 1 && `The link ${placesOf(dependents)} would then lead nowhere, so it goes too.`,
    dependents.length > 1 && `These links would then lead nowhere, so they go too: ${placesOf(dependents)}.`,
    unsaved.length > 0 && `Your unsaved changes to ${names.join(', ')} are saved first.`,
  ];
  return details.filter(Boolean).join('\n');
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
        `${place} could not be moved to the trash.`,
        `This machine may have no trash. It can be kept in ~/${SHELF} instead.`,
        'Move It There',
      );
      if (!usesShelf) return;
    }
    if (!usesShelf) continue;
    // A link and its folder mostly share a name.
    const slot = Uri.joinPath(shelf, String(index + 1));
    await workspace.fs.createDirectory(slot);
    await workspace.fs.rename(uri, Uri.joinPath(slot, path.slice(path.lastIndexOf('/') + 1)), {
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

async function trashSkill({ server }: InstalledSkills, argument: SkillArgument): Promise<void> {
  const choice = await choose(
    await server.request(RemovalRequest, { uri: requiredUri(argument).toString() }),
  );
  if (!choice) return;
  const places = choice.spellings.map((path) => Uri.file(path));
  const question = `Move ${choice.kind === 'link' ? 'the link ' : ''}${choice.place} to the trash?`;
  if (!(await confirm(question, detailsOf(choice, unsavedUnder(places)), 'Move to Trash'))) return;
  await saveAll(unsavedUnder(places), 'nothing was moved to the trash');
  await closeEditorsUnder(places);
  // Links go first, while they still lead somewhere.
  const targets = [...choice.dependents, choice];
  try {
    await moveToTrash(targets);
  } finally {
    await server.request(RemovedRequest, { paths: targets.map(({ path }) => path) });
  }
}

export function registerTrashSkill(context: ExtensionContext, installed: InstalledSkills): void {
  context.subscriptions.push(
    registerCommand('skillwright.trashSkill', (argument: SkillArgument) => trashSkill(installed, argument)),
  );
}
