import { dirname } from 'pathe';
import type { RenameFilesParams, WorkspaceEdit } from 'vscode-languageserver';
import { followInConfig } from '../../core/changes/followInConfig';
import { followMoves } from '../../core/changes/followMoves';
import type { Move } from '../../core/changes/relocation';
import { isInside } from '../../core/skill/fileKinds';
import { messageOf } from '../../core/text/wording';
import { SetLinkUpdater } from '../../protocol';
import { toWorkspaceEdit } from '../applyChange';
import { alreadyEditedFor, setLinkUpdater, withoutEditorsLinks } from '../editorMoves';
import type { Session } from '../session';
import { withoutLinks } from './offers';
import { relinkInstalls } from '../../node/relinkInstalls';
import { linkTargetOf, skillsBeside } from './skillsBeside';

const EVERYTHING = { filters: [{ scheme: 'file', pattern: { glob: '**' } }] };

/** Follows what the user moves or renames in the editor's file tree. */
export function serveFileMoves(session: Session): void {
  const { connection, capabilities } = session;
  capabilities.workspace = {
    ...capabilities.workspace,
    fileOperations: { willRename: EVERYTHING, didRename: EVERYTHING },
  };
  connection.onRequest(SetLinkUpdater, (updater) => {
    setLinkUpdater(session, updater);
    return null;
  });
  connection.workspace.onWillRenameFiles((params) => editBefore(session, movesOf(session, params)));
  connection.workspace.onDidRenameFiles((params) => {
    const moves = movesOf(session, params);
    // The watcher's events come later, and a second move must not be planned on the old listing.
    session.reportDiskChange(
      moves.flatMap(({ from, to }) => [from, to]).map((path) => ({ path, isEdit: false })),
    );
    try {
      const links = moves.flatMap((move) => relinkInstalls(session.workspace, move));
      if (links.length > 0)
        connection.window.showInformationMessage(
          withoutLinks(`Links now follow the skill: ${links.join(', ')}`),
        );
    } catch (error) {
      connection.window.showErrorMessage(
        withoutLinks(`A link to the skill could not follow it: ${messageOf(error)}`),
      );
    }
  });
}

function movesOf(session: Session, { files }: RenameFilesParams): Move[] {
  return files.flatMap(({ oldUri, newUri }) => {
    const [from, to] = [session.pathOf(oldUri), session.pathOf(newUri)];
    return from === undefined || to === undefined ? [] : [{ from, to }];
  });
}

function editBefore(session: Session, announced: readonly Move[]): WorkspaceEdit | null {
  const { workspace, knownRoots } = session;
  const moves = announced.filter((move) => concernsSkill(session, move));
  if (moves.length === 0) return null;
  const roots = moves.flatMap(
    ({ from }) => workspace.rootOf(from) ?? [...knownRoots].filter((root) => isInside(root, from)),
  );
  const owners = [...new Set(roots)].flatMap((root) => workspace.skillAt(root) ?? []);
  const configs = new Set(owners.flatMap(({ root }) => workspace.configFor(root) ?? []));
  const done = new Set(moves.flatMap((move) => alreadyEditedFor(session, move)));
  const edits = [
    ...followMoves([...owners, ...skillsBeside(session, owners)], moves),
    ...[...configs].flatMap((config) => followInConfig(config, moves)),
  ].filter(({ file }) => !done.has(file.path));
  const change = withoutEditorsLinks(session, edits, moves);
  return change.length > 0 ? toWorkspaceEdit(session, change)! : null;
}

function concernsSkill(session: Session, { from, to }: Move): boolean {
  const skill = session.workspace.skillOf(from);
  if (!skill) return [...session.knownRoots].some((root) => isInside(root, from));
  // A link's name is not the skill's, and a SKILL.md that leaves its folder starts another skill.
  if (from === skill.root) return !linkTargetOf(session, from);
  return from !== skill.main.file.path || dirname(to) === skill.root;
}
