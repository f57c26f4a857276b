import * as l10n from '@vscode/l10n';
import { relative } from 'pathe';
import { agentRootOf } from '../../agents/folders';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';

export const duplicateName: Rule = {
  id: 'duplicate-name',
  subject: 'skill',
  severity: 'info',
  why: () =>
    l10n.t(
      'Of two skills with one name, most agents keep only one. Copies of one skill for different agents are not reported.',
    ),
  flags: {
    files: {
      '../old/demo/SKILL.md': '---\nname: demo\ndescription: Prints labels. Use when asked for one.\n---\n',
    },
  },
  passes: {
    files: {
      '../labels/SKILL.md': '---\nname: labels\ndescription: Prints labels. Use when asked for one.\n---\n',
    },
  },
  *check({ skill, neighbours }) {
    const name = skill.frontmatter.text('name');
    const twin = neighbours.sameName.find(
      ({ root, description }) =>
        description !== skill.description || agentRootOf(root)?.name === agentRootOf(skill.root)?.name,
    );
    if (!name || !twin) return;
    yield {
      span: name.span,
      message: l10n.t(
        '{path} has the same name. Where both are installed, most agents keep only one. Rename one of them.',
        { path: quoted(relative(twin.project, twin.root) || '.', 120) },
      ),
    };
  },
};
