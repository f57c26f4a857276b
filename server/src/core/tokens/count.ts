import { loadTable } from '#token-table';
import { countMerged } from './merge';
import { pieceEnd } from './pieces';
import { TokenTable } from './table';

export const ENCODING = 'o200k_base';

const MAX_REMEMBERED = 60_000;
const MAX_REMEMBERED_BYTES = 400;

let table: TokenTable | undefined;
/** Merging is the slow part, and from one keystroke to the next nearly every piece is the same. */
const mergedCounts = new Map<string, number>();

function countPiece(known: TokenTable, bytes: Buffer, start: number, end: number): number {
  if (end - start === 1 || known.rankOf(bytes, start, end) >= 0) return 1;
  if (end - start > MAX_REMEMBERED_BYTES) return countMerged(known, bytes, start, end);
  const piece = bytes.toString('latin1', start, end);
  let count = mergedCounts.get(piece);
  if (count === undefined) {
    if (mergedCounts.size >= MAX_REMEMBERED) mergedCounts.clear();
    mergedCounts.set(piece, (count = countMerged(known, bytes, start, end)));
  }
  return count;
}

/** Counts until the total is past `limit`, or is sure to stay within `enough`. `at` is the last piece's first byte. */
function countUpTo(bytes: Buffer, limit: number, enough: number): { total: number; at: number } {
  const known = (table ??= new TokenTable(loadTable()));
  const { length } = bytes;
  let total = 0;
  let at = 0;
  // A token is at least one byte, so the bytes left bound the tokens left.
  for (let end = 0; end < length && total <= limit && total + length - end > enough;) {
    at = end;
    end = pieceEnd(bytes, at, length);
    total += countPiece(known, bytes, at, end);
  }
  return { total, at };
}

/** Equals the length of js-tiktoken's o200k_base encoding, with special tokens read as ordinary text. */
export function countTokens(text: string): number {
  const bytes = Buffer.from(text);
  return countUpTo(bytes, bytes.length, 0).total;
}

/** The offset at which the text passes `limit` tokens, if it does. Counts no more than it must. */
export function offsetPastTokens(text: string, limit: number): number | undefined {
  if (Buffer.byteLength(text) <= limit) return undefined;
  const bytes = Buffer.from(text);
  const { total, at } = countUpTo(bytes, limit, limit);
  return total > limit ? bytes.toString('utf8', 0, at).length : undefined;
}
