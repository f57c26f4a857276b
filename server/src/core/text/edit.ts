import * as l10n from '@vscode/l10n';
import type { Span } from './span';

export interface TextEdit {
  readonly span: Span;
  readonly text: string;
}

export function insertAt(offset: number, text: string): TextEdit {
  return { span: { start: offset, end: offset }, text };
}

/** Applies edits that all refer to the original text. Inserts at one offset keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let cursor = 0;
  for (const edit of edits.toSorted((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)) {
    if (edit.span.start < cursor) throw new Error(l10n.t('Two edits overlap.'));
    result += text.slice(cursor, edit.span.start) + edit.text;
    cursor = edit.span.end;
  }
  return result + text.slice(cursor);
}
