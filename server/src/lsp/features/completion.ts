import {
  CompletionItemKind,
  CompletionTriggerKind,
  InsertTextFormat,
  MarkupKind,
  type CompletionItem,
} from 'vscode-languageserver';
import { completionsAt } from '../../core/assist/completion';
import type { Completion } from '../../core/assist/suggestion';
import type { TextFile } from '../../core/text/textFile';
import type { Session } from '../session';

const KINDS: Record<Completion['kind'], CompletionItemKind> = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.Value,
  variable: CompletionItemKind.Variable,
  file: CompletionItemKind.File,
  folder: CompletionItemKind.Folder,
  anchor: CompletionItemKind.Reference,
  snippet: CompletionItemKind.Snippet,
};

export function serveCompletion(session: Session): void {
  // An editor keeps a list while the user types on. A brace changes what a variable replaces, so it must ask again.
  session.capabilities.completionProvider = { triggerCharacters: ['/', '#', '$', '{', '}', '`', '(', ':'] };
  const takesSnippets = session.client.textDocument?.completion?.completionItem?.snippetSupport ?? false;

  session.connection.onCompletion((params) => {
    const at = session.cursorOf(params);
    if (!at) return null;
    const { file } = at.document;
    const isVsCode = session.options.hasCommands ?? false;
    return completionsAt(at.skill, at.document, at.offset, {
      // VS Code completes link destinations itself, and has the snippets where the language is `skill`.
      inLinks: !isVsCode,
      snippets: takesSnippets && !(isVsCode && session.openDocument(file.path)?.languageId === 'skill'),
      isUnasked: params.context?.triggerKind === CompletionTriggerKind.TriggerCharacter,
    }).map((completion, index) => toItem(session, file, completion, index));
  });
}

function toItem(session: Session, file: TextFile, completion: Completion, index: number): CompletionItem {
  const { label, kind, detail, markdown, span, text = label, leadsOn } = completion;
  return {
    label,
    kind: KINDS[kind],
    detail,
    documentation: markdown ? { kind: MarkupKind.Markdown, value: markdown } : undefined,
    sortText: String(index).padStart(5, '0'),
    textEdit: { range: session.rangeOf(file, span), newText: text },
    insertTextFormat: kind === 'snippet' ? InsertTextFormat.Snippet : undefined,
    command:
      leadsOn && session.options.hasCommands
        ? { title: 'Suggest', command: 'editor.action.triggerSuggest' }
        : undefined,
  };
}
