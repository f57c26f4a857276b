import {
  CreateFile,
  RenameFile,
  TextDocumentEdit,
  TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { Refusal, type Change, type Operation } from '../core/changes/change';
import { writeChange } from '../node/writeChange';
import { noteOffered, withoutEditorsLinks } from './editorMoves';
import type { Session } from './session';

type DocumentChange = NonNullable<WorkspaceEdit['documentChanges']>[number];

function toDocumentChanges(session: Session, operation: Operation): DocumentChange[] | undefined {
  const supported = session.client.workspace?.workspaceEdit?.resourceOperations ?? [];
  if (operation.kind === 'edit') {
    const { file } = operation;
    const identifier = {
      uri: session.uriOf(file.path),
      version: session.openDocument(file.path)?.version ?? null,
    };
    return [
      TextDocumentEdit.create(
        identifier,
        operation.edits.map(({ span, text }) => TextEdit.replace(session.rangeOf(file, span), text)),
      ),
    ];
  }
  if (operation.kind === 'move' && supported.includes('rename')) {
    return [RenameFile.create(session.uriOf(operation.from), session.uriOf(operation.to))];
  }
  if (
    operation.kind === 'write' &&
    supported.includes('create') &&
    typeof operation.content === 'string' &&
    !operation.isExecutable
  ) {
    const uri = session.uriOf(operation.path);
    return [
      CreateFile.create(uri),
      TextDocumentEdit.create({ uri, version: null }, [
        TextEdit.insert({ line: 0, character: 0 }, operation.content),
      ]),
    ];
  }
  return undefined;
}

/** Undefined when the change holds something that the client's edits cannot express. */
export function toWorkspaceEdit(session: Session, change: Change): WorkspaceEdit | undefined {
  const ours = withoutEditorsLinks(session, change);
  const parts = ours.map((operation) => toDocumentChanges(session, operation));
  if (!parts.every((part) => part !== undefined)) return undefined;
  noteOffered(session, ours);
  const documentChanges = parts.flat();
  if (
    session.client.workspace?.workspaceEdit?.documentChanges ||
    !documentChanges.every((each) => TextDocumentEdit.is(each))
  ) {
    return { documentChanges };
  }
  return {
    changes: Object.fromEntries(
      documentChanges.map(({ textDocument, edits }) => [textDocument.uri, edits as TextEdit[]]),
    ),
  };
}

/** Applies any change: through the client where it can, so that buffers and undo follow, and on the disk where it cannot. */
export async function applyChange(session: Session, label: string, change: Change): Promise<void> {
  const onDisk = change.filter((operation) => !toDocumentChanges(session, operation));
  const inEditor = change.filter((operation) => !onDisk.includes(operation));
  writeChange(onDisk);
  session.reportDiskChange(
    onDisk.map((operation) => ({
      path: 'file' in operation ? operation.file.path : 'to' in operation ? operation.to : operation.path,
      isEdit: 'file' in operation,
    })),
  );
  if (inEditor.length === 0) return;
  const { applied, failureReason } = await session.connection.workspace.applyEdit({
    label,
    edit: toWorkspaceEdit(session, inEditor)!,
    // So that the editor saves the files together, as after any refactoring.
    metadata: { isRefactoring: true },
  });
  if (!applied) throw new Refusal(failureReason ?? 'The editor did not apply the change.');
}
