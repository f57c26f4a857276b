import * as l10n from '@vscode/l10n';
import { moveFile } from '../../changes/moveFile';
import { SKILL_FILE } from '../../skill/folder';
import type { Rule } from '../rule';

export const skillFileName: Rule = {
  id: 'skill-file-name',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'Agents look for exactly SKILL.md. Another spelling may work on a disk that ignores case, and is not found on Linux.',
    ),
  flags: {
    files: {
      'skill.md': '---\nname: demo\ndescription: Sorts invoices. Use when asked to file them.\n---\n',
    },
  },
  passes: {},
  *check({ skill }) {
    const { path, file } = skill.main;
    if (path === SKILL_FILE) return;
    yield {
      span: file.lines.spanOfLineAt(0),
      message: l10n.t(
        'The file is named "{path}", so agents do not find it on a case-sensitive disk. Rename it to {name}.',
        { path, name: SKILL_FILE },
      ),
      fixes: [
        {
          title: l10n.t('Rename the file to {name}', { name: SKILL_FILE }),
          isSafe: false,
          change: () => moveFile(skill, path, SKILL_FILE),
        },
      ],
    };
  },
};
