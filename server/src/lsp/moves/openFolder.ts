// A window cannot stay on a folder that moves, so such a move is made on the disk and the window is reopened.
import * as l10n from '@vscode/l10n';
import { Refusal, type Change } from '../../core/changes/change';
import { placeAfter, type Move } from '../../core/changes/relocation';
import { isInside } from '../../core/text/paths';
import { planMoves } from '../../core/project/planMoves';
import { ReopenFolder } from '../../protocol';
import { editorTexts, saveFiles } from '../editorFiles';
import { agreesTo, placesLeft } from '../messages';
import type { Session } from '../session';
import { moveLinks } from './links';
import { projectBefore } from './plan';

export function openFolderIn({ workspace }: Session, moves: readonly Move[]): string | undefined {
  return workspace.folders.find((folder) => moves.some(({ from }) => isInside(folder, from)));
}

/** False if the user would rather not. */
export async function moveOpenFolder(
  session: Session,
  folder: string,
  change: Change,
  warnings: readonly string[],
): Promise<boolean> {
  if (!session.options.isOwnClient)
    throw new Refusal(
      l10n.t('This skill is the folder that the editor has open. Open its parent folder to rename it.'),
    );
  const notice = l10n.t(
    'This skill is the open folder. Its files will be saved, and it will reopen under the new name.',
  );
  if (!(await agreesTo(session, [notice, ...warnings, ...placesLeft(session, change)]))) return false;

  const moves = change.filter((operation) => operation.kind === 'move');
  const edited = new Set(change.flatMap((operation) => ('file' in operation ? operation.file.path : [])));
  const unsavedFiles = async (): Promise<string[]> =>
    [...(await editorTexts(session, [])).keys()].filter((path) => isInside(path, folder) || edited.has(path));
  await saveFiles(session, await unsavedFiles(), { isRequired: true });
  const [stuck] = await unsavedFiles();
  if (stuck) throw new Refusal(l10n.t('{path} could not be saved, so nothing was renamed.', { path: stuck }));

  // Again, from the disk alone: saving may have reformatted the files.
  const { workspace, knownRoots } = projectBefore(session, []);
  const edits = planMoves(workspace, knownRoots, moves).change.filter(({ edits }) => edits.length > 0);
  session.write([...edits, ...moves]);
  moveLinks(session, moves);
  session.notify(ReopenFolder, { from: session.uriOf(folder), to: session.uriOf(placeAfter(moves)(folder)) });
  return true;
}
