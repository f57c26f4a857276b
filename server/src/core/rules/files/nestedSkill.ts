import { labelsOf } from '../../agents/profiles';
import { listed, quoted } from '../../text/wording';
import type { Rule } from '../rule';

const INNER = '---\nname: sample\ndescription: Shows the layout. Use when asked for a sample.\n---\n';

export const nestedSkill: Rule = {
  id: 'nested-skill',
  severity: 'error',
  why: 'Some agents load a SKILL.md inside another skill as a skill of its own, and an upload must hold exactly one.',
  flags: { files: { 'examples/sample/SKILL.md': INNER } },
  passes: { files: { 'examples/sample.md': INNER } },
  *check({ skill, targets }) {
    const [first, ...others] = skill.files.nestedSkills;
    if (first === undefined) return;
    const loading = targets.agents.filter(({ discovery }) => discovery.nestedSkills === true);
    const refusing = targets.agents.filter(({ upload }) => upload?.singleSkillFile);
    const outcomes = [
      refusing.length > 0 && `${labelsOf(refusing)} refuses the upload`,
      loading.length > 0 && `${labelsOf(loading)} will list it as a separate skill`,
    ].filter((outcome) => outcome !== false);
    const mention = skill.main.mentions.find(({ target }) => target === first);
    yield {
      span: mention?.span ?? skill.main.file.lines.spanOfLineAt(0),
      severity: refusing.length > 0 ? 'error' : loading.length > 0 ? 'warning' : 'info',
      message: `${quoted(first)} is a second SKILL.md inside this skill${others.length > 0 ? ` (one of ${others.length + 1})` : ''}: ${listed(outcomes) || 'it does not load as a skill from there'}. Rename it, or move it out.`,
    };
  },
};
