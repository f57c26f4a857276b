import type { Parser } from '../profileTypes';
import { indentOf } from './entries';
import type { Block } from './fence';

/** The value of a YAML text, boxed, or undefined if the agent's parser refuses it. */
type ParseValue = (value: string) => { readonly value: unknown } | undefined;
type Repair = (source: string, block: Block, parseValue: ParseValue) => string[];

/** Each gives the line-by-line rewrites of broken YAML that an agent tries, in order. */
export const REPAIRS: Readonly<Record<NonNullable<Parser['repair']>, Repair>> = {
  'quote-punctuation': quotePunctuation,
  'quote-colons': quoteColons,
  'colons-to-blocks': colonsToBlocks,
};

const TOP_LEVEL_VALUE = /^([A-Za-z_-]+):[ \t]+(\S.*)$/gm;

/** Quotes top-level values that hold YAML punctuation. That takes in `>` and `|`, which breaks block values. */
function quotePunctuation(source: string, block: Block, parseValue: ParseValue): string[] {
  const needsQuotes = (value: string): boolean =>
    /[!#%&*>@[\]`{|}]|: /.test(value) && !isQuoted(value) && !(/^["'[]/.test(value) && parseValue(value));
  const quoteFrom = (start: number): string =>
    source
      .replace(TOP_LEVEL_VALUE, (line, key: string, value: string, offset: number) =>
        offset >= start && needsQuotes(value) ? `${key}: ${JSON.stringify(value)}` : line,
      )
      .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
  if (!block.opening.endsWith('\r\n')) return [quoteFrom(0)];

  // Its first try misses every line that ends in CRLF. A second is made only if no value could change its meaning.
  const firstTry = quoteFrom(block.closedMidLine ? source.lastIndexOf('\n') + 1 : Infinity);
  const values = Array.from(source.matchAll(TOP_LEVEL_VALUE), (match) => match[2] ?? '');
  const isRisky = values.some((value) => needsQuotes(value) && mayBeMeantAsYaml(value, parseValue));
  return isRisky ? [firstTry] : [firstTry, quoteFrom(0)];
}

function mayBeMeantAsYaml(value: string, parseValue: ParseValue): boolean {
  if (/^["'&!>|#]|\s#|^\*[\w-]+(?:[\s,]|$)/.test(value)) return true;
  if (value.startsWith('[')) return !value.endsWith(']');
  return value.startsWith('{') && (!value.includes('}') || parseValue(value) !== undefined);
}

/** Quotes values at any depth that hold a colon and a space or open badly, leaving comments and block values. */
function quoteColons(source: string, _block: Block, parseValue: ParseValue): string[] {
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
    const needsQuotes = /:\s/.test(value) || (/^[@[`{]/.test(value) && !parseValue(value));
    return needsQuotes ? `${key}'${value.replaceAll("'", "''")}'${rest.slice(value.length)}` : line;
  });
  return [lines.join('\n')];
}

/** Makes block values of unquoted top-level values that hold a colon, but only between bare fences. */
function colonsToBlocks(source: string, block: Block): string[] {
  if (!block.closed || !/^---\r?\n$/.test(block.opening)) return [];
  const rewritten = source.replace(/^([A-Za-z_]\w*)[ \t]*:(.*)$/gm, (line, key: string, rest: string) => {
    const value = rest.trim();
    return value.includes(':') && !/^["']/.test(value) ? `${key}: |-\n  ${value}` : line;
  });
  return [rewritten];
}

export function isQuoted(value: string): boolean {
  return value.length > 1 && /^["']/.test(value) && value.endsWith(value.charAt(0));
}
