import * as l10n from '@vscode/l10n';
import type { SkillSummary } from '../../skill/neighbours';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';

type Described = Pick<SkillSummary, 'name' | 'description'>;

/** Sibling skills share a template and differ in the one word that matters, such as "AWS" and "Azure". It is in the name too. */
function setsApart(one: Described, other: Described): boolean {
  const own = one.description.toLowerCase();
  const others = other.description.toLowerCase();
  return one.name.split('-').some((word) => word.length > 2 && own.includes(word) && !others.includes(word));
}

export const similarDescription: Rule = {
  id: 'similar-description',
  subject: 'skill',
  severity: 'info',
  why: () => l10n.t('The model cannot choose between two skills whose descriptions say nearly the same.'),
  flags: {
    files: {
      '../other/SKILL.md':
        '---\nname: other\ndescription: Sorts invoices. Use when asked to file them.\n---\n',
    },
  },
  passes: {
    files: {
      '../other/SKILL.md': '---\nname: other\ndescription: Prints labels. Use when asked for one.\n---\n',
    },
  },
  *check({ skill, neighbours }) {
    const description = skill.frontmatter.text('description');
    const twin = neighbours.alike.find(
      (other) => other.name !== skill.name && !setsApart(skill, other) && !setsApart(other, skill),
    );
    if (!description || !twin) return;
    yield {
      span: description.span,
      message: l10n.t(
        'This is nearly the description of {name}, so the model cannot tell which to choose. Say what sets this skill apart.',
        { name: quoted(twin.name) },
      ),
    };
  },
};
