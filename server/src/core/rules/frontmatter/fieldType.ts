import { FIELDS } from '../../agents/fields';
import type { Field } from '../../agents/types';
import { textFix, type Fix } from '../../changes/change';
import { quoteAsTyped } from '../../parse/yamlQuote';
import type { YamlValue } from '../../parse/yamlValue';
import type { Skill } from '../../skill/skill';
import { consequenceOf, readersOf } from '../consequence';
import type { Rule, Severity } from '../rule';
import { QUOTE_VALUE, TYPE_NAMES } from '../yamlWording';
import { lostPart } from './valueCutShort';

const WANTED = {
  string: 'text',
  boolean: 'true or false',
  'string-or-list': 'text or a list of texts',
  map: 'a map of keys',
};
/** Keys that an agent is known to read, but not how. */
const UNTYPED = new Set(['display-name', 'default-enabled', 'fallback']);
const TRUE_WORD = /^(?:true|yes|on|1)$/i;
const BOOLEAN_WORD = /^(?:true|yes|on|1|false|no|off|0)$/i;
/** Plain text to us, but a date or a number to a YAML 1.1 parser. */
const MAY_NOT_BE_TEXT = /^(?:[-+.]?\d[\w:.+ -]*|yes|no|on|off)$/i;

function fits({ type }: Field, value: YamlValue): boolean {
  if (type !== 'string-or-list') return value.type === type;
  return (
    value.type === 'string' || (value.type === 'list' && value.items.every((item) => item.type === 'string'))
  );
}

/** How grave a misfit is when no agent rejects it. Undefined where agents understand it all the same. */
function ownSeverity(field: Field, value: YamlValue): Severity | undefined {
  if (fits(field, value)) return undefined;
  if (value.type === 'null') return field.key === 'compatibility' ? 'error' : undefined;
  if (field.inFormat) return field.key === 'license' ? 'warning' : 'error';
  const isUnderstood =
    field.type === 'boolean'
      ? BOOLEAN_WORD.test(value.text)
      : field.key === 'argument-hint' && value.style === 'flow';
  return isUnderstood ? undefined : 'warning';
}

/** Whether a value was surely typed as text. A list or a map may be read as one by the author's own tools. */
function isMeantAsText({ key }: Field, { style, entries }: YamlValue, typed: string): boolean {
  if (/\n|\s#/.test(typed)) return false;
  if (style === 'flow') return key === 'argument-hint' && !/["']/.test(typed);
  // `Use when: asked` on a line of its own is a map to YAML, but a key has no spaces.
  return style === 'plain' || (style === 'nested' && /\s/.test(entries[0]?.key ?? ''));
}

function remedy(field: Field, value: YamlValue, { main: { file }, frontmatter }: Skill): Fix | undefined {
  const typed = file.slice(value.span);
  if (field.type === 'boolean' && BOOLEAN_WORD.test(value.text)) {
    const text = String(TRUE_WORD.test(value.text));
    return textFix(`Write it as ${text}`, frontmatter.hasCertainBounds, file, { span: value.span, text });
  }
  const isListOfLines = value.type === 'list' && value.style === 'nested';
  if (field.type !== 'string' || value.type === 'null' || value.style === 'alias' || isListOfLines)
    return undefined;
  const isSafe = frontmatter.hasCertainBounds && isMeantAsText(field, value, typed);
  return textFix(QUOTE_VALUE, isSafe, file, { span: value.span, text: quoteAsTyped(typed) });
}

export const fieldType: Rule = {
  id: 'field-type',
  severity: 'error',
  why: 'YAML reads unquoted digits as a number and brackets as a list. A strict agent rejects a skill whose field has the wrong type.',
  flags: { fields: 'argument-hint: [file]' },
  passes: { fields: 'argument-hint: "[file]"' },
  *check(context) {
    const { frontmatter, main } = context.skill;
    for (const entry of frontmatter.entries) {
      const { key, keySpan, value } = entry;
      const field = FIELDS.get(key);
      if (!field || entry.isBroken) continue;
      if (
        fits(field, value) &&
        !(value.type === 'string' && value.style === 'plain' && MAY_NOT_BE_TEXT.test(value.text))
      )
        continue;
      const isEmpty = value.type === 'null';
      if (lostPart(entry, main.file) || (isEmpty && (key === 'name' || key === 'description'))) continue;

      const consequence = consequenceOf(context, (effect) => effect.key === key && effect.cause === 'type');
      const own =
        field.inFormat || (readersOf(context, key).length > 0 && !UNTYPED.has(key))
          ? ownSeverity(field, value)
          : undefined;
      const severity = own === 'error' ? own : (consequence.severity ?? own);
      if (!severity) continue;
      const fix = remedy(field, value, context.skill);
      const actual = fits(field, value)
        ? 'a date or a number'
        : value.type === field.type.slice(-4)
          ? 'a list that holds more than texts'
          : TYPE_NAMES[value.type];
      const what = isEmpty
        ? `"${key}" is empty, and must be ${WANTED[field.type]}.`
        : `"${key}" must be ${WANTED[field.type]}, but YAML reads this as ${actual}.`;
      yield {
        span: isEmpty ? keySpan : value.span,
        severity,
        message: `${what}${consequence.sentence}${fix ? ` ${fix.title}.` : isEmpty ? ' Fill it in or remove it.' : ''}`,
        fixes: fix && [fix],
      };
    }
  },
};
