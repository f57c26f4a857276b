// An editor takes part in a move. This keeps it and the server from making one edit twice.
import picomatch from 'picomatch';
import type { Change, EditOperation } from '../core/changes/change';
import type { Move } from '../core/changes/relocation';
import { oncePer } from '../core/skill/document';
import { isInside } from '../core/skill/fileKinds';
import { applyEdits } from '../core/text/edit';
import type { TextFile } from '../core/text/textFile';
import type { LinkUpdater } from '../protocol';
import type { Session } from './session';

const MAX_REMEMBERED = 50;

const stateOf = oncePer((_session: Session) => ({
  updater: { include: [], coversFolders: false } as LinkUpdater,
  /** The latest first. One move may be offered with different edits, as by F2 and then by a quick fix. */
  offered: [] as (Move & { readonly edits: readonly EditOperation[] })[],
}));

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
  for (const { from, to } of change.filter((operation) => operation.kind === 'move'))
    offered.unshift({ from, to, edits });
  offered.splice(MAX_REMEMBERED);
}

/**
 * The editor announces the server's own moves too. This gives the files that follow one already, as they were
 * before. An offer may never be taken, so the text tells whether it was.
 */
export function alreadyEditedFor(session: Session, move: Move): TextFile[] {
  const isApplied = ({ file, edits }: EditOperation): boolean => {
    const skill = session.workspace.skillOf(file.path);
    return skill?.text(file.path.slice(skill.root.length + 1))?.text === applyEdits(file.text, edits);
  };
  const taken = stateOf(session).offered.find(
    ({ from, to, edits }) => from === move.from && to === move.to && edits.some(isApplied),
  );
  return taken?.edits.map(({ file }) => file) ?? [];
}
