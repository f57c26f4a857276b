import { oncePer } from '../text/oncePer';
import type { Span } from '../text/span';

/** What a skill's own files look like, so that the scan stops only where one of them could be meant. */
export interface PathHints {
  readonly extensions: readonly string[];
  readonly folders: readonly string[];
  /** File and folder names with characters, such as spaces, that would otherwise end a path. */
  readonly oddNames: readonly string[];
}

const MAX_PATH_LENGTH = 300;
const ASCII_PATH = /[\w./\\~$@+%{}<>*:-]/;
const ASCII_PATH_TABLE = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(ASCII_PATH.test(String.fromCharCode(code))),
);
const LETTER = /[\p{L}\p{M}\p{N}]/u;

function isPathCharacter(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code < 128 ? ASCII_PATH_TABLE[code] === 1 : code >= 128 && LETTER.test(text[at]!);
}

export function isOddName(name: string): boolean {
  return !/^[\w.-]+$/.test(name) && /[^\p{L}\p{M}\p{N}_.@+-]|[\u{10000}-\u{10FFFF}]/u.test(name);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

const patterns = new Map<string, RegExp>();

function masked(name: string): string {
  return name.replace(/[^\w.]/g, '_');
}

const patternFor = oncePer(({ extensions, folders }: PathHints): RegExp => {
  const starts = folders.map((name) => escapeRegExp(isOddName(name) ? masked(name) : name)).join('|');
  const endings = extensions.map(escapeRegExp).join('|');
  const source = String.raw`\.(?:${endings})(?![\w-])|[/\\](?<=(?:${starts}|DIR\}?|[dD]ir[}>]|ROOT\}?).)`;
  if (patterns.size > 500) patterns.clear();
  let pattern = patterns.get(source);
  if (!pattern) patterns.set(source, (pattern = new RegExp(source, 'g')));
  return pattern;
});

/** Finds what is written like a path, in any context: prose, code spans, fences and link destinations alike. */
export function findPathTokens(original: string, from: number, hints: PathHints): Span[] {
  let text = original;
  for (const name of hints.oddNames) {
    text = text.replaceAll(name, () => masked(name));
  }
  const pattern = patternFor(hints);
  const tokens: Span[] = [];
  let floor = from;
  pattern.lastIndex = from;
  while (pattern.test(text)) {
    let start = pattern.lastIndex;
    let end = start;
    while (start > floor && isPathCharacter(text, start - 1)) start--;
    while (isPathCharacter(text, end)) end++;
    pattern.lastIndex = floor = end;
    if (end - start > MAX_PATH_LENGTH) continue;
    const run = text.slice(start, end);
    if (/^[\w./-]*[\w/]$/.test(run)) tokens.push({ start, end });
    else if (!run.includes('://')) splitRun(run, start, tokens);
  }
  return tokens;
}

/** Ends a path at a colon, at a tag, and where unspaced prose (as in Chinese) follows an extension. */
const SEPARATOR =
  /(?<!^[A-Za-z]|\$\{\w+):|<\/\w+>|<(?:br|code|b|i|td|li|file|path)\/?>|(?<=\.[a-z]{1,5})(?=[^\0-\x7f])/g;

function splitRun(run: string, offset: number, tokens: Span[]): void {
  let from = 0;
  for (const { index, 0: separator } of [...run.matchAll(SEPARATOR), { index: run.length, 0: '' }]) {
    const span = trim(run, from, index);
    if (/[./\\]/.test(run.slice(span.start, span.end)))
      tokens.push({ start: offset + span.start, end: offset + span.end });
    from = index + separator.length;
  }
}

/** Drops the emphasis, brackets and full stops around a path, and keeps those that are part of a pattern. */
function trim(run: string, from: number, to: number): Span {
  const part = run.slice(from, to);
  const lead = /^(?:\*+(?![*./])|[@+>]|-+>|<(?![\w-]+>)|\{(?![\w{-]+\}))*/.exec(part)![0].length;
  const tail = /(?<=\.\w+|[/\\])(?:\.|\*\*+|[>}\\])+$|(?<=\.\w+)[*.]+$|\.+$/.exec(part)?.[0].length ?? 0;
  return { start: from + lead, end: Math.max(from + lead, to - tail) };
}
