import { formOf, writtenPath } from '../../skill/mentions';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { byCause, checkedMentions } from './checkedMentions';

export const outsideSkill: Rule = {
  id: 'outside-skill',
  severity: 'warning',
  why: 'A file outside the folder is lost when the skill is installed or zipped alone (advice). A link to one that is not there is already broken (a warning).',
  flags: { body: 'Read [the tone guide](../tone.md).', files: { '../tone.md': 'Be brief.' } },
  passes: { body: 'Read [the tone guide](tone.md).', files: { 'tone.md': 'Be brief.' } },
  *check({ skill }) {
    // A plugin is installed whole, so its own variable stays true.
    const outside = checkedMentions(skill).filter(
      ({ state, base }) => state === 'outside' && base !== 'plugin',
    );
    const groups = byCause(outside, ({ target }) => target);
    const existing = groups.filter(([{ target }]) => /\w/.test(target) && skill.stat(target));
    for (const group of groups) {
      const link = existing.includes(group)
        ? undefined
        : group.find((mention) => formOf(mention) === 'link' && /\.\w+$/.test(mention.target));
      if (link)
        yield {
          file: link.document.file,
          span: link.span,
          message: `${quoted(writtenPath(link))} lies outside the skill and does not exist. Correct the path, or bundle the file.`,
        };
    }
    const first = existing[0]?.[0];
    if (!first) return;
    yield {
      file: first.document.file,
      span: first.span,
      severity: 'info',
      message: `${quoted(writtenPath(first))} lies outside the skill${existing.length > 1 ? `, like ${existing.length - 1} more` : ''}. It is lost when the skill is installed or zipped alone.`,
    };
  },
};
