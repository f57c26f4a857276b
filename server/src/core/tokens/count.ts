import { loadTable } from '#token-table';
import { countMerged } from './merge';
import { pieceEnd } from './pieces';
import { TokenTable } from './table';
import { countRemembered, PADDING } from './pieceCache';

export const ENCODING = 'o200k_base';

let table: TokenTable | undefined;
/** Holds the text in hand, unless that is unusually long. */
const scratch = Buffer.allocUnsafeSlow(1 << 19);

function countPiece(bytes: Buffer, start: number, end: number): number {
  table ??= new TokenTable(loadTable());
  return table.rankOf(bytes, start, end) >= 0 ? 1 : countMerged(table, bytes, start, end);
}

/** Counts until the total is past `limit`, or is sure to stay within `enough`. The last piece is at `start` in `bytes`. */
function countUpTo(
  text: string,
  limit: number,
  enough: number,
): { total: number; bytes: Buffer; start: number } {
  const fits = 3 * text.length + PADDING <= scratch.length;
  const bytes = fits ? scratch : Buffer.allocUnsafeSlow(Buffer.byteLength(text) + PADDING);
  const words = new DataView(bytes.buffer);
  const length = bytes.write(text);
  let total = 0;
  let start = 0;
  // A token is at least one byte, so the bytes left bound the tokens left.
  for (let end = 0; end < length && total <= limit && total + length - end > enough;) {
    start = end;
    end = pieceEnd(bytes, start, length);
    total += end - start === 1 ? 1 : countRemembered(bytes, words, start, end, countPiece);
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
  return total > limit ? bytes.toString('utf8', 0, start).length : undefined;
}
