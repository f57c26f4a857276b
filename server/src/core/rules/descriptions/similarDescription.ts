import { quoted } from '../../text/wording';
import type { Rule } from '../rule';

export const similarDescription: Rule = {
  id: 'similar-description',
  severity: 'info',
  why: 'The model cannot choose between two skills whose descriptions say nearly the same.',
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
    const twin = neighbours.alike.find(({ name }) => name !== skill.name);
    if (!description || !twin) return;
    yield {
      span: description.span,
      message: `This is nearly the description of ${quoted(twin.name)}, so the model cannot tell which to choose. Say what sets this skill apart.`,
    };
  },
};
