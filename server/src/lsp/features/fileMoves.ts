import { dirname } from 'pathe';
import type { RenameFilesParams } from 'vscode-languageserver';
import type { Change } from '../../core/changes/change';
import { placeAfter, type Move } from '../../core/changes/relocation';
import { isInside } from '../../core/skill/fileKinds';
import type { TextFile } from '../../core/text/textFile';
import { planMoves } from '../../core/workspace/planMoves';
import { readText } from '../../core/workspace/readText';
import { messageOf } from '../../core/text/wording';
import { SaveAfterMove, SetLinkUpdater } from '../../protocol';
import { withoutLinks } from '../answering';
import { toWorkspaceEdit } from '../applyChange';
import { alreadyEditedFor, setLinkUpdater, withoutEditorsLinks } from '../editorMoves';
import type { Session } from '../session';
import { relinkInstalls } from '../../node/relinkInstalls';
import { linkTargetOf } from './linkTarget';

const EVERYTHING = { filters: [{ scheme: 'file', pattern: { glob: '**' } }] };

/** Follows what the user moves or renames in the editor's file tree. */
export function serveFileMoves(session: Session): void {
  const { connection, capabilities } = session;
  capabilities.workspace = {
    ...capabilities.workspace,
    fileOperations: { willRename: EVERYTHING, didRename: EVERYTHING },
  };
  session.serve(SetLinkUpdater, (updater) => {
    setLinkUpdater(session, updater);
    return null;
  });
  // A move reaches the disk at once. Left unsaved, the edits that follow it would leave the skill broken for agents.
  let toSave: string[] = [];
  connection.workspace.onWillRenameFiles((params) => {
    const moves = movesOf(session, params);
    const { change, edited } = follow(session, moves);
    const place = placeAfter(moves);
    toSave = edited.filter((file) => isAsSaved(session, file)).map(({ path }) => place(path));
    return change.length > 0 ? toWorkspaceEdit(session, change)! : null;
  });
  connection.workspace.onDidRenameFiles((params) => {
    const moves = movesOf(session, params);
    // The watcher's events come later, and a second move must not be planned on the old listing.
    session.reportDiskChange(
      moves.flatMap(({ from, to }) => [from, to]).map((path) => ({ path, isEdit: false })),
    );
    const uris = toSave.splice(0).map((path) => session.uriOf(path));
    if (uris.length > 0 && session.options.hasCommands) session.notify(SaveAfterMove, { uris });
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

function isAsSaved({ workspace }: Session, { path, text }: TextFile): boolean {
  const saved = readText(workspace.fs, path);
  return 'text' in saved && saved.text === text;
}

/** The edits still to make before some moves, and every file that the moves cause to be edited, as it was before. */
function follow(session: Session, announced: readonly Move[]): { change: Change; edited: TextFile[] } {
  const { workspace, knownRoots } = session;
  const moves = announced.filter((move) => concernsSkill(session, move));
  if (moves.length === 0) return { change: [], edited: [] };
  const done = new Map(
    moves.flatMap((move) => alreadyEditedFor(session, move)).map((file) => [file.path, file]),
  );
  const edits = planMoves(workspace, knownRoots, moves).change.filter(({ file }) => !done.has(file.path));
  return {
    change: withoutEditorsLinks(session, edits, moves),
    edited: [...done.values(), ...edits.map(({ file }) => file)],
  };
}

function concernsSkill(session: Session, { from, to }: Move): boolean {
  const skill = session.workspace.skillOf(from);
  if (!skill) return [...session.knownRoots].some((root) => isInside(root, from));
  // A link's name is not the skill's, and a SKILL.md that leaves its folder starts another skill.
  if (from === skill.root) return !linkTargetOf(session, from);
  return from !== skill.main.file.path || dirname(to) === skill.root;
}
