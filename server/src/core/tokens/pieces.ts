// Cuts UTF-8 text into the pieces within which o200k_base merges bytes. It follows js-tiktoken's pattern branch by
// branch, and a property test holds the two equal. As a regular expression, that pattern was half the cost of a check.

const UPPER = 1;
const LOWER = 2;
const LETTER = 4;
const NUMBER = 8;
const SPACE = 16;
const NEWLINE = 32;
const SYMBOL = 64;
/** Stands for the end of the text. */
const NOTHING = 128;

const CLASSES: readonly (readonly [RegExp, number])[] = [
  [/[\r\n]/, SPACE | NEWLINE],
  [/\s/, SPACE],
  [/[a-z]/, LETTER | LOWER],
  [/[A-Z]/, LETTER | UPPER],
  [/\d/, NUMBER],
  // The ASCII cases come first, so that English text compiles none of the large classes below.
  [/[\0-\x7f]/, SYMBOL],
  [/\p{Ll}/u, LETTER | LOWER],
  [/[\p{Lu}\p{Lt}]/u, LETTER | UPPER],
  [/[\p{Lm}\p{Lo}]/u, LETTER | UPPER | LOWER],
  [/\p{M}/u, SYMBOL | UPPER | LOWER],
  [/\p{N}/u, NUMBER],
];

const classByCodePoint = new Uint8Array(0x110000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return (classByCodePoint[codePoint] = CLASSES.find(([pattern]) => pattern.test(character))?.[1] ?? SYMBOL);
}

/** By byte. Those of a longer character have no class. */
const ASCII_CLASSES = Uint8Array.from({ length: 0x100 }, (_, byte) => (byte < 0x80 ? classify(byte) : 0));

function widthAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at]!;
  return lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

function classAt(bytes: Uint8Array, at: number, end: number): number {
  if (at >= end) return NOTHING;
  let codePoint = bytes[at]!;
  if (codePoint >= 0x80) {
    const width = widthAt(bytes, at);
    codePoint &= 0xff >> (width + 1);
    for (let next = 1; next < width; next++) codePoint = (codePoint << 6) | (bytes[at + next]! & 0x3f);
  }
  return classByCodePoint[codePoint]! || classify(codePoint);
}

function skip(bytes: Uint8Array, from: number, end: number, wanted: number): number {
  let at = from;
  while (at < end && ASCII_CLASSES[bytes[at]!]! & wanted) at++;
  if (at < end && bytes[at]! < 0x80) return at;
  while (classAt(bytes, at, end) & wanted) at += widthAt(bytes, at);
  return at;
}

/** Capitals and then small letters. Caseless letters count as both, and the word ends at the last that can be small. */
function wordEnd(bytes: Uint8Array, from: number, end: number, needsSmall: boolean): number {
  let at = from;
  let afterLastSmall = from;
  for (let kind = classAt(bytes, at, end); kind & UPPER; kind = classAt(bytes, at, end)) {
    at += widthAt(bytes, at);
    if (kind & LOWER) afterLastSmall = at;
  }
  const afterSmall = skip(bytes, at, end, LOWER);
  return afterSmall > at ? afterSmall : afterLastSmall > from || needsSmall ? afterLastSmall : at;
}

/** Takes in 's, 't, 're, 've, 'm, 'll or 'd, in either case. */
function withContraction(bytes: Uint8Array, at: number, end: number): number {
  if (at >= end || bytes[at] !== 0x27) return at;
  const rest = String.fromCharCode(...bytes.subarray(at, Math.min(at + 3, end)));
  return at + (/^'(?:[stmd]|re|ve|ll)/i.exec(rest)?.[0].length ?? 0);
}

function whiteSpaceEnd(bytes: Uint8Array, from: number, end: number): number {
  let at = from;
  let last = from;
  let afterNewline = from;
  for (let kind = classAt(bytes, at, end); kind & SPACE; kind = classAt(bytes, at, end)) {
    last = at;
    at += widthAt(bytes, at);
    if (kind & NEWLINE) afterNewline = at;
  }
  if (afterNewline > from) return afterNewline;
  // The last space goes with the word that follows.
  return at < end && last > from ? last : at;
}

/** Where the piece that starts at `start` ends. */
export function pieceEnd(bytes: Uint8Array, start: number, end: number): number {
  // Most pieces are a small ASCII word, with or without one character before it.
  if (
    start + 1 < end &&
    ASCII_CLASSES[bytes[start + 1]!]! & LOWER &&
    (bytes[start] === 0x20 || ASCII_CLASSES[bytes[start]!]! & (LETTER | SYMBOL))
  )
    return withContraction(bytes, skip(bytes, start + 2, end, LOWER), end);
  const first = classAt(bytes, start, end);
  const second = start + widthAt(bytes, start);
  if (first & NUMBER) {
    let at = second;
    for (let digits = 1; digits < 3 && classAt(bytes, at, end) & NUMBER; digits++) at += widthAt(bytes, at);
    return at;
  }
  if (!(first & NEWLINE)) {
    const isMark = first === (SYMBOL | UPPER | LOWER);
    const wordStart = first & LETTER ? start : second;
    const afterWord = wordEnd(bytes, wordStart, end, isMark);
    if (afterWord > wordStart || isMark) return withContraction(bytes, afterWord, end);
  }
  const symbolsStart = bytes[start] === 0x20 ? second : start;
  let at = skip(bytes, symbolsStart, end, SYMBOL);
  if (at === symbolsStart) return whiteSpaceEnd(bytes, start, end);
  while (at < end && (bytes[at] === 0x0a || bytes[at] === 0x0d || bytes[at] === 0x2f)) at++;
  return at;
}
