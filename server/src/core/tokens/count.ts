import { loadTable } from '#token-table';
import { countMerged } from './merge';
import { TokenTable } from './table';

export const ENCODING = 'o200k_base';

/** No token spans the end of such a match, so the text between two of them can be counted, and remembered, alone. */
const SAFE_CUT = /\n(?=[^\S\r\n]*\S)(?!\/)/g;
const MAX_REMEMBERED_LENGTH = 4_000_000;

const encoder = new TextEncoder();
let scratch = new Uint8Array(4096);
let loaded: { table: TokenTable; pieces: RegExp } | undefined;
const remembered = new Map<string, number>();
let rememberedLength = 0;

function load(): NonNullable<typeof loaded> {
  const table = new TokenTable(loadTable());
  return { table, pieces: new RegExp(table.pattern, 'uy') };
}

function countAfresh(text: string): number {
  const { table, pieces } = (loaded ??= load());
  if (scratch.length < text.length * 3) scratch = new Uint8Array(text.length * 3);
  const isAscii = encoder.encodeInto(text, scratch).written === text.length;
  let tokens = 0;
  pieces.lastIndex = 0;
  for (let from = 0, start = 0; pieces.test(text); from = pieces.lastIndex) {
    const end = isAscii ? pieces.lastIndex : skipUnits(start, pieces.lastIndex - from);
    tokens +=
      end - start === 1 || table.rankOf(scratch, start, end) >= 0
        ? 1
        : countMerged(table, scratch, start, end);
    start = end;
  }
  return tokens;
}

/** The byte offset that lies `units` UTF-16 units after `start` in the encoded text. */
function skipUnits(start: number, units: number): number {
  let at = start;
  for (let left = units; left > 0; left--) {
    const lead = scratch[at]!;
    at += lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead >= 0xf0) left--;
  }
  return at;
}

function countChunk(chunk: string): number {
  let tokens = remembered.get(chunk);
  if (tokens === undefined) remembered.set(chunk, (tokens = countAfresh(chunk)));
  return tokens;
}

/** Calls `visit` with each chunk's start and token count, until it returns false. */
export function eachChunk(
  text: string,
  visit: (start: number, end: number, tokens: number) => boolean,
): void {
  // A remembered chunk keeps the whole text it was cut from alive, so whole texts are what is bounded.
  rememberedLength += text.length;
  if (rememberedLength > MAX_REMEMBERED_LENGTH) {
    remembered.clear();
    rememberedLength = text.length;
  }
  for (let start = 0; start < text.length;) {
    SAFE_CUT.lastIndex = start;
    const end = SAFE_CUT.test(text) ? SAFE_CUT.lastIndex : text.length;
    if (!visit(start, end, countChunk(text.slice(start, end)))) return;
    start = end;
  }
}

/** Equals the length of js-tiktoken's o200k_base encoding, with special tokens read as ordinary text. */
export function countTokens(text: string): number {
  let total = 0;
  eachChunk(text, (_start, _end, tokens) => {
    total += tokens;
    return true;
  });
  return total;
}

/** The offset of the line on which the text passes `limit` tokens, if it does. Counts no more than it must. */
export function offsetPastTokens(text: string, limit: number): number | undefined {
  // A token is at least one byte, so the bytes left bound the tokens left.
  const extraBytes = Buffer.byteLength(text) - text.length;
  if (text.length + extraBytes <= limit) return undefined;
  let total = 0;
  let offset: number | undefined;
  eachChunk(text, (start, end, tokens) => {
    total += tokens;
    if (total > limit) offset = start;
    return total <= limit && total + text.length - end + extraBytes > limit;
  });
  return offset;
}
