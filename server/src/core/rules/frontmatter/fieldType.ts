import * as l10n from '@vscode/l10n';
import { FIELDS } from '../../agents/fields';
import type { Field } from '../../agents/types';
import { textFix, type Fix } from '../../changes/change';
import { isBooleanWord, isTrueWord } from '../../parse/booleanWords';
import { quoteAsTyped } from '../../parse/yamlQuote';
import type { YamlValue } from '../../parse/yamlValue';
import type { Skill } from '../../skill/skill';
import { sentences, withFullStop } from '../../text/sentences';
import { consequenceOf, readersOf } from '../consequence';
import type { Rule, Severity } from '../rule';
import { quoteValueTitle, typeLabel } from '../yamlWording';
import { lostPart } from './valueCutShort';

/** Keys that an agent is known to read, but not how. */
const UNTYPED = new Set(['display-name', 'default-enabled', 'fallback']);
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
      ? isBooleanWord(value.text)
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
  if (field.type === 'boolean' && isBooleanWord(value.text)) {
    const text = String(isTrueWord(value.text));
    return textFix(l10n.t('Write it as {text}', { text }), frontmatter.hasCertainBounds, file, {
      span: value.span,
      text,
    });
  }
  const isListOfLines = value.type === 'list' && value.style === 'nested';
  if (field.type !== 'string' || value.type === 'null' || value.style === 'alias' || isListOfLines)
    return undefined;
  const isSafe = frontmatter.hasCertainBounds && isMeantAsText(field, value, typed);
  return textFix(quoteValueTitle(), isSafe, file, { span: value.span, text: quoteAsTyped(typed) });
}

function describeMisfit(field: Field, value: YamlValue): string {
  const { key, type } = field;
  const wanted = type === 'string-or-list' ? l10n.t('text or a list of texts') : typeLabel(type);
  if (value.type === 'null') return l10n.t('"{key}" is empty, and must be {wanted}.', { key, wanted });
  let actual = typeLabel(value.type);
  if (fits(field, value)) actual = l10n.t('a date or a number');
  else if (type === 'string-or-list' && value.type === 'list')
    actual = l10n.t('a list that holds more than texts');
  return l10n.t('"{key}" must be {wanted}, but YAML reads this as {actual}.', { key, wanted, actual });
}

export const fieldType: Rule = {
  id: 'field-type',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'YAML reads unquoted digits as a number and brackets as a list. A strict agent rejects a skill whose field has the wrong type.',
    ),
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
      const advice = fix ? withFullStop(fix.title) : isEmpty && l10n.t('Fill it in or remove it.');
      yield {
        span: isEmpty ? keySpan : value.span,
        severity,
        message: sentences(describeMisfit(field, value), consequence.sentence, advice),
        fixes: fix && [fix],
      };
    }
  },
};
