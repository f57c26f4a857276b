import * as l10n from '@vscode/l10n';
import { measure } from '../../agents/measure';
import { MAX_DESCRIPTION_LENGTH } from '../../skill/name';
import { sentences } from '../../text/sentences';
import { figure } from '../../text/wording';
import { consequenceOf } from '../consequence';
import type { Rule } from '../rule';

const FORMAT_LIMITS = [
  ['description', MAX_DESCRIPTION_LENGTH],
  ['compatibility', 500],
] as const;

export const fieldLength: Rule = {
  id: 'field-length',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'A description has at most 1,024 characters and `compatibility` 500. Some agents count an emoji as two, and Claude Code adds `when_to_use` before it cuts.',
    ),
  flags: { fields: `compatibility: ${'Needs git. '.repeat(50).trim()}` },
  passes: { fields: 'compatibility: Needs git.' },
  *check(context) {
    const { frontmatter } = context.skill;
    for (const [key, max] of FORMAT_LIMITS) {
      const { value } = frontmatter.entry(key) ?? {};
      if (!value) continue;
      const text = value.text.trim();
      if (key === 'compatibility' && value.type === 'string' && !text) {
        yield { span: value.span, message: l10n.t('The compatibility is empty. Fill it in or remove it.') };
      }
      const added = key === 'description' ? (frontmatter.text('when_to_use')?.value ?? '') : '';
      if (value.text.length + added.length <= max) continue;
      const { sentence, severity } = consequenceOf(
        context,
        (effect) => effect.key === key && effect.cause === 'length',
      );
      const length = measure(text, 'code points');
      if (length > max) {
        yield {
          span: value.span,
          message: sentences(
            l10n.t('The {key} has {length} characters, and the limit is {limit}.', {
              key,
              length: figure(length),
              limit: figure(max),
            }),
            sentence,
            l10n.t('Shorten it.'),
          ),
        };
      } else if (severity) {
        const size =
          value.text.length > max
            ? l10n.t('The {key} has {count} characters where an emoji counts as two.', {
                key,
                count: figure(value.text.length),
              })
            : l10n.t('The {key} has {length} characters together with "when_to_use".', {
                key,
                length: figure(text.length + added.length),
              });
        yield { span: value.span, severity, message: sentences(size, sentence, l10n.t('Shorten it.')) };
      }
    }
  },
};
