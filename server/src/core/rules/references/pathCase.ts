import { respell } from '../../changes/respell';
import { gradeOf } from '../../skill/grade';
import { writtenPath } from '../../skill/mentions';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { alsoElsewhere, byCause, checkedMentions } from './checkedMentions';
import { correctSpelling } from './rewrite';

const files = { 'references/tone.md': 'Be brief.' };

export const pathCase: Rule = {
  id: 'path-case',
  severity: 'warning',
  why: 'A path in the wrong letter case works on Windows and macOS, and fails on Linux, where agents often run.',
  flags: { body: 'Read [the tone guide](references/Tone.md).', files },
  passes: { body: 'Read [the tone guide](references/tone.md).', files },
  *check({ skill }) {
    const miscased = checkedMentions(skill).filter(
      (mention) => mention.state === 'wrong-case' && gradeOf(mention, skill) !== 'possible',
    );
    for (const group of byCause(miscased, ({ target }) => target)) {
      const [{ document, span, target }] = group;
      yield {
        file: document.file,
        span,
        message: `${quoted(writtenPath(group[0]))} is spelt ${quoted(target)} on disk${alsoElsewhere(group)}, so it is not found on Linux. Match the letter case.`,
        fixes: correctSpelling(`Change the path to "${target}"`, skill, group, (mention) =>
          respell(mention, skill, target),
        ),
      };
    }
  },
};
