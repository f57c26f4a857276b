// An editor takes part in a move. This keeps it and the server from making one edit twice.
import picomatch from 'picomatch';
import type { Change, EditOperation } from '../core/changes/change';
import type { Move } from '../core/changes/relocation';
import { oncePer } from '../core/skill/document';
import { isInside } from '../core/skill/fileKinds';
import { applyEdits } from '../core/text/edit';
import type { LinkUpdater } from '../protocol';
import type { Session } from './session';

const MAX_REMEMBERED = 50;

const stateOf = oncePer((_session: Session) => ({
  updater: { include: [], coversFolders: false } as LinkUpdater,
  offered: new Map<string, EditOperation[]>(),
}));

function keyOf({ from, to }: Move): string {
  return `${from}\0${to}`;
}

export function setLinkUpdater(session: Session, updater: LinkUpdater): void {
  stateOf(session).updater = updater;
}

/** VS Code's link updater runs after a move, and takes the moved file's links to be as they were before it. */
export function withoutEditorsLinks(
  session: Session,
  change: Change,
  moves: readonly Move[] = change.filter((operation) => operation.kind === 'move'),
): Change {
  const { include, coversFolders } = stateOf(session).updater;
  // As in VS Code, a glob does not reach into a folder such as .claude.
  const isCovered = (path: string): boolean =>
    moves.some(({ from, to }) =>
      from === path ? picomatch.isMatch(to, [...include]) : coversFolders && isInside(path, from),
    );
  return change.flatMap((operation) => {
    if (operation.kind !== 'edit' || !operation.rebasedLinks?.size || !isCovered(operation.file.path))
      return operation;
    const edits = operation.edits.filter(({ span }) => !operation.rebasedLinks!.has(span));
    return edits.length > 0 ? { ...operation, edits } : [];
  });
}

/** Remembers a move that goes to the editor together with its edits. */
export function noteOffered(session: Session, change: Change): void {
  const { offered } = stateOf(session);
  const edits = change.filter((operation) => operation.kind === 'edit');
  for (const move of change.filter((operation) => operation.kind === 'move')) {
    offered.delete(keyOf(move));
    offered.set(keyOf(move), edits);
    if (offered.size > MAX_REMEMBERED) offered.delete(offered.keys().next().value!);
  }
}

/**
 * The files that already follow a move, as the editor announces the server's own moves too. An offer may never be
 * taken, so the text tells whether it was.
 */
export function alreadyEditedFor(session: Session, move: Move): string[] {
  const offered = stateOf(session).offered.get(keyOf(move)) ?? [];
  const isTaken = offered.some(({ file, edits }) => {
    const skill = session.workspace.skillOf(file.path);
    return skill?.text(file.path.slice(skill.root.length + 1))?.text === applyEdits(file.text, edits);
  });
  return isTaken ? offered.map(({ file }) => file.path) : [];
}
