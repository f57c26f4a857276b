import { CompletionTriggerKind, workspace, type TextDocument } from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';

function selectsAfterTriggerCharacter(document: TextDocument): boolean {
  const mode = workspace.getConfiguration('editor.suggest', document).get<string>('selectionMode');
  return mode !== 'never' && mode !== 'whenQuickSuggestion';
}

/**
 * Enter and Tab accept a selected suggestion, so a list may open by itself only where the editor selects nothing in it.
 * The manifest sees to that for the language `skill`. Doing so for `markdown` would change every Markdown file.
 */
export const provideCompletionItem: Middleware['provideCompletionItem'] = (
  document,
  position,
  context,
  token,
  next,
) =>
  context.triggerKind === CompletionTriggerKind.TriggerCharacter && selectsAfterTriggerCharacter(document)
    ? []
    : next(document, position, context, token);
