import { labelsOf } from '../../agents/profiles';
import { nameFault, sameName } from '../../skill/name';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { renameFix } from './nameFormat';

export const nameMatchesFolder: Rule = {
  id: 'name-matches-folder',
  severity: 'error',
  why: 'Some agents know a skill by its folder and others by its name, so the two must agree.',
  flags: { fields: 'name: invoices' },
  passes: { fields: 'name: demo' },
  *check({ skill, targets }) {
    const name = skill.frontmatter.text('name');
    if (
      !name ||
      sameName(name.value, skill.folderName) ||
      nameFault(name.value) ||
      skill.frontmatter.entry('name')?.isBroken
    )
      return;
    const byFolder = labelsOf(targets.agents.filter(({ identity }) => identity === 'folder'));
    const outcome = byFolder
      ? `In ${byFolder} the skill goes by its folder, elsewhere by its name.`
      : 'Some agents go by one and some by the other.';
    yield {
      span: name.span,
      message: `The name is ${quoted(name.value)} but the folder is ${quoted(skill.folderName)}. ${outcome} Make them the same.`,
      fixes: [skill.folderName, name.value]
        .filter((each) => !nameFault(each))
        .map((each) => renameFix(skill, each)),
    };
  },
};
