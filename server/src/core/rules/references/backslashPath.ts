import * as l10n from '@vscode/l10n';
import { languageOf } from '../../parse/markdown';
import { gradeOf } from '../../skill/grade';
import { usesBackslashes, writtenPath, type Mention } from '../../skill/mentions';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { byCause, checkedMentions } from './checkedMentions';
import { correctSpelling } from './rewrite';

const files = { 'references/tone.md': 'Be brief.' };

/** In a command for Windows, backslashes are right. */
function isForWindows({ document, span, target }: Mention): boolean {
  const block = document.markdown.codeBlockAt(span.start);
  return (
    /\.(?:ps1|bat|cmd|exe)$/i.test(target) ||
    (block !== undefined && /^(?:powershell|pwsh|ps1?|cmd|bat|batch|dos)$/.test(languageOf(block)))
  );
}

export const backslashPath: Rule = {
  id: 'backslash-path',
  subject: 'skill',
  severity: 'warning',
  why: () => l10n.t('A path with backslashes works only on Windows. Forward slashes work everywhere.'),
  flags: { body: 'Read `references\\tone.md`.', files },
  passes: { body: 'Read `references/tone.md`.', files },
  *check({ skill }) {
    const slanted = checkedMentions(skill).filter(
      (mention) =>
        mention.state === 'file' &&
        mention.base !== 'install' &&
        usesBackslashes(mention) &&
        !isForWindows(mention) &&
        gradeOf(mention, skill) !== 'possible',
    );
    for (const group of byCause(slanted, ({ target }) => target)) {
      const [{ document, span }] = group;
      const titles = {
        all: l10n.t('Use forward slashes'),
        certain: l10n.t('Use forward slashes only where it is certain'),
      };
      yield {
        file: document.file,
        span,
        message:
          group.length > 1
            ? l10n.t(
                '{written} has backslashes ({count} mentions), so it is not found on Linux or macOS. Use forward slashes.',
                { written: quoted(writtenPath(group[0])), count: group.length },
              )
            : l10n.t(
                '{written} has backslashes, so it is not found on Linux or macOS. Use forward slashes.',
                { written: quoted(writtenPath(group[0])) },
              ),
        fixes: correctSpelling(titles, skill, group, (mention) => ({
          span: mention.span,
          text: writtenPath(mention).replace(/\\+(?![_*()<>[\] ])/g, '/'),
        })),
      };
    }
  },
};
