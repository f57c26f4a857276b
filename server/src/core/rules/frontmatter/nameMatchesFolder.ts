import * as l10n from '@vscode/l10n';
import { labelsOf } from '../../agents/profiles';
import { nameFault, sameName } from '../../skill/name';
import { sentences } from '../../text/sentences';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { renameFix } from './nameFormat';

export const nameMatchesFolder: Rule = {
  id: 'name-matches-folder',
  subject: 'skill',
  severity: 'error',
  why: () => l10n.t('Some agents know a skill by its folder and others by its name, so the two must agree.'),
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
      ? l10n.t('In {agents} the skill goes by its folder, elsewhere by its name.', { agents: byFolder })
      : l10n.t('Some agents go by one and some by the other.');
    yield {
      span: name.span,
      message: sentences(
        l10n.t('The name is {name} but the folder is {folder}.', {
          name: quoted(name.value),
          folder: quoted(skill.folderName),
        }),
        outcome,
        l10n.t('Make them the same.'),
      ),
      fixes: [skill.folderName, name.value]
        .filter((each) => !nameFault(each))
        .map((each) => renameFix(skill, each)),
    };
  },
};
