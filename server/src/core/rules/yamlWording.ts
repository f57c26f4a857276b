import * as l10n from '@vscode/l10n';
import { textFix, type Fix } from '../changes/change';
import type { YamlFault, YamlFaultKind } from '../parse/yamlFaults';
import type { ValueType } from '../parse/yamlValue';
import { withFullStop } from '../text/sentences';
import type { TextFile } from '../text/textFile';
import { quoted, shorten } from '../text/wording';

export function typeLabel(type: ValueType): string {
  return {
    string: l10n.t('text'),
    number: l10n.t('a number'),
    boolean: l10n.t('true or false'),
    null: l10n.t('empty'),
    list: l10n.t('a list'),
    map: l10n.t('a map of keys'),
  }[type];
}

export function quoteValueTitle(): string {
  return l10n.t('Put the value in quotes');
}

/** What is wrong, and what to do; the latter is also the fix's title. */
const WORDING: Record<YamlFaultKind, (marked: string, detail?: string) => [string, string]> = {
  colon: () => [l10n.t('YAML takes this colon for the start of a new key.'), quoteValueTitle()],
  comment: (marked) => [
    l10n.t('YAML takes {marked} for a comment, in the middle of the value.', { marked }),
    quoteValueTitle(),
  ],
  'stray-quote': () => [
    l10n.t('This quote ends the value early, and YAML cannot read what follows.'),
    l10n.t('Quote the whole value'),
  ],
  'unclosed-quote': () => [l10n.t('This quote is never closed.'), l10n.t('Close the quote')],
  escape: () => [
    l10n.t('Inside double quotes, a backslash starts an escape that YAML does not know.'),
    l10n.t('Keep the backslashes as text'),
  ],
  indicator: (marked) => [
    l10n.t('A value that starts with {marked} means something else in YAML.', { marked }),
    quoteValueTitle(),
  ],
  unindented: () => [
    l10n.t('This line is not indented, so it does not continue the value above.'),
    l10n.t('Indent the continuation'),
  ],
  'indented-key': (marked) => [
    l10n.t('{marked} is indented, so YAML takes it for part of the value above.', { marked }),
    l10n.t('Line the key up with the others'),
  ],
  separator: () => [
    l10n.t('A key ends with a plain colon and a space.'),
    l10n.t('Write a colon and a space'),
  ],
  'odd-space': () => [
    l10n.t('This is a no-break or wide space, which YAML takes for a letter.'),
    l10n.t('Use an ordinary space'),
  ],
  tab: () => [l10n.t('YAML does not allow a tab as indentation.'), l10n.t('Indent with spaces')],
  'not-a-map': () => [l10n.t('This line is not a field.'), l10n.t('Write each field as "key: value"')],
  other: (_marked, detail = '') => [
    l10n.t('This is not valid YAML ({detail}).', { detail: shorten(detail.split('\n')[0]!, 120) }),
    l10n.t('Check its quotes, brackets and indentation'),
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
  return { what, advice: withFullStop(remedy), fix: repair && textFix(remedy, isSafe, file, repair.edit) };
}
