// VS Code can update Markdown links on a move by itself. This keeps it and the server from making one edit twice.
import picomatch from 'picomatch';
import type { EditOperation } from '../../core/changes/change';
import type { Move } from '../../core/changes/relocation';
import { oncePer } from '../../core/text/oncePer';
import { isInside } from '../../core/text/paths';
import type { LinkUpdater } from '../../protocol';
import type { Session } from '../session';

const stateOf = oncePer((_session: Session) => ({
  updater: { include: [], coversFolders: false } as LinkUpdater,
}));

export function setLinkUpdater(session: Session, updater: LinkUpdater): void {
  stateOf(session).updater = updater;
}

/** Whether VS Code's link updater will run after one of these moves. */
export function wakesLinkUpdater(session: Session, moves: readonly Move[]): boolean {
  const { include, coversFolders } = stateOf(session).updater;
  return moves.some(
    ({ from, to }) =>
      picomatch.isMatch(to, [...include]) ||
      (coversFolders && [from, to].some((path) => session.workspace.fs.stat(path)?.kind === 'folder')),
  );
}

/** VS Code's link updater runs after a move, and takes the moved file's links to be as they were before it. */
export function withoutEditorsLinks(
  session: Session,
  operations: readonly EditOperation[],
  moves: readonly Move[],
): EditOperation[] {
  const { include, coversFolders } = stateOf(session).updater;
  // As in VS Code, a glob does not reach into a folder such as .claude.
  const isCovered = (path: string): boolean =>
    moves.some(({ from, to }) =>
      from === path ? picomatch.isMatch(to, [...include]) : coversFolders && isInside(path, from),
    );
  return operations.map((operation) =>
    isCovered(operation.file.path)
      ? { ...operation, edits: operation.edits.filter(({ span }) => !operation.rebasedLinks?.has(span)) }
      : operation,
  );
}
