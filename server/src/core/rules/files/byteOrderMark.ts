import * as l10n from '@vscode/l10n';
import { labelsOf } from '../../agents/profiles';
import { spanAt } from '../../text/span';
import type { Rule } from '../rule';

const SOUND = '---\nname: demo\ndescription: Sorts invoices. Use when asked to file them.\n---\n';

export const byteOrderMark: Rule = {
  id: 'byte-order-mark',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'Some Windows editors start a file with an invisible byte order mark. It hides the frontmatter from several agents.',
    ),
  flags: { files: { 'SKILL.md': `\uFEFF${SOUND}` } },
  passes: { files: { 'SKILL.md': SOUND } },
  *check({ skill, targets }) {
    const { file } = skill.main;
    if (!file.hasBom) return;
    const blind = [...targets.agents, ...targets.bystanders].filter(
      ({ parser, documentedOnly }) => !parser.fence.allowsByteOrderMark && !documentedOnly,
    );
    yield {
      span: spanAt(0, Math.min(3, file.lines.spanOf(0).end)),
      severity: blind.some((profile) => targets.agents.includes(profile)) ? 'error' : 'warning',
      message:
        blind.length > 0
          ? l10n.t(
              'An invisible byte order mark (BOM) comes before the frontmatter and hides it from {agents}. Save the file as UTF-8 without BOM.',
              { agents: labelsOf(blind) },
            )
          : l10n.t(
              'An invisible byte order mark (BOM) comes before the frontmatter and hides it from some agents and installers. Save the file as UTF-8 without BOM.',
            ),
      fixes: [
        {
          title: l10n.t('Remove the byte order mark'),
          isSafe: true,
          change: () => [{ kind: 'recode', file, stored: file.text }],
        },
      ],
    };
  },
};
