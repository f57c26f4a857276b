// The part of YAML that every parser divides alike, read without one. Most frontmatter keeps to it.
import type { Span } from '../text/span';
import { isBooleanWord } from './booleanWords';

export interface PlainEntry {
  readonly key: string;
  readonly keySpan: Span;
  readonly value: PlainValue;
}

/** `text` is text to every parser. A `literal` is an unquoted `true`, `false` or simple number, which most give a type. */
export type PlainValue = { readonly span: Span } & (
  | { readonly kind: 'text' | 'literal' | 'block'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly PlainValue[] }
  | { readonly kind: 'map'; readonly entries: readonly PlainEntry[] }
);

interface Line {
  readonly indent: number;
  /** Without its indent, which `start` is past. */
  readonly text: string;
  readonly start: number;
}

/** Tabs, control characters, halves of a pair, and what only some parsers take for a space or a line break. */
const DISPUTED = /[^\S \r\n]|\r(?!\n)|(?![\r\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]| \r?$/mu;
const KEY = /^([A-Za-z][\w-]{0,99}):(?: +|$)/;
const LITERAL = /^(?:true|false|(?:0|[1-9]\d{0,8})(?:\.\d{1,8})?)$/;
const TEXT_START = /^(?:\p{L}|\d+\.\d+\.\d+$)/u;
const QUOTED = /^(?:"[^"\\]*"|'[^']*')$/;
const MAX_DEPTH = 3;

/** The entries of a YAML map, with offsets into `source`. Undefined unless all of it is plain; no key is then repeated. */
export function readPlainYaml(source: string): readonly PlainEntry[] | undefined {
  if (DISPUTED.test(source)) return undefined;
  const lines: Line[] = [];
  let offset = 0;
  for (const line of source.split('\n')) {
    const indent = line.search(/[^ ]|$/);
    lines.push({ indent, text: line.slice(indent).trimEnd(), start: offset + indent });
    offset += line.length + 1;
  }
  return lines[0]?.indent === 0 ? entriesIn(lines, 1) : undefined;
}

function entriesIn(lines: readonly Line[], depth: number): PlainEntry[] | undefined {
  const { indent } = lines[0]!;
  const entries = new Map<string, PlainEntry>();
  for (let index = 0; index < lines.length;) {
    const { text, start, indent: own } = lines[index++]!;
    const [head, key] = KEY.exec(text) ?? [];
    if (!head || !key || own !== indent || isKeyword(key) || entries.has(key)) return undefined;
    const first = index;
    while (lines[index] && isUnder(lines[index]!, indent)) index++;
    const under = lines.slice(first, index);
    while (under.at(-1)?.text === '') under.pop();
    const value = valueOf(
      { indent, text: text.slice(head.length), start: start + head.length },
      under,
      depth,
    );
    if (!value) return undefined;
    entries.set(key, { key, keySpan: { start, end: start + key.length }, value });
  }
  return [...entries.values()];
}

function isUnder({ indent, text }: Line, keyIndent: number): boolean {
  return text === '' || indent > keyIndent || (indent === keyIndent && text.startsWith('- '));
}

/** `rest` is what follows the key on its line. */
function valueOf(rest: Line, under: readonly Line[], depth: number): PlainValue | undefined {
  const [first, last] = [under[0], under.at(-1)];
  if (!first || !last) return rest.text.startsWith('[') ? flowList(rest) : scalar(rest.text, rest.start);
  const span = { start: (rest.text ? rest : first).start, end: last.start + last.text.length };
  if (rest.text) return first.indent > rest.indent ? block(rest.text, under, span) : undefined;
  if (!first.text.startsWith('- ')) {
    const entries = depth < MAX_DEPTH ? entriesIn(under, depth + 1) : undefined;
    return entries && { kind: 'map', entries, span };
  }
  // One agent keeps the quotes of a list's items.
  const items = under.map(({ indent, text, start }) =>
    indent === first.indent && /^- [^"']/.test(text) ? scalar(text.slice(2), start + 2) : undefined,
  );
  return items.every((item) => item !== undefined) ? { kind: 'list', items, span } : undefined;
}

function scalar(text: string, start: number): PlainValue | undefined {
  const span = { start, end: start + text.length };
  if (QUOTED.test(text)) return { kind: 'text', text: text.slice(1, -1), span };
  if (LITERAL.test(text)) return { kind: 'literal', text, span };
  const isText = TEXT_START.test(text) && !/:(?: |$)| #/.test(text) && !isKeyword(text);
  return isText ? { kind: 'text', text, span } : undefined;
}

function flowList({ text, start }: Line): PlainValue | undefined {
  if (!/^\[[^[\]{}:?#]+\]$/.test(text)) return undefined;
  let offset = start + 1;
  const items = text
    .slice(1, -1)
    .split(',')
    .map((part) => {
      const item = scalar(part.trim(), offset + part.search(/[^ ]|$/));
      offset += part.length + 1;
      return item;
    });
  const span = { start, end: start + text.length };
  return items.every((item) => item !== undefined) ? { kind: 'list', items, span } : undefined;
}

function block(header: string, lines: readonly Line[], span: Span): PlainValue | undefined {
  const { indent } = lines[0]!;
  const isFolded = header.startsWith('>');
  const fits = (line: Line): boolean => (isFolded ? line.indent === indent : line.indent >= indent);
  if (!/^[>|]-?$/.test(header) || !lines.every((line) => !line.text || fits(line))) return undefined;
  const kept = lines.map((line) => line.text && ' '.repeat(line.indent - indent) + line.text).join('\n');
  const text = isFolded ? kept.replace(/\n+/g, (breaks) => breaks.slice(1) || ' ') : kept;
  return { kind: 'block', text: header.endsWith('-') ? text : `${text}\n`, span };
}

function isKeyword(text: string): boolean {
  return text.length <= 5 && (isBooleanWord(text) || text.toLowerCase() === 'null');
}
