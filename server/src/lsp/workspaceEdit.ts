// A Change in the protocol's terms.
import {
  CreateFile,
  RenameFile,
  TextDocumentEdit,
  TextEdit,
  type ChangeAnnotation,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Change, EditOperation, Operation, PossibleEdit } from '../core/changes/change';
import type { Session } from './session';

type DocumentChange = NonNullable<WorkspaceEdit['documentChanges']>[number];

export function canExpress({ client }: Session, operation: Operation): boolean {
  const supported = client.workspace?.workspaceEdit?.resourceOperations ?? [];
  if (operation.kind === 'move') return supported.includes('rename');
  if (operation.kind === 'write')
    return supported.includes('create') && typeof operation.content === 'string' && !operation.isExecutable;
  return operation.kind === 'edit';
}

/** Whether the client can list an edit for the user to tick. */
export function canConfirmEdits({ client }: Session): boolean {
  const support = client.workspace?.workspaceEdit;
  return !!support?.documentChanges && !!support.changeAnnotationSupport;
}

/** Every operation must be one that the client can express. Possible edits are left out unless it can confirm them. */
export function toWorkspaceEdit(session: Session, change: Change): WorkspaceEdit {
  const documentChanges = change.flatMap((operation) => toDocumentChanges(session, operation));
  if (
    !session.client.workspace?.workspaceEdit?.documentChanges &&
    documentChanges.every((each) => TextDocumentEdit.is(each))
  ) {
    const entries = documentChanges.map(({ textDocument, edits }) => [textDocument.uri, edits as TextEdit[]]);
    return { changes: Object.fromEntries(entries) };
  }
  const annotations = change
    .flatMap((operation) => (operation.kind === 'edit' ? confirmable(session, operation) : []))
    .map(({ doubt }): [string, ChangeAnnotation] => [doubt, { label: doubt, needsConfirmation: true }]);
  return annotations.length > 0
    ? { documentChanges, changeAnnotations: Object.fromEntries(annotations) }
    : { documentChanges };
}

/** False if the client declined, or its user did. */
export async function sendEdit(session: Session, label: string, change: Change): Promise<boolean> {
  const edit = toWorkspaceEdit(session, change);
  if (Object.keys(edit.documentChanges ?? edit.changes!).length === 0) return true;
  return (await session.connection.workspace.applyEdit({ label, edit })).applied;
}

function confirmable(session: Session, { possibleEdits = [] }: EditOperation): readonly PossibleEdit[] {
  return canConfirmEdits(session) ? possibleEdits : [];
}

function toDocumentChanges(session: Session, operation: Operation): DocumentChange[] {
  if (operation.kind === 'edit') {
    const { file } = operation;
    const edits = [...operation.edits, ...confirmable(session, operation)].map((edit) => ({
      ...TextEdit.replace(session.rangeOf(file, edit.span), edit.text),
      ...('doubt' in edit && { annotationId: edit.doubt }),
    }));
    const version = session.openDocument(file.path)?.version ?? null;
    return edits.length > 0
      ? [TextDocumentEdit.create({ uri: session.uriOf(file.path), version }, edits)]
      : [];
  }
  if (operation.kind === 'move')
    return [RenameFile.create(session.uriOf(operation.from), session.uriOf(operation.to))];
  if (operation.kind !== 'write' || typeof operation.content !== 'string')
    throw new Error(`A WorkspaceEdit cannot hold this ${operation.kind} operation.`);
  const uri = session.uriOf(operation.path);
  const insertion = TextEdit.insert({ line: 0, character: 0 }, operation.content);
  return [CreateFile.create(uri), TextDocumentEdit.create({ uri, version: null }, [insertion])];
}
