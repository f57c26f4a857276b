// A text repeats its words, and a keystroke repeats the whole text, so each piece is counted once and remembered.
import { hashOf } from './table';

const MAX_SHORT = 12;
/** The bytes that a text needs after its end, as a short piece is read in whole words. */
export const PADDING = MAX_SHORT;

const SLOT_BITS = 15;
const MAX_LONG = 400;
const LONG_SLOTS = 1 << 16;

export type PieceCounter = (bytes: Uint8Array, start: number, end: number) => number;

/** Of fixed size: a piece takes the place of another with the same slot. */
export class PieceCache {
  readonly #count: PieceCounter;
  /** Four words for each piece: three of its bytes, then its length and count. */
  readonly #short = new Int32Array(4 << SLOT_BITS);
  /** Two words for each piece: where `#longBytes` has it, then its length and count. */
  readonly #long = new Int32Array(2 * LONG_SLOTS);
  readonly #longBytes = new Uint8Array(32 * LONG_SLOTS);
  #longBytesUsed = 0;

  constructor(count: PieceCounter) {
    this.#count = count;
  }

  /** For a piece of at most `PADDING` bytes. `words` is a view of `bytes`. */
  countShort(bytes: Uint8Array, words: DataView, start: number, length: number): number {
    const known = this.#short;
    const tail = -1 >>> ((-length & 3) << 3);
    const first = words.getInt32(start, true) & (length > 4 ? -1 : tail);
    const second = length > 4 ? words.getInt32(start + 4, true) & (length > 8 ? -1 : tail) : 0;
    const third = length > 8 ? words.getInt32(start + 8, true) & tail : 0;
    const hash = Math.imul(first ^ Math.imul(second ^ Math.imul(third, 0x85ebca6b), 0xc2b2ae35), 0x9e3779b1);
    const slot = (hash >>> (32 - SLOT_BITS)) << 2;
    const isKnown =
      known[slot] === first &&
      known[slot + 1] === second &&
      known[slot + 2] === third &&
      known[slot + 3]! >> 8 === length;
    if (!isKnown) {
      known[slot] = first;
      known[slot + 1] = second;
      known[slot + 2] = third;
      known[slot + 3] = (length << 8) | this.#count(bytes, start, start + length);
    }
    return known[slot + 3]! & 0xff;
  }

  countLong(bytes: Uint8Array, start: number, length: number): number {
    if (length > MAX_LONG) return this.#count(bytes, start, start + length);
    const known = this.#long;
    const stored = this.#longBytes;
    const slot = (hashOf(bytes, start, start + length) & (LONG_SLOTS - 1)) << 1;
    if (known[slot + 1]! >> 16 === length) {
      const from = known[slot]!;
      let same = 0;
      while (same < length && stored[from + same] === bytes[start + same]) same++;
      if (same === length) return known[slot + 1]! & 0xffff;
    }
    if (this.#longBytesUsed + length > stored.length) {
      known.fill(0);
      this.#longBytesUsed = 0;
    }
    const count = this.#count(bytes, start, start + length);
    known[slot] = this.#longBytesUsed;
    known[slot + 1] = (length << 16) | count;
    for (let at = start; at < start + length; at++) stored[this.#longBytesUsed++] = bytes[at]!;
    return count;
  }
}
