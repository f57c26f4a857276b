import * as l10n from '@vscode/l10n';
import { labelsOf, type Profile } from '../../agents/profiles';
import { listed, quoted } from '../../text/wording';
import type { Rule } from '../rule';

const INNER = '---\nname: sample\ndescription: Shows the layout. Use when asked for a sample.\n---\n';

function outcomeOf(refusing: readonly Profile[], loading: readonly Profile[]): string {
  const clauses: string[] = [];
  if (refusing.length > 0)
    clauses.push(l10n.t('{agents} refuses the upload', { agents: labelsOf(refusing) }));
  if (loading.length > 0)
    clauses.push(l10n.t('{agents} will list it as a separate skill', { agents: labelsOf(loading) }));
  return clauses.length > 0 ? listed(clauses) : l10n.t('it does not load as a skill from there');
}

export const nestedSkill: Rule = {
  id: 'nested-skill',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'Some agents load a SKILL.md inside another skill as a skill of its own, and an upload must hold exactly one.',
    ),
  flags: { files: { 'examples/sample/SKILL.md': INNER } },
  passes: { files: { 'examples/sample.md': INNER } },
  *check({ skill, targets }) {
    const [first, ...others] = skill.files.nestedSkills;
    if (first === undefined) return;
    const loading = targets.agents.filter(({ discovery }) => discovery.nestedSkills === true);
    const refusing = targets.agents.filter(({ upload }) => upload?.singleSkillFile);
    const path = quoted(first);
    const fact =
      others.length > 0
        ? l10n.t('{path} is a second SKILL.md inside this skill (one of {count})', {
            path,
            count: others.length + 1,
          })
        : l10n.t('{path} is a second SKILL.md inside this skill', { path });
    const mention = skill.main.mentions.find(({ target }) => target === first);
    yield {
      span: mention?.span ?? skill.main.file.lines.spanOfLineAt(0),
      severity: refusing.length > 0 ? 'error' : loading.length > 0 ? 'warning' : 'info',
      message: l10n.t('{fact}: {outcome}. Rename it, or move it out.', {
        fact,
        outcome: outcomeOf(refusing, loading),
      }),
    };
  },
};
