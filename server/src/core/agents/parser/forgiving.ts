import type { Dialect } from '../profileTypes';
import { parseDialect } from './dialect';
import { endOfDelimited, indentOf } from './entries';
import { fieldsOf, type Parsed } from './parsed';

const AS_TEXT: Dialect = {
  scalars: 'text',
  uniqueKeys: false,
  mergeKeys: false,
  unknownTags: true,
  family: 'libyaml',
};
const KEY = /^(?:"([^"]*)"[ \t]*|'([^']*)'[ \t]*|(?!["'#[{]|[-:](?:\s|$))((?:(?![ \t]#).)+?)):(?=[ \t]|$)/;
const LIST_ITEM = /^-(?:[ \t]|$)/;
const BLOCK_HEADER = /^[>|][1-9+-]*[ \t]*(?:#.*)?$/;
const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '"': '"',
  '\\': '\\',
  '/': '/',
  ' ': ' ',
  '\n': '',
};

/** Reads keys until a line makes no sense, and keeps what it has. Every scalar is text. */
export function parseForgivingly(source: string): Parsed {
  const reader = new LineReader(source.split('\n'));
  return { fields: fieldsOf(reader.nested(-1)), stoppedEarly: reader.stoppedEarly() };
}

class LineReader {
  private index = 0;
  private stopped = false;

  constructor(private readonly lines: readonly string[]) {}

  /** The value on the lines under a key. */
  nested(parentIndent: number): unknown {
    const line = this.peek();
    if (line === undefined) return '';
    const indent = indentOf(line);
    const text = line.slice(indent);
    if (LIST_ITEM.test(text) && indent >= parentIndent) return this.list(indent);
    if (indent <= parentIndent) return '';
    return KEY.test(text) ? this.map(indent) : this.value(text, parentIndent);
  }

  stoppedEarly(): boolean {
    return this.stopped || (this.peek() ?? '...').trimEnd() !== '...';
  }

  /** The next line that holds anything. */
  private peek(): string | undefined {
    while (/^[ \t]*(?:[#%]|$)/.test(this.lines[this.index] ?? 'end')) this.index++;
    return this.stopped ? undefined : this.lines[this.index];
  }

  private map(indent: number): Record<string, unknown> {
    const entries = new Map<string, unknown>();
    for (let line = this.peek(); line !== undefined && indentOf(line) >= indent; line = this.peek()) {
      const text = line.slice(indentOf(line));
      const match = KEY.exec(text);
      if (!match) break;
      const key = match[1] ?? match[2] ?? match[3]?.trimEnd() ?? '';
      const value = this.value(text.slice(match[0].length).trimStart(), indent);
      if (!entries.has(key)) entries.set(key, value);
    }
    return Object.fromEntries(entries);
  }

  private list(indent: number): unknown[] {
    const items: unknown[] = [];
    for (let line = this.peek(); line !== undefined && indentOf(line) >= indent; line = this.peek()) {
      const text = line.trim();
      if (LIST_ITEM.test(text)) items.push(text.slice(1).trim());
      else if (indentOf(line) === indent) break;
      this.index++;
    }
    return items;
  }

  /** The value that starts with `text`, the rest of the current line. */
  private value(text: string, indent: number): unknown {
    if (/^["'[{]/.test(text)) return this.delimited(text);
    this.index++;
    if (text === '' || text.startsWith('#')) return this.nested(indent);
    if (BLOCK_HEADER.test(text)) return this.block(text, indent);
    return LIST_ITEM.test(text) ? [text.slice(1).trim()] : this.plain(text, indent);
  }

  private delimited(text: string): unknown {
    const rest = [text, ...this.lines.slice(this.index + 1)].join('\n');
    const end = endOfDelimited(rest, 0);
    const written = rest.slice(0, end);
    this.index += written.split('\n').length;
    this.stopped = end === undefined || !/^[ \t]*(?:#|\n|$)/.test(rest.slice(end));
    if (/^["']/.test(text))
      return unescape(written.slice(1, end === undefined ? undefined : -1), text.charAt(0));
    const parsed = parseDialect(`value: ${written}`, AS_TEXT);
    return parsed.fault ? [] : parsed.fields.get('value');
  }

  private block(header: string, indent: number): string {
    const stated = /^.[+-]?(\d)/.exec(header)?.[1];
    let textIndent = stated ? indent + Number(stated) : undefined;
    const lines: string[] = [];
    for (let line; (line = this.lines[this.index]) !== undefined; this.index++) {
      const spaces = line.search(/[^ ]/);
      if (spaces >= 0 && spaces < (textIndent ??= Math.max(spaces, indent + 1))) break;
      lines.push(spaces < 0 ? '' : line.slice(textIndent));
    }
    const text = lines.join('\n').trimEnd();
    const joined = header.startsWith('>') ? fold(text) : text;
    return joined && !/^.\d?-/.test(header) ? `${joined}\n` : joined;
  }

  private plain(first: string, indent: number): string {
    const lines = [first];
    for (
      let line;
      !/[ \t]#/.test(lines.at(-1) ?? '') && (line = this.lines[this.index]) !== undefined;
      this.index++
    ) {
      const text = line.trim();
      const endsValue = indentOf(line) <= indent || /^[#[{]/.test(text) || KEY.test(text);
      if (text && endsValue) break;
      if (/^["']/.test(text)) return `${fold(lines.join('\n'))} ${String(this.delimited(text))}`;
      const item = LIST_ITEM.test(text) ? KEY.exec(text.slice(1).trimStart()) : null;
      lines.push(item ? `- ${item[0].slice(0, -1)}` : text);
      if (item) {
        this.stopped = true;
        break;
      }
    }
    return fold(
      lines
        .join('\n')
        .replace(/[ \t]#.*/, '')
        .trimEnd(),
    );
  }
}

function fold(text: string): string {
  return text.replace(/\n+/g, (breaks) => breaks.slice(1) || ' ');
}

function unescape(written: string, quote: string): string {
  const text = written.replace(/\n[ \t]+/g, '\n');
  if (quote === "'") return fold(text).replaceAll("''", "'");
  return text.replace(
    /\\(?:(u[\da-fA-F]{4}|x[\da-fA-F]{2})|([^]))|\n+/g,
    (found, code?: string, letter?: string) => {
      if (code) return String.fromCharCode(parseInt(code.slice(1), 16));
      return letter ? (ESCAPES[letter] ?? found) : fold(found);
    },
  );
}
