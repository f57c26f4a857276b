import * as l10n from '@vscode/l10n';
import { sentences } from '../../text/sentences';
import { consequenceInFile } from '../consequence';
import type { Rule } from '../rule';

export const linkedSkillFile: Rule = {
  id: 'linked-skill-file',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t('Agents follow a link to a skill folder, but not all follow a SKILL.md that is itself a link.'),
  flags: { links: { 'SKILL.md': 'README.md' } },
  passes: { links: { 'SKILL.md': 'README.md' }, agent: 'claude-code' },
  *check(context) {
    const { main, files } = context.skill;
    if (!files.listing.links.has(main.path)) return;
    const { sentence, severity } = consequenceInFile(context, ({ cause }) => cause === 'link');
    if (!severity) return;
    yield {
      span: main.file.lines.spanOfLineAt(0),
      severity,
      message: sentences(
        l10n.t('SKILL.md is a symbolic link.'),
        sentence,
        l10n.t('Link the whole folder instead.'),
      ),
    };
  },
};
