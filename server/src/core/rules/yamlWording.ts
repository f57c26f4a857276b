import { textFix, type Fix } from '../changes/change';
import type { YamlFault, YamlFaultKind } from '../parse/yamlFaults';
import type { ValueType } from '../parse/yamlValue';
import type { TextFile } from '../text/textFile';
import { quoted, shorten } from '../text/wording';

export const TYPE_NAMES: Record<ValueType, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  null: 'empty',
  list: 'a list',
  map: 'a map of keys',
};

export const QUOTE_VALUE = 'Put the value in quotes';

/** What is wrong, and what to do; the latter is also the fix's title. */
const WORDING: Record<YamlFaultKind, (marked: string, detail?: string) => [string, string]> = {
  colon: () => ['YAML takes this colon for the start of a new key.', QUOTE_VALUE],
  comment: (marked) => [`YAML takes ${marked} for a comment, in the middle of the value.`, QUOTE_VALUE],
  'stray-quote': () => [
    'This quote ends the value early, and YAML cannot read what follows.',
    'Quote the whole value',
  ],
  'unclosed-quote': () => ['This quote is never closed.', 'Close the quote'],
  escape: () => [
    'Inside double quotes, a backslash starts an escape that YAML does not know.',
    'Keep the backslashes as text',
  ],
  indicator: (marked) => [`A value that starts with ${marked} means something else in YAML.`, QUOTE_VALUE],
  unindented: () => [
    'This line is not indented, so it does not continue the value above.',
    'Indent the continuation',
  ],
  'indented-key': (marked) => [
    `${marked} is indented, so YAML takes it for part of the value above.`,
    'Line the key up with the others',
  ],
  separator: () => ['A key ends with a plain colon and a space.', 'Write a colon and a space'],
  'odd-space': () => [
    'This is a no-break or wide space, which YAML takes for a letter.',
    'Use an ordinary space',
  ],
  tab: () => ['YAML does not allow a tab as indentation.', 'Indent with spaces'],
  'not-a-map': () => ['This line is not a field.', 'Write each field as "key: value"'],
  other: (_marked, detail = '') => [
    `This is not valid YAML (${shorten(detail.split('\n')[0]!, 120)}).`,
    'Check its quotes, brackets and indentation',
  ],
};

/** Whether a repair can be right for a key that takes a value of this type; undefined for a key that is not known. */
function suits(kind: YamlFaultKind, type: string | undefined): boolean {
  // `metadata: author: me` was meant as a map.
  if (kind === 'colon') return type === undefined || type.startsWith('string');
  // `[Read, Grep` and `"Read", "Grep"` were meant as lists.
  return type === 'string' || (kind !== 'indicator' && kind !== 'stray-quote');
}

/** A YAML fault in an author's words. `type` is what its key takes, and `isInDoubt` makes any fix an offer. */
export function explainYamlFault(
  { kind, span, detail, repair }: YamlFault,
  file: TextFile,
  { type, isInDoubt = false }: { type: string | undefined; isInDoubt?: boolean },
): { what: string; advice: string; fix?: Fix } {
  const [what, remedy] = WORDING[kind](quoted(file.slice(span).trim(), 50), detail);
  const isSafe = repair !== undefined && repair.isCertain && !isInDoubt && suits(kind, type);
  return { what, advice: `${remedy}.`, fix: repair && textFix(remedy, isSafe, file, repair.edit) };
}
