// How a Change reaches the editor and the disk.
import * as l10n from '@vscode/l10n';
import type { WorkspaceEdit } from 'vscode-languageserver';
import { Refusal, type Change, type EditOperation, type Operation } from '../core/changes/change';
import { afterMoves, sureOnly, textAfter } from '../core/changes/readdress';
import type { Move } from '../core/changes/relocation';
import type { Mention } from '../core/skill/mentions';
import { groupBy } from '../core/text/groupBy';
import { isInside } from '../core/text/paths';
import type { MovePlan } from '../core/project/planMoves';
import { hasUnsavedText, saveFiles } from './editorFiles';
import { remember } from './history';
import { agreesTo, placesLeft, shownPath, warn } from './messages';
import { expectMoves, moveAndFollow, reportMoves } from './moves/follow';
import { linkFault, moveLinks } from './moves/links';
import { noteOffered } from './moves/offered';
import { moveOpenFolder, openFolderIn } from './moves/openFolder';
import { offerPossibleEdits } from './possibleEdits';
import type { Session } from './session';
import { canConfirmEdits, canExpress, sendEdit, toWorkspaceEdit } from './workspaceEdit';

export interface Circumstances {
  /** What the user must accept first. */
  readonly warnings?: readonly string[];
  /** The file that the user is in. */
  readonly origin?: string;
}

const movesIn = (change: Change): (Move & Operation)[] => change.filter((each) => each.kind === 'move');
const editsIn = (change: Change): EditOperation[] => change.filter((each) => each.kind === 'edit');

/** Applies a change whole or not at all. False if the user would rather not. */
export async function applyChange(
  session: Session,
  label: string,
  change: Change,
  { warnings = [], origin }: Circumstances = {},
): Promise<boolean> {
  const moves = movesIn(change);
  const folder = openFolderIn(session, moves);
  requireFreeLinks(session, moves);
  requireOneUnsavedText(session, moves);
  if (folder) return moveOpenFolder(session, folder, change, warnings);
  if (!(await isAccepted(session, change, warnings))) return false;
  if (!session.options.isOwnClient) await applyInOtherClient(session, label, change);
  else if (moves.length > 0) await moveAndFollow(session, label, moves);
  else await applyInOwnClient(session, label, change, origin);
  return true;
}

/** The answer to a request for an edit, which the client may yet preview and discard. */
export async function handOver(
  session: Session,
  { change, warnings }: MovePlan,
  pointedAt?: Mention,
): Promise<WorkspaceEdit> {
  const moves = movesIn(change);
  const folder = openFolderIn(session, moves);
  requireFreeLinks(session, moves);
  requireOneUnsavedText(session, moves);
  if (folder) await moveOpenFolder(session, folder, change, warnings);
  else if (!change.every((each) => canExpress(session, each)))
    throw new Refusal(l10n.t('This editor cannot rename files for a language server.'));
  if (folder || !(await isAccepted(session, change, warnings))) return { changes: {} };
  if (session.options.isOwnClient && moves.length > 0) {
    expectMoves(session, moves, pointedAt);
    return toWorkspaceEdit(session, moves);
  }
  noteOffered(session, change);
  tellPlacesLeft(session, editsIn(change), moves);
  return toWorkspaceEdit(session, change);
}

/** For a client that cannot list possible edits. */
export function tellPlacesLeft(
  session: Session,
  edits: readonly EditOperation[],
  moves: readonly Move[],
): void {
  if (!canConfirmEdits(session)) warn(session, placesLeft(session, afterMoves(edits, moves)));
}

function requireFreeLinks(session: Session, moves: readonly Move[]): void {
  const [fault] = moves.flatMap((move) => linkFault(session, move) ?? []);
  if (fault) throw new Refusal(fault);
}

/** A file that is open through a link too has two buffers, and only one can follow a move. */
function requireOneUnsavedText(session: Session, moves: readonly Move[]): void {
  const { fs } = session.workspace;
  const moving = moves.flatMap(({ from }) => fs.realPath(from) ?? []);
  const unsaved = session.openPaths.filter(
    (path) => moving.some((from) => isInside(fs.realPath(path) ?? '', from)) && hasUnsavedText(session, path),
  );
  const twice = [...groupBy(unsaved, (path) => fs.realPath(path)!).values()].find(({ length }) => length > 1);
  if (!twice) return;
  const [first, second] = twice.map((path) => shownPath(session, path));
  throw new Refusal(
    l10n.t(
      '{first} and {second} are one file, with unsaved changes in both. Save or close one, and try again.',
      { first: first!, second: second! },
    ),
  );
}

async function isAccepted(session: Session, change: Change, warnings: readonly string[]): Promise<boolean> {
  const versionsNow = (): string =>
    change.map((each) => 'file' in each && session.openDocument(each.file.path)?.version).join();
  const versions = versionsNow();
  if (!(await agreesTo(session, warnings))) return false;
  // The question does not block the editor.
  if (versionsNow() !== versions)
    throw new Refusal(l10n.t('The text has changed since. Nothing was moved; try again.'));
  return true;
}

/** New files are written outside the editor's undo stack, so that no Undo or Redo can leave text without a home. */
async function applyInOwnClient(
  session: Session,
  label: string,
  change: Change,
  origin: string | undefined,
): Promise<void> {
  const edits = editsIn(change);
  const sure = edits.filter((each) => each.edits.length > 0);
  // Nothing else on the disk depends on such an edit, so the user's unsaved text is left for them to save.
  const staysUnsaved = sure.length === 1 && sure[0]!.file.path === origin && hasUnsavedText(session, origin);
  const onDisk = change.filter(({ kind }) => kind !== 'edit');
  await writeThenEdit(session, label, onDisk, sure.map(sureOnly));
  if (sure.length > 0 && !staysUnsaved) {
    const files = new Map(
      sure.map((each) => [each.file.path, { before: each.file.text, after: textAfter(each) }]),
    );
    remember(session, { moves: [], files });
    await saveFiles(session, [...files.keys()]);
  }
  await offerPossibleEdits(session, edits);
}

async function applyInOtherClient(session: Session, label: string, change: Change): Promise<void> {
  const onDisk = change.filter((each) => !canExpress(session, each));
  const movedOnDisk = movesIn(onDisk);
  const unsaved = session.openPaths.find(
    (path) => movedOnDisk.some(({ from }) => isInside(path, from)) && hasUnsavedText(session, path),
  );
  // The buffer would stay behind at the old address.
  if (unsaved)
    throw new Refusal(
      l10n.t('{path} has unsaved changes. Save it and try again.', { path: shownPath(session, unsaved) }),
    );
  const inEditor = change
    .filter((each) => !onDisk.includes(each))
    .flatMap((each): Change => (each.kind === 'edit' ? afterMoves([each], movedOnDisk) : [each]));
  noteOffered(session, inEditor);
  await writeThenEdit(session, label, onDisk, inEditor);
  reportMoves(session, movesIn(change));
  moveLinks(session, movesIn(change));
  tellPlacesLeft(session, editsIn(change), movesIn(change));
}

/** The disk goes first, because only its part can be taken back. */
async function writeThenEdit(
  session: Session,
  label: string,
  onDisk: Change,
  inEditor: Change,
): Promise<void> {
  const undo = session.write(onDisk);
  try {
    if (!(await sendEdit(session, label, inEditor)))
      throw new Refusal(l10n.t('The editor did not apply the change.'));
  } catch (error) {
    undo();
    throw error;
  }
}
