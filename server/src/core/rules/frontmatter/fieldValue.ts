import { FIELDS } from '../../agents/fields';
import { labelsOf } from '../../agents/profiles';
import { textFix } from '../../changes/change';
import { closest } from '../../text/similar';
import { alternatives, quoted } from '../../text/wording';
import { readersOf } from '../consequence';
import type { Rule } from '../rule';

export const fieldValue: Rule = {
  id: 'field-value',
  severity: 'warning',
  why: 'Some fields take one of a few words. Agents give no message for any other.',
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
        message: `${quoted(value.text)} is not a value of "${key}" in ${labelsOf(readers)}. Use ${alternatives(words)}, or remove the key.`,
        fixes: (meant ? [meant] : words).map((text) =>
          textFix(`Change it to "${text}"`, false, main.file, { span: value.span, text }),
        ),
      };
    }
  },
};
