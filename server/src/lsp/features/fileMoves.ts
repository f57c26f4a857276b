import type { RenameFilesParams, WorkspaceEdit } from 'vscode-languageserver';
import type { Move } from '../../core/changes/relocation';
import { planMoves } from '../../core/project/planMoves';
import { SetLinkUpdater, TextRestored } from '../../protocol';
import { tellPlacesLeft } from '../applyChange';
import { showFailure, warn } from '../messages';
import { editorDidMove, editorRestoredText, editorWillMove, reportMoves } from '../moves/follow';
import { moveLinks } from '../moves/links';
import { setLinkUpdater } from '../moves/linkUpdater';
import { isFollowedAlready, takeMovesMade } from '../moves/offered';
import { concernsSkill } from '../moves/plan';
import type { Session } from '../session';
import { toWorkspaceEdit } from '../workspaceEdit';

const EVERYTHING = { filters: [{ scheme: 'file', pattern: { glob: '**' } }] };

/** Follows what the user moves or renames in the editor's file tree, and the Undo and Redo of any move. */
export function serveFileMoves(session: Session): void {
  const { capabilities } = session;
  capabilities.workspace = {
    ...capabilities.workspace,
    fileOperations: { willRename: EVERYTHING, didRename: EVERYTHING },
  };
  session.serve(SetLinkUpdater, (updater) => {
    setLinkUpdater(session, updater);
    return null;
  });
  if (session.options.isOwnClient) serveOwnClient(session);
  else serveOtherClient(session);
}

function serveOwnClient(session: Session): void {
  const { workspace } = session.connection;
  const onFailure = (error: unknown): void => showFailure(session, error);
  workspace.onWillRenameFiles(async (params) => {
    await editorWillMove(session, movesOf(session, params));
    return null;
  });
  workspace.onDidRenameFiles(
    (params) => void editorDidMove(session, movesOf(session, params)).catch(onFailure),
  );
  session.listen(TextRestored, ({ uri, text }) => {
    editorRestoredText(session, session.pathOf(uri)!, text).catch(onFailure);
  });
}

function serveOtherClient(session: Session): void {
  const { workspace } = session.connection;
  workspace.onWillRenameFiles((params) => editBefore(session, movesOf(session, params)));
  workspace.onDidRenameFiles((params) => {
    const moves = movesOf(session, params);
    reportMoves(session, moves);
    moveLinks(session, moves);
  });
  // Many clients do not report a move that came in an edit from the server.
  const noticeMoves = (): void => moveLinks(session, takeMovesMade(session));
  session.diskChanged.event(noticeMoves);
  session.documents.onDidOpen(noticeMoves);
}

function editBefore(session: Session, announced: readonly Move[]): WorkspaceEdit | null {
  const moves = announced.filter((move) => concernsSkill(session, move) && !isFollowedAlready(session, move));
  if (moves.length === 0) return null;
  const { change, warnings } = planMoves(session.workspace, session.knownRoots, moves);
  warn(session, warnings);
  tellPlacesLeft(session, change, moves);
  return change.length > 0 ? toWorkspaceEdit(session, change) : null;
}

function movesOf(session: Session, { files }: RenameFilesParams): Move[] {
  return files.flatMap(({ oldUri, newUri }) => {
    const [from, to] = [session.pathOf(oldUri), session.pathOf(newUri)];
    return from === undefined || to === undefined ? [] : [{ from, to }];
  });
}
