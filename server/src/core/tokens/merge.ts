import type { TokenTable } from './table';

/** Heap keys pack a rank and a position, so that the lowest rank merges first and ties go to the left. */
const POSITIONS = 2 ** 26;

let heap = new Float64Array(3 * 256);
let heapSize = 0;
let next = new Int32Array(256);
let previous = new Int32Array(256);
let pairRank = new Int32Array(256);

function push(key: number): void {
  let at = heapSize++;
  for (let parent = (at - 1) >> 1; at > 0 && heap[parent]! > key; at = parent, parent = (at - 1) >> 1) {
    heap[at] = heap[parent]!;
  }
  heap[at] = key;
}

function pop(): number {
  const top = heap[0]!;
  const key = heap[--heapSize]!;
  let at = 0;
  for (let child = 1; child < heapSize; at = child, child = 2 * at + 1) {
    if (child + 1 < heapSize && heap[child + 1]! < heap[child]!) child++;
    if (heap[child]! >= key) break;
    heap[at] = heap[child]!;
  }
  heap[at] = key;
  return top;
}

/** Ranks the part at `at` together with the next, and queues the pair if it is a token. */
function rankPair(table: TokenTable, bytes: Uint8Array, start: number, length: number, at: number): void {
  const second = next[at]!;
  const rank = second < length ? table.rankOf(bytes, start + at, start + next[second]!) : -1;
  pairRank[at] = rank;
  if (rank >= 0) push(rank * POSITIONS + at);
}

/** How many tokens byte-pair merging leaves of one piece. The heap keeps a long run of characters from being quadratic. */
export function countMerged(table: TokenTable, bytes: Uint8Array, start: number, end: number): number {
  const length = end - start;
  if (length >= next.length) {
    heap = new Float64Array(3 * length);
    next = new Int32Array(length + 1);
    previous = new Int32Array(length + 1);
    pairRank = new Int32Array(length + 1);
  }
  for (let at = 0; at <= length; at++) {
    next[at] = at + 1;
    previous[at] = at - 1;
  }
  for (let at = 0; at < length; at++) rankPair(table, bytes, start, length, at);

  let parts = length;
  while (heapSize > 0) {
    const key = pop();
    const rank = Math.floor(key / POSITIONS);
    const at = key - rank * POSITIONS;
    if (pairRank[at] !== rank) continue;
    const absorbed = next[at]!;
    pairRank[absorbed] = -1;
    next[at] = next[absorbed]!;
    previous[next[at]] = at;
    parts--;
    rankPair(table, bytes, start, length, at);
    if (at > 0) rankPair(table, bytes, start, length, previous[at]!);
  }
  return parts;
}
