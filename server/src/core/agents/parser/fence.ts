import type { Fence } from '../profileTypes';

export interface Block {
  /** The text between the fences, with `\n` line breaks. */
  readonly source: string;
  /** The opening line as written, with the byte order mark if there is one. */
  readonly opening: string;
  readonly language: string;
  readonly closed: boolean;
  /** Whether the closing `---` has something before it on its line. */
  readonly closedMidLine: boolean;
  readonly bodyStart: number;
}

export const BYTE_ORDER_MARK = '\uFEFF';

/** Finds the frontmatter as an agent does. The caller deals with an agent that refuses a byte order mark. */
export function findBlock(text: string, fence: Fence): Block | 'unopened' | 'unclosed' {
  const skipped = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  const open = fence.open.exec(text.slice(skipped));
  if (!open) return 'unopened';
  const start = skipped + open[0].length;
  // The opening line's break may also be the one before the closing fence.
  fence.close.lastIndex = start - 1;
  const close = fence.close.exec(text);
  if (!close && !fence.closeIsOptional) return 'unclosed';
  const end = close?.index ?? text.length;
  return {
    source: text.slice(start, end).replace(/\r\n?/g, '\n').replace(/\n$/, ''),
    opening: text.slice(0, start),
    language: open.groups?.language?.trim() ?? '',
    closed: close !== null,
    closedMidLine: close !== null && !/[\r\n]---/.test(text.slice(end - 1, end + 4)),
    bodyStart: end + (close?.[0].length ?? 0),
  };
}
