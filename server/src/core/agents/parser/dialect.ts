import { type Document, parseDocument, type YAMLError } from 'yaml';
import type { Dialect } from '../profileTypes';
import { decode } from './decode';
import { endOfDelimited, indentOf } from './entries';
import { memoized } from './memo';
import { type Parsed, SYNTAX_FAULT } from './parsed';

// Values are typed and keys compared afterwards, by dialect, so that one parse serves every agent.
const parseOnce = memoized((source): Document =>
  parseDocument(source, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false }),
);

const UNPRINTABLE = /(?![\t\n\u0085])[\p{Cc}\uFFFE\uFFFF]/u;
const VALUE_START = /^[ \t]*(?:- +)*(?:[^\s"'#[{][^:]*:[ \t]+)?/;

/** Parses YAML as a dialect would. The caller has checked the source against the size limits. */
export function parseDialect(source: string, dialect: Dialect): Parsed {
  let text = source;
  if (dialect.family === 'libyaml' || dialect.family === 'lenient') {
    if (parseOnce(text).errors.length > 0) text = indentContinuations(text);
    if (UNPRINTABLE.test(text)) return SYNTAX_FAULT;
  }
  if (dialect.family === 'libyaml' && /^\t/m.test(text)) return SYNTAX_FAULT;
  if (dialect.family === 'bun') text = text.replace(/^\t[ \t]*$/gm, '');
  const document = parseOnce(text);
  if (!document.errors.every((error) => isTolerated(error, text, dialect))) return SYNTAX_FAULT;
  return decode(document, text, dialect);
}

function isTolerated({ code, pos }: YAMLError, source: string, { family }: Dialect): boolean {
  if (family === 'bun') return code === 'BAD_SCALAR_START' && source[pos[0]] === ',';
  return family !== 'standard' && code === 'MISSING_CHAR' && source[pos[0]] === '#';
}

/** Indents the later lines of quoted and bracketed values, where standard YAML demands it and libyaml does not. */
function indentContinuations(source: string): string {
  let result = '';
  let offset = 0;
  let textIndent = Infinity;
  while (offset < source.length) {
    const line = source.slice(offset, endOfLine(source, offset));
    const indent = indentOf(line);
    let end = offset + line.length;
    if (indent <= textIndent && line.trim()) {
      const valueStart = VALUE_START.exec(line)?.[0].length ?? 0;
      const value = line.slice(valueStart);
      const isDelimited = /^["'[{]/.test(value);
      if (isDelimited) end = endOfLine(source, endOfDelimited(source, offset + valueStart) ?? source.length);
      // Under a plain or block value, a quote at the start of a line is only text.
      textIndent = isDelimited || /^$|^#|:\s*$/.test(value) ? Infinity : indent;
    }
    result += `${source.slice(offset, end).replace(/\n(?!---|\.\.\.)/g, `\n${' '.repeat(Math.min(indent, 40) + 1)}`)}\n`;
    offset = end + 1;
  }
  return result.slice(0, -1);
}

function endOfLine(source: string, offset: number): number {
  const end = source.indexOf('\n', offset);
  return end < 0 ? source.length : end;
}
