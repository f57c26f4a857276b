import * as l10n from '@vscode/l10n';
import { respell } from '../../changes/respell';
import { gradeOf } from '../../skill/grade';
import { writtenPath } from '../../skill/mentions';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { byCause, checkedMentions } from './checkedMentions';
import { correctSpelling } from './rewrite';

const files = { 'references/tone.md': 'Be brief.' };

export const pathCase: Rule = {
  id: 'path-case',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'A path in the wrong letter case works on Windows and macOS, and fails on Linux, where agents often run.',
    ),
  flags: { body: 'Read [the tone guide](references/Tone.md).', files },
  passes: { body: 'Read [the tone guide](references/tone.md).', files },
  *check({ skill }) {
    const miscased = checkedMentions(skill).filter(
      (mention) => mention.state === 'wrong-case' && gradeOf(mention, skill) !== 'possible',
    );
    for (const group of byCause(miscased, ({ target }) => target)) {
      const [{ document, span, target }] = group;
      const titles = {
        all: l10n.t('Change the path to "{path}"', { path: target }),
        certain: l10n.t('Change the path to "{path}" only where it is certain', { path: target }),
      };
      yield {
        file: document.file,
        span,
        message:
          group.length > 1
            ? l10n.t(
                '{written} is spelt {path} on disk ({count} mentions), so it is not found on Linux. Match the letter case.',
                { written: quoted(writtenPath(group[0])), path: quoted(target), count: group.length },
              )
            : l10n.t(
                '{written} is spelt {path} on disk, so it is not found on Linux. Match the letter case.',
                { written: quoted(writtenPath(group[0])), path: quoted(target) },
              ),
        fixes: correctSpelling(titles, skill, group, (mention) => respell(mention, skill, target)),
      };
    }
  },
};
