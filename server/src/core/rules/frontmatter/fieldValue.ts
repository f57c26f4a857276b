import * as l10n from '@vscode/l10n';
import { FIELDS } from '../../agents/fields';
import { labelsOf } from '../../agents/profiles';
import { textFix } from '../../changes/change';
import { closest } from '../../text/similar';
import { alternatives, quoted } from '../../text/wording';
import { readersOf } from '../consequence';
import type { Rule } from '../rule';

export const fieldValue: Rule = {
  id: 'field-value',
  subject: 'skill',
  severity: 'warning',
  why: () => l10n.t('Some fields take one of a few words. Agents give no message for any other.'),
  flags: { fields: 'effort: huge' },
  passes: { fields: 'effort: high' },
  *check(context) {
    const { frontmatter, main } = context.skill;
    for (const { key, value, isBroken } of frontmatter.entries) {
      const field = FIELDS.get(key);
      if (!field?.closed || field.type !== 'string' || value.type !== 'string' || isBroken) continue;
      const words = field.values?.map((each) => each.value) ?? [];
      const readers = readersOf(context, key);
      if (words.includes(value.text) || readers.length === 0) continue;
      const meant = closest(value.text, words);
      yield {
        span: value.span,
        message: l10n.t('{text} is not a value of "{key}" in {agents}. Use {words}, or remove the key.', {
          text: quoted(value.text),
          key,
          agents: labelsOf(readers),
          words: alternatives(words),
        }),
        fixes: (meant ? [meant] : words).map((text) =>
          textFix(l10n.t('Change it to "{text}"', { text }), false, main.file, { span: value.span, text }),
        ),
      };
    }
  },
};
