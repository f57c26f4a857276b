import * as l10n from '@vscode/l10n';
import {
  CompletionItemKind,
  CompletionRequest,
  CompletionTriggerKind,
  InsertTextFormat,
  MarkupKind,
  type CompletionItem,
  type CompletionRegistrationOptions,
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

// An editor keeps a list while the user types on. A brace changes what a variable replaces, so it must ask again.
const TRIGGER_CHARACTERS = ['/', '#', '$', '{', '}', '`', '(', ':'];

/**
 * Enter and Tab accept a selected suggestion, so in VS Code a list may open by itself only where nothing in it is
 * selected. The manifest sees to that for `skill`; for `markdown` it would change every Markdown file. An empty answer
 * to a trigger would not do: if the next word has begun by then, VS Code asks again as though the user had.
 */
const IN_VS_CODE: CompletionRegistrationOptions[] = [
  { documentSelector: [{ scheme: 'file', language: 'skill' }], triggerCharacters: TRIGGER_CHARACTERS },
  { documentSelector: ['markdown', 'mdx'].map((language) => ({ scheme: 'file', language })) },
];

export function serveCompletion(session: Session): void {
  const isVsCode = session.options.isOwnClient ?? false;
  if (isVsCode && session.client.textDocument?.completion?.dynamicRegistration) {
    session.started.event(() => {
      for (const options of IN_VS_CODE)
        void session.connection.client.register(CompletionRequest.type, options);
    });
  } else session.capabilities.completionProvider = { triggerCharacters: TRIGGER_CHARACTERS };
  const takesSnippets = session.client.textDocument?.completion?.completionItem?.snippetSupport ?? false;

  session.connection.onCompletion((params) => {
    const at = session.cursorOf(params);
    if (!at) return null;
    const { file } = at.document;
    return completionsAt(at.skill, at.document, at.offset, {
      // VS Code completes link destinations itself.
      inLinks: !isVsCode,
      snippets: takesSnippets,
      isUnasked: params.context?.triggerKind === CompletionTriggerKind.TriggerCharacter,
    }).map((completion, index) => toItem(session, file, completion, index));
  });
}

function toItem(session: Session, file: TextFile, completion: Completion, index: number): CompletionItem {
  const { label, kind, detail, markdown, span, text = label, filterText, leadsOn } = completion;
  return {
    label,
    kind: KINDS[kind],
    detail,
    documentation: markdown ? { kind: MarkupKind.Markdown, value: markdown } : undefined,
    filterText,
    sortText: String(index).padStart(5, '0'),
    textEdit: { range: session.rangeOf(file, span), newText: text },
    insertTextFormat: kind === 'snippet' ? InsertTextFormat.Snippet : undefined,
    command:
      leadsOn && session.options.isOwnClient
        ? { title: l10n.t('Suggest'), command: 'editor.action.triggerSuggest' }
        : undefined,
  };
}
