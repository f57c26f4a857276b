// In Skillwright's own client, files move first and the rest follows: links, text, saving. That is the same for a
// move that the server starts, one in the Explorer, and the Undo or Redo of either. A move that fails has changed
// nothing, and the editor never holds a move and its edits in one undo step, of which it may undo only a part.
import * as l10n from '@vscode/l10n';
import { Refusal } from '../../core/changes/change';
import { afterMoves, reversed, rewrite } from '../../core/changes/readdress';
import { placeAfter, type Move } from '../../core/changes/relocation';
import type { Mention } from '../../core/skill/mentions';
import { oncePer } from '../../core/text/oncePer';
import { TextFile } from '../../core/text/textFile';
import { listed, messageOf } from '../../core/text/wording';
import { editorTexts, saveFiles } from '../editorFiles';
import { forget, remember, stepCrossed, stepReversedBy, swapped } from '../history';
import { shownPath, warn } from '../messages';
import { offerPossibleEdits } from '../possibleEdits';
import type { Session } from '../session';
import { sendEdit } from '../workspaceEdit';
import { editToFollow, type Edited } from './editToFollow';
import { moveLinks } from './links';
import { wakesLinkUpdater } from './linkUpdater';
import { reopenAtNewPlaces } from './otherWaysIn';
import { concernsSkill, outdatedOnDisk, projectBefore } from './plan';

/** What is known of moves that the user asked the server for, and whose warnings they have accepted. */
interface Intent {
  readonly pointedAt?: Mention;
}

const stateOf = oncePer((_session: Session) => ({
  queue: Promise.resolve() as Promise<unknown>,
  /** Moves that the server has started, and that the editor has yet to report. */
  started: new Set<string>(),
  /** The last moves that were handed to the editor to make. */
  expected: new Map<string, Intent>(),
  /** Moves whose sure edits were made ahead of them. */
  editedAhead: new Map<string, Edited>(),
}));

const keyOf = (moves: readonly Move[]): string => JSON.stringify(moves.map(({ from, to }) => [from, to]));

/** One at a time, so that each is planned on what the last has left. */
function inTurn(session: Session, task: () => Promise<void>): Promise<void> {
  const state = stateOf(session);
  const result = state.queue.then(task);
  state.queue = result.catch(() => {});
  return result;
}

/** Makes moves whose warnings the user has accepted. */
export function moveAndFollow(session: Session, label: string, moves: readonly Move[]): Promise<void> {
  return inTurn(session, () => move(session, label, moves));
}

export function expectMoves(session: Session, moves: readonly Move[], pointedAt?: Mention): void {
  stateOf(session).expected = new Map([[keyOf(moves), { pointedAt }]]);
}

export async function editorWillMove(session: Session, moves: readonly Move[]): Promise<void> {
  const { started, expected, queue } = stateOf(session);
  // The last move is followed to its end before files move again.
  if (!started.has(keyOf(moves))) await queue;
  const ours = moves.filter((each) => concernsSkill(session, each));
  // VS Code's link updater reads the files as soon as they have moved, so it must find them edited.
  if (!wakesLinkUpdater(session, ours) || ours.some(({ to }) => session.workspace.fs.stat(to))) return;
  const edited = await editToFollow(
    session,
    { ...expected.get(keyOf(moves)), moves: ours, done: [] },
    stepReversedBy(session, moves),
  );
  const place = placeAfter(moves);
  stateOf(session).editedAhead.set(keyOf(moves), {
    ...edited,
    change: afterMoves(edited.change, moves),
    files: new Map([...edited.files].map(([path, versions]) => [place(path), versions])),
  });
}

export async function editorDidMove(session: Session, moves: readonly Move[]): Promise<void> {
  const state = stateOf(session);
  if (state.started.delete(keyOf(moves))) return;
  const intent = state.expected.get(keyOf(moves));
  state.expected.clear();
  await inTurn(session, () => follow(session, moves, intent));
}

/** Undo or Redo in one file takes the whole of a change back, or forward, on the disk too. */
export function editorRestoredText(session: Session, path: string, text: string): Promise<void> {
  return inTurn(session, async () => {
    const step = stepCrossed(session, path, text);
    if (!step) return;
    const taken = step.moves.find(
      ({ from, to }) => from.toLowerCase() !== to.toLowerCase() && session.workspace.fs.stat(from),
    );
    if (taken) {
      // The text must go on naming the file where it is.
      await sendEdit(session, l10n.t('Update paths'), [
        rewrite(new TextFile(path, text), step.files.get(path)!.after),
      ]);
      throw new Refusal(
        l10n.t('The move cannot be undone, as {path} exists again.', {
          path: shownPath(session, taken.from),
        }),
      );
    }
    if (step.moves.length > 0) return move(session, l10n.t('Move back'), reversed(step.moves));
    forget(session, step);
    remember(session, { ...step, files: new Map(step.files).set(path, swapped(step.files.get(path)!)) });
    await saveFiles(session, [...step.files.keys()]);
  });
}

async function move(session: Session, label: string, moves: readonly Move[]): Promise<void> {
  const { started } = stateOf(session);
  started.add(keyOf(moves));
  const change = moves.map(({ from, to }) => ({ kind: 'move' as const, from, to }));
  const isThere = moves.every(({ from }) => session.workspace.fs.stat(from));
  if (!isThere || !(await sendEdit(session, label, change))) {
    started.delete(keyOf(moves));
    const names = listed(moves.map(({ from }) => shownPath(session, from)));
    throw new Refusal(l10n.t('The editor could not move {names}.', { names }));
  }
  await follow(session, moves, {});
}

async function follow(session: Session, moves: readonly Move[], intent: Intent | undefined): Promise<void> {
  const before = projectBefore(session, moves);
  const ours = moves.filter((each) => concernsSkill(before, each));
  reportMoves(session, moves);
  if (ours.length === 0) return;
  const unsaved = await editorTexts(session, []);
  await reopenAtNewPlaces(session, before.workspace, ours, [
    ...new Set([...session.openPaths, ...unsaved.keys()]),
  ]);
  moveLinks(session, ours);

  const undone = stepReversedBy(session, moves);
  if (undone) forget(session, undone);
  const { editedAhead } = stateOf(session);
  const { change, files, warnings } =
    editedAhead.get(keyOf(moves)) ??
    (await editToFollow(session, { ...intent, moves: ours, done: moves }, undone));
  editedAhead.clear();
  remember(session, { moves, files });
  await saveFiles(session, [...files.keys()]);
  await saveFiles(session, await outdatedOnDisk(session, { moves: ours, done: moves }));

  if (!intent && !undone) warn(session, warnings);
  // Not awaited: the preview stays open for as long as the user likes.
  offerPossibleEdits(session, change).catch((error: unknown) => warn(session, [messageOf(error)]));
}

/** The watcher's events come later, and a second move must not be planned on the old listing. */
export function reportMoves(session: Session, moves: readonly Move[]): void {
  session.noticeDiskEvents(
    moves.flatMap(({ from, to }) => [from, to]).map((path) => ({ path, isEdit: false })),
  );
}
