const MAX_SHORT = 12;
/** The bytes that a text needs after its end, as a short piece is read in whole words. */
export const PADDING = MAX_SHORT;

const SLOT_BITS = 15;
const MAX_LONG = 400;
const MAX_LONG_PIECES = 60_000;

/** Four words for each piece: three of its bytes, then its length and count. Small enough for a processor's cache. */
const shortPieces = new Int32Array(4 << SLOT_BITS);
const longPieces = new Map<string, number>();

/** By the number of bytes that are left of a piece. */
const MASKS = Int32Array.of(0, 0xff, 0xffff, 0xffffff, ...Array<number>(MAX_SHORT - 3).fill(-1));

export type PieceCounter = (bytes: Buffer, start: number, end: number) => number;

/** Counts a piece once and then remembers it: a text repeats its words, and a keystroke repeats the whole text. */
export function countRemembered(
  bytes: Buffer,
  words: DataView,
  start: number,
  end: number,
  count: PieceCounter,
): number {
  const length = end - start;
  if (length > MAX_SHORT) return countLong(bytes, start, end, count);
  const first = words.getInt32(start, true) & MASKS[length]!;
  const second = length > 4 ? words.getInt32(start + 4, true) & MASKS[length - 4]! : 0;
  const third = length > 8 ? words.getInt32(start + 8, true) & MASKS[length - 8]! : 0;
  const hash = Math.imul(first ^ Math.imul(second ^ Math.imul(third, 0x85ebca6b), 0xc2b2ae35), 0x9e3779b1);
  const slot = (hash >>> (32 - SLOT_BITS)) * 4;
  const isKnown =
    shortPieces[slot] === first &&
    shortPieces[slot + 1] === second &&
    shortPieces[slot + 2] === third &&
    shortPieces[slot + 3]! >> 8 === length;
  if (!isKnown) {
    shortPieces[slot] = first;
    shortPieces[slot + 1] = second;
    shortPieces[slot + 2] = third;
    shortPieces[slot + 3] = (length << 8) | count(bytes, start, end);
  }
  return shortPieces[slot + 3]! & 0xff;
}

function countLong(bytes: Buffer, start: number, end: number, count: PieceCounter): number {
  if (end - start > MAX_LONG) return count(bytes, start, end);
  const piece = bytes.toString('latin1', start, end);
  let known = longPieces.get(piece);
  if (known === undefined) {
    if (longPieces.size >= MAX_LONG_PIECES) longPieces.clear();
    longPieces.set(piece, (known = count(bytes, start, end)));
  }
  return known;
}
