/**
 * A vocabulary as an open-addressed hash table in one buffer, so that the build can store it and a run can
 * use it without parsing: [token count] [slots] [token offsets] [token bytes].
 */
export interface Vocabulary {
  readonly bpe_ranks: string;
}

const HEADER_WORDS = 1;
const SLOT_COUNT = 1 << 19;

// A slot holds a rank and a little of the token's hash, so that most misses read nothing more.
const RANK_MASK = (1 << 18) - 1;
const HASH_MASK = 0xf << 20;

export function hashOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
  return hash ^ (hash >>> 15);
}

export function layOutTable(vocabulary: Vocabulary): Uint8Array {
  // js-tiktoken's layout: a marker, the first rank, then every token in base64, in rank order.
  const tokens = vocabulary.bpe_ranks
    .trim()
    .split(' ')
    .slice(2)
    .map((token) => Uint8Array.from(atob(token), (character) => character.charCodeAt(0)));
  const words = new Uint32Array(HEADER_WORDS + SLOT_COUNT + tokens.length + 1);
  words[0] = tokens.length;
  const slots = words.subarray(HEADER_WORDS);
  const offsets = slots.subarray(SLOT_COUNT);
  for (const [rank, token] of tokens.entries()) {
    const hash = hashOf(token, 0, token.length);
    let slot = hash & (SLOT_COUNT - 1);
    while (slots[slot] !== 0) slot = (slot + 1) & (SLOT_COUNT - 1);
    slots[slot] = (hash & HASH_MASK) | (rank + 1);
    offsets[rank + 1] = offsets[rank]! + token.length;
  }
  const table = new Uint8Array(words.byteLength + offsets[tokens.length]!);
  table.set(new Uint8Array(words.buffer));
  for (const [rank, token] of tokens.entries()) table.set(token, words.byteLength + offsets[rank]!);
  return table;
}

export class TokenTable {
  readonly #slots: Int32Array;
  readonly #offsets: Int32Array;
  readonly #bytes: Uint8Array;

  constructor(table: Uint8Array) {
    const [tokenCount = 0] = new Uint32Array(table.buffer, table.byteOffset, HEADER_WORDS);
    const wordCount = HEADER_WORDS + SLOT_COUNT + tokenCount + 1;
    const words = new Int32Array(table.buffer, table.byteOffset, wordCount);
    this.#slots = words.subarray(HEADER_WORDS, HEADER_WORDS + SLOT_COUNT);
    this.#offsets = words.subarray(HEADER_WORDS + SLOT_COUNT);
    this.#bytes = table.subarray(wordCount * 4);
  }

  /** The rank of the token that is exactly these bytes, or -1. */
  rankOf(bytes: Uint8Array, start: number, end: number): number {
    const known = this.#bytes;
    const hash = hashOf(bytes, start, end);
    for (let slot = hash & (SLOT_COUNT - 1); ; slot = (slot + 1) & (SLOT_COUNT - 1)) {
      const entry = this.#slots[slot]!;
      if (entry === 0) return -1;
      if ((entry ^ hash) & HASH_MASK) continue;
      const rank = (entry & RANK_MASK) - 1;
      let from = this.#offsets[rank]!;
      if (this.#offsets[rank + 1]! - from !== end - start) continue;
      let at = start;
      while (at < end && bytes[at] === known[from++]) at++;
      if (at === end) return rank;
    }
  }
}
