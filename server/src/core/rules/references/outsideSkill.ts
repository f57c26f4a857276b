import * as l10n from '@vscode/l10n';
import { formOf, writtenPath, type Mention } from '../../skill/mentions';
import { sentences } from '../../text/sentences';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { byCause, checkedMentions } from './checkedMentions';

export const outsideSkill: Rule = {
  id: 'outside-skill',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'A file outside the folder is lost when the skill is installed or zipped alone (advice). A link to one that is not there is already broken (a warning).',
    ),
  flags: { body: 'Read [the tone guide](../tone.md).', files: { '../tone.md': 'Be brief.' } },
  passes: { body: 'Read [the tone guide](tone.md).', files: { 'tone.md': 'Be brief.' } },
  *check({ skill }) {
    // A plugin is installed whole, so its own variable stays true.
    const outside = checkedMentions(skill).filter(
      ({ state, base }) => state === 'outside' && base !== 'plugin',
    );
    const groups = byCause(outside, ({ target }) => target);
    const existing: Mention[] = [];
    for (const group of groups) {
      const [{ target }] = group;
      if (/\w/.test(target) && skill.stat(target)) {
        existing.push(group[0]);
        continue;
      }
      const link = group.find((mention) => formOf(mention) === 'link' && /\.\w+$/.test(mention.target));
      if (link)
        yield {
          file: link.document.file,
          span: link.span,
          message: l10n.t(
            '{written} lies outside the skill and does not exist. Correct the path, or bundle the file.',
            { written: quoted(writtenPath(link)) },
          ),
        };
    }
    const [first] = existing;
    if (!first) return;
    const path = quoted(writtenPath(first));
    yield {
      file: first.document.file,
      span: first.span,
      severity: 'info',
      message: sentences(
        existing.length > 1
          ? l10n.t('{path} lies outside the skill, like {count} more.', { path, count: existing.length - 1 })
          : l10n.t('{path} lies outside the skill.', { path }),
        l10n.t('It is lost when the skill is installed or zipped alone.'),
      ),
    };
  },
};
