import * as l10n from '@vscode/l10n';
import { bodyLines as countBodyLines } from '../../skill/cost';
import { sentences } from '../../text/sentences';
import { figure } from '../../text/wording';
import type { Rule } from '../rule';
import { adviceOnSize, extractionFixes } from './oversize';

export const bodyLines: Rule = {
  id: 'body-lines',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'The format advises a body of at most 500 lines, with detail in references that are read only when needed. The frontmatter is not counted.',
    ),
  flags: { body: '- A step.\n'.repeat(501) },
  passes: { body: '- A step.\n'.repeat(400) },
  *check({ skill, settings }) {
    const { file, bodyStart } = skill.main;
    const limit = settings.limits.bodyLines;
    const lines = countBodyLines(skill.main);
    if (lines <= limit) return;
    yield {
      span: file.lines.spanOf(file.lines.lineAt(bodyStart) + limit),
      message: sentences(
        l10n.t('The body has {lines} lines and passes the limit of {limit} here.', {
          lines: figure(lines),
          limit: figure(limit),
        }),
        adviceOnSize(skill, 'lines'),
      ),
      fixes: () => extractionFixes(skill, 'lines'),
    };
  },
};
