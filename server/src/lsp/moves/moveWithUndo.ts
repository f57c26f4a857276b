// A move that edits no text leaves the editor's Undo nothing to take back, so a notification offers it.
import * as l10n from '@vscode/l10n';
import type { Move } from '../../core/changes/relocation';
import { assertFree } from '../../core/installed/taken';
import { withMove } from '../../core/project/planMoves';
import { withoutLinks } from '../answering';
import { applyChange } from '../applyChange';
import { showFailure, shownPath } from '../messages';
import type { Session } from '../session';

async function makeMove(session: Session, move: Move, objections: readonly string[] = []): Promise<boolean> {
  const { workspace, knownRoots } = session;
  assertFree(workspace.fs, move.to);
  const { change, warnings } = withMove(workspace, knownRoots, move);
  return applyChange(session, l10n.t('Move skill'), change, { warnings: [...objections, ...warnings] });
}

async function offerUndo(session: Session, { from, to }: Move): Promise<void> {
  const undo = { title: l10n.t('Undo') };
  const message = withoutLinks(l10n.t('Moved to {place}.', { place: shownPath(session, to) }));
  const answer = await session.connection.window.showInformationMessage(message, undo);
  // The editor's own Undo may have come first.
  if (answer?.title === undo.title && session.workspace.fs.stat(to))
    await makeMove(session, { from: to, to: from });
}

/** Moves a skill's folder, once the user has accepted any objections. False if they would rather not. */
export async function moveWithUndo(
  session: Session,
  move: Move,
  objections: readonly string[],
): Promise<boolean> {
  const isMoved = await makeMove(session, move, objections);
  // Not awaited: a notification may stay unanswered for ever.
  if (isMoved) offerUndo(session, move).catch((error: unknown) => showFailure(session, error));
  return isMoved;
}
