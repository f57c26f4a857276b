import { isHousekeeping } from '../../skill/fileKinds';
import { writtenPath, type Mention } from '../../skill/mentions';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { alsoElsewhere, byCause, checkedMentions, pointAt } from './checkedMentions';

const files = { 'references/tone.md': 'Be brief.' };

/** A bare `Readme.md` or `Assets/` may well be the user's own. */
function isAboutOwnFile(mention: Mention, mainPath: string): boolean {
  const { link, target } = mention;
  return link !== undefined || (target !== mainPath && !isHousekeeping(target) && /\/.|\.md$/.test(target));
}

export const pathCase: Rule = {
  id: 'path-case',
  severity: 'warning',
  why: 'A path in the wrong letter case works on Windows and macOS, and fails on Linux, where agents often run.',
  flags: { body: 'Read [the tone guide](references/Tone.md).', files },
  passes: { body: 'Read [the tone guide](references/tone.md).', files },
  *check({ skill }) {
    const miscased = checkedMentions(skill).filter(
      (mention) => mention.state === 'wrong-case' && isAboutOwnFile(mention, skill.main.path),
    );
    for (const group of byCause(miscased, ({ target }) => target)) {
      const [{ document, span, target }] = group;
      const isSafe = group.every(({ link }) => link) || target.includes('/');
      yield {
        file: document.file,
        span,
        message: `${quoted(writtenPath(group[0]))} is spelt ${quoted(target)} on disk${alsoElsewhere(group)}, so it is not found on Linux. Match the letter case.`,
        fixes: [pointAt(skill, group, target, isSafe)],
      };
    }
  },
};
