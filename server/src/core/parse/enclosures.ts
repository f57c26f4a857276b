import { spanAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import type { Markdown } from './markdown';

/** An HTML comment or a pair of tags. Markdown's blocks know nothing of these, so one may reach over several. */
export interface Enclosure {
  readonly opening: Span;
  readonly closing: Span;
  /** Whether what it holds is not shown as Markdown. */
  readonly isOpaque: boolean;
}

const MARK = /<!--|<(\/?)(\p{L}[\p{L}\p{N}_:.-]*)(?:\s[^<>]*)?>/gu;
const OPAQUE = new Set(['pre', 'script', 'style', 'textarea', 'svg']);

/** Those from `start` on. A tag with no partner, such as `<name>`, is a placeholder and encloses nothing. */
export function findEnclosures(file: TextFile, markdown: Markdown, start: number): Enclosure[] {
  const { text } = file;
  const enclosures: Enclosure[] = [];
  const openByName = new Map<string, Span[]>();
  const lastCommentEnd = text.lastIndexOf('-->');
  MARK.lastIndex = start;
  for (let match; (match = MARK.exec(text));) {
    const span = spanAt(match.index, match[0].length);
    if (isInCode(file, markdown, span.start)) {
      MARK.lastIndex = span.start + 1;
    } else if (match[2] === undefined) {
      const isClosed = span.start < lastCommentEnd;
      // Only a comment that starts its line runs to the end for want of a `-->`.
      if (!isClosed && file.lines.spanOfLineAt(span.start).start < span.start) continue;
      const closing = isClosed ? spanAt(text.indexOf('-->', span.start), 3) : spanAt(text.length - 1, 1);
      enclosures.push({ opening: span, closing, isOpaque: true });
      MARK.lastIndex = closing.end;
    } else if (!match[0].endsWith('/>')) {
      const name = match[2].toLowerCase();
      const open = openByName.get(name) ?? [];
      openByName.set(name, open);
      const opening = match[1] ? open.pop() : undefined;
      if (opening) enclosures.push({ opening, closing: span, isOpaque: OPAQUE.has(name) });
      if (!match[1]) open.push(span);
    }
  }
  return enclosures;
}

/** Indented code does not count: nested tags are indented too. */
function isInCode(file: TextFile, markdown: Markdown, offset: number): boolean {
  const block = markdown.codeBlockAt(offset);
  if (!block) return markdown.codeSpanAt(offset) !== undefined;
  return /```|~~~/.test(file.text.slice(block.span.start, block.span.start + 80).split('\n')[0]!);
}
