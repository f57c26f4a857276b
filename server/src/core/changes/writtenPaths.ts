// Finds the paths that end in a given name in any kind of text, and rewrites them in their own style.
import { escapeRegExp } from '../parse/pathTokens';
import { isMarkdown } from '../skill/fileKinds';
import type { Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import type { GradedEdit } from './gradedEdits';
import { linkDestination } from './respell';

/** A path up to the end of the name. Whatever follows the name stays as it is. */
export interface WrittenPath {
  readonly file: TextFile;
  readonly span: Span;
  /** With forward slashes, and without the quotes that a shell's variable may stand in. */
  readonly path: string;
}

const MAX_LEAD = 300;
const PATH_CHARACTER = /[\p{L}\p{M}\p{N}_./\\~$@+%{}<>:-]/u;
/** Prose without spaces, an import's `@`, a redirection, a tag, or a key and its colon. */
const NO_PART_OF_PATH =
  /^(?:[^/]*[^\0-\x7f](?=[\w.~$]{2})|[@>]|<(?![\w-]+>)|.*<\/?\w+>(?!\/)|\w{2,}:(?![/\\]))/;

export function pathsEndingIn(file: TextFile, name: string): WrittenPath[] {
  const { text } = file;
  const forms = [...new Set([name, linkDestination(name), encodeURI(name)])].map(escapeRegExp).join('|');
  const pattern = new RegExp(String.raw`(?<![\w.%-])(?:${forms})(?![\w-]|\.\w)`, 'g');
  return [...text.matchAll(pattern)].flatMap(({ index, 0: written }) => {
    const span = { start: startOfPath(text, index), end: index + written.length };
    const lead = text
      .slice(span.start, index)
      .replace(/\\?"/g, '')
      .replace(/\\+\/?/g, '/');
    const path = lead + name;
    return lead || standsAsPath(file, span) ? { file, span, path } : [];
  });
}

function startOfPath(text: string, nameAt: number): number {
  if (!/[/\\]/.test(text[nameAt - 1] ?? '')) return nameAt;
  const floor = Math.max(0, nameAt - MAX_LEAD);
  let start = nameAt;
  while (start > floor && PATH_CHARACTER.test(text[start - 1]!)) start--;
  const quotedVariable = text[start] === '/' && /\$\{?\w+\}?\\?"$/.exec(text.slice(floor, start));
  if (quotedVariable) return start - quotedVariable[0].length;
  return start + (NO_PART_OF_PATH.exec(text.slice(start, nameAt))?.[0].length ?? 0);
}

/** A name alone is a word like any other, unless it has an extension, a slash, quotes or a `cd`. */
function standsAsPath(file: TextFile, span: Span): boolean {
  const before = file.text.slice(Math.max(0, span.start - 8), span.start);
  const next = file.text[span.end] ?? '';
  const isString = !isMarkdown(file.path) && /["']$/.test(before) && /["']/.test(next);
  return (
    /\.\w+$/.test(file.slice(span)) ||
    next === '/' ||
    isString ||
    /(?:\b(?:cd|pushd) ["']?|\]\()$/.test(before)
  );
}

/** Where the first name that differs between two paths starts. */
export function startOfDifference(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length).lastIndexOf('/') + 1;
}

/** Rewrites only from the first name that changes, so that the variables, quotes and escapes before it stay. */
export function rewritten({ file, span, path }: WrittenPath, after: string): GradedEdit {
  const shared = startOfDifference(path, after);
  const separators = [...file.slice(span).matchAll(/\\*\/|\\+(?!")/g)];
  const lastKept = separators[path.slice(0, shared).split('/').length - 2];
  const start = span.start + (lastKept ? lastKept.index + lastKept[0].length : 0);
  const text = after.slice(shared);
  const isLink = isMarkdown(file.path) && file.text.slice(Math.max(0, span.start - 2), span.start) === '](';
  return {
    span: { start, end: span.end },
    text: (isLink ? linkDestination(text) : text).replaceAll('/', separators.at(-1)?.[0] ?? '/'),
    doubt: isLink || /^[\p{L}\p{M}\p{N}_./@+-]*$/u.test(text) ? undefined : 'needs-quoting',
  };
}

/** Whether no folder is spelt before the name, as where a script joins it to a variable or to its own place. */
export function isBuiltFromName({ path }: WrittenPath): boolean {
  return !/[\p{L}\p{N}_-]\/[^/]*$/u.test(path.replace(/^\$\{?\w+\}?/, ''));
}
