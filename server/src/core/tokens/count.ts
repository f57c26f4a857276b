import { loadTable } from '#token-table';
import { utf8Text } from '../text/bytes';
import { countMerged } from './merge';
import { pieceEnd } from './pieces';
import { TokenTable } from './table';
import { PADDING, PieceCache } from './pieceCache';

export const ENCODING = 'o200k_base';

let cache: PieceCache | undefined;
/** Holds the text in hand, unless that is unusually long. */
const scratch = new Uint8Array(1 << 19);
const encoder = new TextEncoder();

function newCache(): PieceCache {
  const table = new TokenTable(loadTable());
  return new PieceCache((bytes, start, end) =>
    table.rankOf(bytes, start, end) >= 0 ? 1 : countMerged(table, bytes, start, end),
  );
}

/** Counts until the total is past `limit`, or is sure to stay within `enough`. The last piece is at `start` in `bytes`. */
function countUpTo(
  text: string,
  limit: number,
  enough: number,
): { total: number; bytes: Uint8Array; start: number } {
  const room = 3 * text.length + PADDING;
  const bytes = room <= scratch.length ? scratch : new Uint8Array(room);
  const words = new DataView(bytes.buffer);
  const length = encoder.encodeInto(text, bytes).written;
  if (length <= enough) return { total: 0, bytes, start: 0 };
  const pieces = (cache ??= newCache());
  let total = 0;
  let start = 0;
  // A token is at least one byte, so the bytes left bound the tokens left.
  for (let end = 0; end < length && total <= limit && total + length - end > enough;) {
    start = end;
    end = pieceEnd(bytes, start, length);
    const size = end - start;
    if (size === 1) total++;
    else
      total +=
        size <= PADDING ? pieces.countShort(bytes, words, start, size) : pieces.countLong(bytes, start, size);
  }
  return { total, bytes, start };
}

/** Equals the length of js-tiktoken's o200k_base encoding, with special tokens read as ordinary text. */
export function countTokens(text: string): number {
  return countUpTo(text, 3 * text.length, 0).total;
}

/** The offset at which the text passes `limit` tokens, if it does. Counts no more than it must. */
export function offsetPastTokens(text: string, limit: number): number | undefined {
  const { total, bytes, start } = countUpTo(text, limit, limit);
  return total > limit ? utf8Text(bytes.subarray(0, start))!.length : undefined;
}
