// What the server needs done with the editor's files, and the protocol has no request for.
import {
  commands,
  Range,
  TabInputText,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
  type Tab,
  type TextDocument,
} from 'vscode';
import type { EditorText, Readdressing } from '../../../../server/src/protocol';

export function textOf(document: TextDocument): EditorText {
  return { uri: document.uri.toString(), text: document.getText() };
}

function unsavedDocuments(): TextDocument[] {
  return workspace.textDocuments.filter(({ uri, isDirty }) => isDirty && uri.scheme === 'file');
}

/** Leaves out a file that is gone, or is not text. */
async function documentsAt(uris: readonly string[]): Promise<TextDocument[]> {
  const results = await Promise.allSettled(
    uris.map(async (uri) => workspace.openTextDocument(Uri.parse(uri))),
  );
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}

export async function readTexts(uris: readonly string[]): Promise<EditorText[]> {
  return [...new Set([...(await documentsAt(uris)), ...unsavedDocuments()])].map(textOf);
}

export async function saveFiles(uris: readonly string[], isRequired: boolean): Promise<null> {
  if (!isRequired && !workspace.getConfiguration('files.refactoring').get('autoSave', true)) return null;
  // One that cannot be saved stays marked as unsaved, and VS Code says why.
  const documents = await documentsAt(uris);
  await Promise.allSettled(
    documents.map(async (document) => {
      if (document.isDirty) await document.save();
      // After an Undo during a save, VS Code takes the file for saved although the disk has the other text.
      else if (!isRequired && document === window.activeTextEditor?.document)
        await workspace.save(document.uri);
    }),
  );
  return null;
}

export async function reopenFile({ from, to }: Readdressing): Promise<boolean> {
  const [tab] = tabsOf(from);
  const unsaved = unsavedDocuments().find(({ uri }) => uri.toString() === from);
  if (!tab && !unsaved) return true;
  const active = window.activeTextEditor;
  const wasActive = active?.document.uri.toString() === from;
  const viewColumn = tab?.group.viewColumn;
  const target = await workspace.openTextDocument(Uri.parse(to));
  if (unsaved) {
    if (!(await takeOverText(target, unsaved))) return false;
    await window.showTextDocument(unsaved, viewColumn);
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  const selection = wasActive ? active.selection : undefined;
  await window.showTextDocument(target, { viewColumn, preview: false, selection });
  // One that is closing already cannot be closed again.
  await Promise.allSettled(tabsOf(from).map(async (each) => window.tabGroups.close(each, true)));
  if (active && !wasActive && !active.document.isClosed)
    await window.showTextDocument(active.document, active.viewColumn);
  return true;
}

function tabsOf(uri: string): Tab[] {
  return window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof TabInputText && input.uri.toString() === uri);
}

async function takeOverText(target: TextDocument, source: TextDocument): Promise<boolean> {
  if (target.getText() === source.getText()) return true;
  if (target.isDirty) return false;
  const edit = new WorkspaceEdit();
  edit.replace(target.uri, new Range(0, 0, target.lineCount, 0), source.getText());
  return workspace.applyEdit(edit);
}

export function reopenFolder({ from, to }: Readdressing): void {
  const folder = workspace.getWorkspaceFolder(Uri.parse(from));
  if (workspace.workspaceFile && folder)
    workspace.updateWorkspaceFolders(folder.index, 1, { uri: Uri.parse(to) });
  else void commands.executeCommand('vscode.openFolder', Uri.parse(to), { forceReuseWindow: true });
}
