import { Uri, window, workspace, type ExtensionContext } from 'vscode';
import { RemovalRequest, RemovedRequest, type Removable, type Removal } from '../../../server/src/protocol';
import { inert, registerCommand } from '../notify';
import type { SkillArgument } from '../skillFiles';
import { requiredUri, type InstalledSkills } from '../views/installedSkills';

/** With links, the user first says whether one link goes or the skill itself. */
async function chooseLink({ folder, links }: Removal): Promise<{ link?: Removable } | undefined> {
  if (links.length === 0) return {};
  const items = [
    ...links.map((link) => ({
      label: `$(link) ${inert(link.place)}`,
      detail: 'Only this link. The skill stays where it is.',
      link,
    })),
    ...(folder
      ? [
          {
            label: `$(folder) ${inert(folder.place)}`,
            detail: 'The real folder, and every link to it.',
            link: undefined,
          },
        ]
      : []),
  ];
  return window.showQuickPick(items, {
    title: 'Move to Trash',
    placeHolder: 'This skill is reached through a link. What should go?',
  });
}

function question({ folder, links, skillsInside }: Removal, link: Removable | undefined): [string, string] {
  if (link)
    return [
      `Move the link ${link.place} to the trash?`,
      `It is only a link. The real folder${folder ? `, ${folder.place},` : ''} stays as it is.`,
    ];
  const details = [
    'This is the real folder, with all its files.',
    skillsInside > 0 && `Other skills inside it go too: ${skillsInside}.`,
    links.length > 0 && `So do the links to it: ${links.map(({ place }) => place).join(', ')}.`,
  ];
  return [`Move ${folder?.place} to the trash?`, details.filter(Boolean).join('\n')];
}

async function confirm(message: string, detail: string, button: string): Promise<boolean> {
  return (
    (await window.showWarningMessage(inert(message), { modal: true, detail: inert(detail) }, button)) ===
    button
  );
}

/** A remote machine has no trash. Nothing is deleted there either: it is moved to a folder of the extension's. */
async function moveToTrash(context: ExtensionContext, targets: readonly Removable[]): Promise<void> {
  const shelf = Uri.joinPath(
    context.globalStorageUri,
    'removed-skills',
    new Date().toISOString().replaceAll(':', '-'),
  );
  let usesShelf = false;
  for (const [index, { path, place }] of targets.entries()) {
    const uri = Uri.file(path);
    try {
      if (!usesShelf) await workspace.fs.delete(uri, { recursive: true, useTrash: true });
    } catch {
      usesShelf = await confirm(
        `${place} could not be moved to the trash.`,
        `This machine may have none. It can be kept in ${shelf.fsPath} instead.`,
        'Move It There',
      );
      if (!usesShelf) return;
    }
    if (!usesShelf) continue;
    // A link and its folder mostly share a name.
    const slot = Uri.file(Uri.joinPath(shelf, String(index + 1)).fsPath);
    await workspace.fs.createDirectory(slot);
    await workspace.fs.rename(uri, Uri.joinPath(slot, path.slice(path.lastIndexOf('/') + 1)), {
      overwrite: false,
    });
  }
}

async function trashSkill(
  context: ExtensionContext,
  { server }: InstalledSkills,
  argument: SkillArgument,
): Promise<void> {
  const removal = await server.request(RemovalRequest, { uri: requiredUri(argument).toString() });
  const choice = await chooseLink(removal);
  if (!choice || !(await confirm(...question(removal, choice.link), 'Move to Trash'))) return;
  // Links go first, while they still lead somewhere.
  const targets = choice.link ? [choice.link] : [...removal.links, removal.folder!];
  try {
    await moveToTrash(context, targets);
  } finally {
    await server.request(RemovedRequest, { paths: targets.map(({ path }) => path) });
  }
}

export function registerTrashSkill(context: ExtensionContext, installed: InstalledSkills): void {
  context.subscriptions.push(
    registerCommand('skillwright.trashSkill', (argument: SkillArgument) =>
      trashSkill(context, installed, argument),
    ),
  );
}
