import { indentOf } from './entries';
import type { Fields } from './parsed';
import { isQuoted } from './repairs';

const WANTED_KEY = /^[ \t]*(name|description)[ \t]*:/i;

/** Takes `name` and `description` from the lines as written, at any depth and in any case. The last one wins. */
export function scanLines(source: string): Fields {
  const parts = new Map<string, string[]>();
  let open: { readonly parts: string[]; readonly indent: number } | undefined;
  for (const line of source.split('\n')) {
    const match = WANTED_KEY.exec(line);
    if (match) {
      const key = (match[1] ?? '').toLowerCase();
      const value = line.slice(match[0].length).trim();
      const wraps = key === 'description';
      const found = wraps && /^[>|][+-]?$/.test(value) ? [] : [value];
      parts.set(key, found);
      open = wraps ? { parts: found, indent: indentOf(line) } : undefined;
    } else if (open && continues(line, open.indent)) open.parts.push(line.trim());
    else open = undefined;
  }
  return new Map([...parts].map(([key, found]) => [key, unquote(found.filter(Boolean).join(' '))]));
}

function continues(line: string, keyIndent: number): boolean {
  const indent = indentOf(line);
  const text = line.slice(indent);
  return text !== '' && !text.startsWith('#') && (indent > keyIndent || !/^[\w-]+[ \t]*:/.test(text));
}

function unquote(value: string): string {
  return isQuoted(value) ? value.slice(1, -1) : value;
}
