import * as l10n from '@vscode/l10n';
import { yamlLimitLabel } from '../../parse/yamlBounds';
import { LIMITS } from '../../text/limits';
import { spanAt } from '../../text/span';
import { figure } from '../../text/wording';
import type { Rule } from '../rule';

export const tooLargeToCheck: Rule = {
  id: 'too-large-to-check',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      "Past one of Skillwright's limits on frontmatter or on files, that part of the skill is not read.",
    ),
  flags: { fields: `metadata: ${'['.repeat(45)}` },
  passes: {},
  *check({ skill }) {
    const span = skill.main.file.lines.spanOfLineAt(0);
    const { exceededLimit } = skill.frontmatter;
    if (exceededLimit)
      yield {
        span,
        message: l10n.t('The frontmatter has more than {limit}, so it was not checked.', {
          limit: yamlLimitLabel(exceededLimit),
        }),
      };
    if (skill.files.listing.isCutShort) {
      yield {
        span: spanAt(0),
        severity: 'warning',
        message: l10n.t(
          'This skill has more than {files} files, or folders more than {depth} deep. The rest were not listed.',
          { files: figure(LIMITS.filesPerSkill), depth: LIMITS.scanDepth },
        ),
      };
    }
  },
};
