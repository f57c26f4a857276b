// Another client gets a move in one edit with the text that follows it, and need not say whether it made it.
import type { Change, EditOperation } from '../../core/changes/change';
import { textAfter } from '../../core/changes/readdress';
import type { Move } from '../../core/changes/relocation';
import { oncePer } from '../../core/text/oncePer';
import { savedText } from '../editorFiles';
import type { Session } from '../session';

const MAX_REMEMBERED = 50;

/** The latest first. */
const offeredIn = oncePer((_session: Session): (Move & { readonly edits: readonly EditOperation[] })[] => []);

/** Remembers a move that goes to the editor together with its edits. */
export function noteOffered(session: Session, change: Change): void {
  const offered = offeredIn(session);
  const edits = change.filter((operation) => operation.kind === 'edit');
  for (const { from, to } of change.filter((operation) => operation.kind === 'move'))
    offered.unshift({ from, to, edits });
  offered.splice(MAX_REMEMBERED);
}

/**
 * The editor announces the server's own moves too. This tells whether the files follow one already. An offer may
 * never be taken, so the text tells whether it was.
 */
export function isFollowedAlready(session: Session, move: Move): boolean {
  const isApplied = (operation: EditOperation): boolean => {
    const { file, edits } = operation;
    const now = session.openDocument(file.path)?.getText() ?? savedText(session, file.path);
    return edits.length > 0 && now === textAfter(operation);
  };
  return offeredIn(session).some(
    ({ from, to, edits }) => from === move.from && to === move.to && edits.some(isApplied),
  );
}

/** Forgets and returns the offered moves that the disk shows to be made. */
export function takeMovesMade(session: Session): Move[] {
  const { fs } = session.workspace;
  const offered = offeredIn(session);
  const made = offered.filter(({ from, to }) => !fs.stat(from) && fs.stat(to));
  for (const move of made) offered.splice(offered.indexOf(move), 1);
  return made;
}
