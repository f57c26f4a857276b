import type { TextEdit } from '../text/edit';
import { spanAt, type Span } from '../text/span';
import { quoteAsTyped } from './yamlQuote';

export type YamlFaultKind =
  | 'colon'
  | 'comment'
  | 'stray-quote'
  | 'unclosed-quote'
  | 'escape'
  | 'indicator'
  | 'unindented'
  | 'indented-key'
  | 'separator'
  | 'odd-space'
  | 'tab'
  | 'not-a-map'
  | 'other';

export interface YamlFault {
  readonly kind: YamlFaultKind;
  readonly span: Span;
  readonly key?: string;
  /** The parser's own words, for a fault with no better explanation. */
  readonly detail?: string;
  /** Makes the entry valid. `isCertain` is false when the author could have meant something else. */
  readonly repair?: { readonly edit: TextEdit; readonly isCertain: boolean };
}

/** One invalid `key: value` entry, cut out of the YAML. */
export interface BrokenEntry {
  readonly key: string;
  /** Everything after the colon, from its first to its last character that is not white space. */
  readonly typed: string;
  readonly start: number;
  /** The key's own indentation. */
  readonly indent: number;
  /** The YAML after the entry. */
  readonly following: string;
}

const INDENTED_KEY =
  /\n([ \t]+)(?:name|description|license|compatibility|metadata|[a-z]+(?:[-_][a-z]+)+):(?=\s)/;
/** An indented line that may be a key or a list item, in any script. */
const MAY_BE_ENTRY = /\n[ \t]*(?:[^\s:：]+(?::\s|:$|：)|- )/;
/** Nothing tells `to #billing` from `#TODO`. Authors also write comments as other languages do. */
const MAY_BE_COMMENT = /(?:^|\s|\S["'])(?:#|\/\/|\/\*|<!--)/;
/** A backslash that may have been meant as an escape. Before any other letter it is part of a path or a pattern. */
const MAY_BE_ESCAPE = /\\(?:[nrtux]|[^\p{L}\p{N}])/u;
/** A block's header, an anchor, a tag or an alias: YAML that went wrong, rather than text. */
const MAY_BE_SYNTAX = /^(?:[>|]|[&!]\S|\*[^\s*]+$)/;
const BLOCK_HEADER = /^[>|][+\-\d]{0,2}[ \t]*\r?\n/;

/** Explains why an entry is invalid, in the terms of what its author was trying to write. */
export function diagnose(entry: BrokenEntry, isValid: (value: string) => boolean): YamlFault | undefined {
  const { key, typed, start, indent, following } = entry;
  const whole = spanAt(start, typed.length);
  const fault = (kind: YamlFaultKind, span: Span, text: string, isCertain: boolean): YamlFault => ({
    kind,
    span,
    key,
    repair: isValid(text) ? { edit: { span: whole, text }, isCertain } : undefined,
  });
  const at = (index: number, length: number): Span => spanAt(start + index, length);

  const unindented = new RegExp(`\\n( {0,${indent}})(?=[^\\s#])`, 'g');
  const indented = typed.replace(unindented, `\n${' '.repeat(indent + 2)}`);
  const firstUnindented = typed.search(unindented);
  // A repair takes all that was typed for the value, which is certain only if no part could be something else.
  const isCertain = firstUnindented < 0 && !MAY_BE_ENTRY.test(typed) && !MAY_BE_COMMENT.test(typed);
  if (firstUnindented >= 0 && (isValid(indented) || !/^["']/.test(typed))) {
    const line = /.*/.exec(typed.slice(firstUnindented + 1))![0];
    const keepsAll =
      isValid(indented) && (BLOCK_HEADER.test(typed) || /^["']/.test(typed) || !/\s#/.test(typed));
    // Only a closing quote shows that the line belongs to the value: `author Jane` may be a field without its colon.
    const isInQuotes = /^["']/.test(typed) && typed.endsWith(typed[0]!);
    return fault(
      'unindented',
      at(firstUnindented + 1, line.length),
      keepsAll ? indented : quoteAsTyped(indented),
      isInQuotes,
    );
  }

  const indentedKey = BLOCK_HEADER.test(typed) ? null : INDENTED_KEY.exec(typed);
  if (indentedKey) {
    const dedented = typed.replaceAll(`\n${indentedKey[1]}`, `\n${' '.repeat(indent)}`);
    return fault('indented-key', at(indentedKey.index + 1, indentedKey[0].length - 2), dedented, false);
  }
  if (BLOCK_HEADER.test(typed)) return undefined;

  const quote = /^["']/.exec(typed)?.[0];
  if (quote) {
    const inner = indented.slice(1, -1);
    const stray = typed.slice(1, -1).search(quote === '"' ? /(?<!\\)"/ : /(?<!')'(?!')/) + 1;
    const isEnclosed = typed.length > 1 && typed.endsWith(quote);
    if (stray === 0 && isEnclosed)
      return fault('escape', whole, quoteAsTyped(inner), isCertain && !MAY_BE_ESCAPE.test(inner));
    // The closing quote may stand on a later line that looks like a field, or be of another kind.
    const mayCloseLater = following.split(quote).length % 2 === 0;
    const isEndCertain = isCertain && !mayCloseLater && (isEnclosed || !/["'”’»][,;]?$/.test(typed));
    if (stray === 0) return fault('unclosed-quote', at(0, 1), indented + quote, isEndCertain);
    // In `"One" and "two"` the second quote closes a word, so the outer quotes are text too.
    const closesWord = /\S/.test(typed[stray - 1]!) && /[\s,.:;]/.test(typed[stray + 1]!);
    // One quote too many, apostrophes within words aside: the first was never closed, or one is an apostrophe after all.
    const isUnpaired = typed.replace(/(?<=\p{L})'(?=\p{L})/gu, '').split(quote).length % 2 === 0;
    const unwrapped = isEnclosed && quote === "'" ? inner : indented.slice(1);
    const meant = isUnpaired ? unwrapped : isEnclosed && !closesWord ? inner : indented;
    const mixesEscapes = quote === '"' ? (meant === inner ? /\\/ : /\\"/).test(meant) : /['\\]'/.test(meant);
    return fault(
      'stray-quote',
      at(stray, 1),
      quoteAsTyped(meant),
      isEndCertain && !isUnpaired && !mixesEscapes,
    );
  }

  const quotedValue = quoteAsTyped(indented);
  if (/^(?:[[\]{},@`*&!%>|]|[-?](?=\s))/.test(typed)) {
    return fault('indicator', at(0, 1), quotedValue, isCertain && !MAY_BE_SYNTAX.test(typed));
  }
  const colon = typed.search(/:(?:\s|$)/);
  const comment = typed.search(/(?<=\s)#/);
  if (colon >= 0 && (comment < 0 || colon < comment))
    return fault('colon', at(colon, 1), quotedValue, isCertain);
  if (comment >= 0)
    return fault('comment', at(comment, /.*/.exec(typed.slice(comment))![0].length), quotedValue, false);
  return undefined;
}
