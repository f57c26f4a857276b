import type { Parser } from '../profileTypes';
import { indentOf } from './entries';
import type { Block } from './fence';

/** The value of a YAML text, boxed, or undefined if the agent's parser refuses it. */
type Probe = (value: string) => { readonly value: unknown } | undefined;
type Repair = (source: string, block: Block, probe: Probe) => string;

/** Each rewrites broken YAML line by line, in the hope that it then parses. */
export const REPAIRS: Readonly<Record<NonNullable<Parser['repair']>, Repair>> = {
  'quote-punctuation': quotePunctuation,
  'quote-colons': quoteColons,
  'colons-to-blocks': colonsToBlocks,
};

/** Quotes top-level values that hold YAML punctuation. That takes in `>` and `|`, which breaks block values. */
function quotePunctuation(source: string, _block: Block, probe: Probe): string {
  return source
    .replace(/^([A-Za-z_-]+):[ \t]+(\S.*)$/gm, (line, key: string, value: string) => {
      if (isQuoted(value) || !/[!#%&*>@[\]`{|}]|: /.test(value)) return line;
      if (value.startsWith('[') && value.endsWith(']') && Array.isArray(probe(value)?.value)) return line;
      return `${key}: ${JSON.stringify(value)}`;
    })
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
}

/** Quotes values at any depth that hold a colon and a space or open badly, leaving comments and block values. */
function quoteColons(source: string, _block: Block, probe: Probe): string {
  let blockIndent = Infinity;
  const lines = source.split('\n').map((line) => {
    if (!line.trim() || indentOf(line) > blockIndent) return line;
    blockIndent = Infinity;
    const key = /^[^:]+:\s+/.exec(line)?.[0];
    if (!key) return line;
    const rest = line.slice(key.length);
    const value = rest.slice(0, rest.search(/(?:^|\s)#|$/)).trimEnd();
    if (/^[>|]/.test(value)) blockIndent = indentOf(line);
    if (/^["'>|]/.test(value)) return line;
    const needsQuotes = /:\s/.test(value) || (/^[@[`{]/.test(value) && !probe(value));
    return needsQuotes ? `${key}'${value.replaceAll("'", "''")}'${rest.slice(value.length)}` : line;
  });
  return lines.join('\n');
}

/** Makes block values of unquoted top-level values that hold a colon, but only between bare fences. */
function colonsToBlocks(source: string, block: Block): string {
  if (!block.closed || !/^---\r?\n$/.test(block.opening)) return source;
  return source.replace(/^([A-Za-z_]\w*)[ \t]*:(.*)$/gm, (line, key: string, rest: string) => {
    const value = rest.trim();
    return value.includes(':') && !/^["']/.test(value) ? `${key}: |-\n  ${value}` : line;
  });
}

export function isQuoted(value: string): boolean {
  return value.length > 1 && /^["']/.test(value) && value.endsWith(value.charAt(0));
}
