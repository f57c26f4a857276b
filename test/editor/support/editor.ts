import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import * as vscode from 'vscode';
import { eventually, until } from './until';

/** Found by name, as its id depends on a publisher. */
export function extension<Api = unknown>(): vscode.Extension<Api> {
  const found = vscode.extensions.all.find(({ packageJSON }) => packageJSON.name === 'skillwright');
  assert.ok(found, 'Skillwright is not loaded in this editor.');
  return found;
}

/** The extension's own copy of `vscode.window`, in which a test can stand in for a dialog. */
export async function extensionWindow(): Promise<typeof vscode.window> {
  await extension().activate();
  return createRequire(`${extension().extensionPath}/dist/extension.js`)('vscode').window;
}

export function run(command: string, ...args: unknown[]): Thenable<unknown> {
  return vscode.commands.executeCommand(`skillwright.${command}`, ...args);
}

export async function open(uri: vscode.Uri): Promise<vscode.TextEditor> {
  return vscode.window.showTextDocument(uri, { preview: false });
}

/** Replaces the first occurrence of `from`, without saving. */
export async function replaceText(editor: vscode.TextEditor, from: string, to: string): Promise<void> {
  assert.ok(await editor.edit((edit) => edit.replace(rangeOf(editor.document, from), to)));
}

export function rangeOf(document: vscode.TextDocument, text: string): vscode.Range {
  const start = document.getText().indexOf(text);
  assert.notEqual(start, -1, `"${text}" is not in ${document.uri.fsPath}.`);
  return new vscode.Range(document.positionAt(start), document.positionAt(start + text.length));
}

/** Resolves once no finding, ours or VS Code's, has changed for a while. */
async function findingsAtRest(): Promise<void> {
  let lastChange = Date.now();
  const listener = vscode.languages.onDidChangeDiagnostics(() => (lastChange = Date.now()));
  try {
    await until('the findings to rest', () => Date.now() - lastChange > 1000);
  } finally {
    listener.dispose();
  }
}

/**
 * Runs the first code action of a kind at `text`, exactly once, and waits until `assertDone` holds. VS Code drops the
 * request if any finding changes meanwhile, and its own validator's come late, so those are waited for first.
 */
export async function applyFirst(
  kind: string,
  editor: vscode.TextEditor,
  text: string,
  assertDone: () => unknown,
): Promise<void> {
  const { start } = rangeOf(editor.document, text);
  editor.selection = new vscode.Selection(start, start);
  await until(`a ${kind} action`, async () => {
    const { uri } = editor.document;
    const actions = await vscode.commands.executeCommand<unknown[]>(
      'vscode.executeCodeActionProvider',
      uri,
      editor.selection,
      kind,
    );
    return actions.length > 0;
  });
  await findingsAtRest();
  // Not awaited: it may wait for an answer.
  void vscode.commands.executeCommand('editor.action.codeAction', { kind, apply: 'first' });
  await eventually(assertDone, 10_000);
}

/** Closes every editor and drops unsaved text, which would otherwise raise a dialog. */
export async function closeAll(): Promise<void> {
  // Again on failure: the editor may still be opening a file that a refactoring made.
  await eventually(async () => {
    for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
      await vscode.window.showTextDocument(document);
      await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    }
  });
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}

/** Ours only: VS Code has a validator of its own for SKILL.md. */
export function diagnostics(uri: vscode.Uri): vscode.Diagnostic[] {
  return vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'skillwright');
}

export function ruleId({ code }: vscode.Diagnostic): string {
  return String(typeof code === 'object' ? code.value : code);
}

/** Waits for a rule's finding on a file. */
export function finding(uri: vscode.Uri, rule: string): Promise<vscode.Diagnostic> {
  return until(`${rule} on ${uri.fsPath}`, () => diagnostics(uri).find((found) => ruleId(found) === rule));
}
