import * as l10n from '@vscode/l10n';
import type { Fix } from '../../changes/change';
import { moveFile } from '../../changes/moveFile';
import { placeAfter, Relocation } from '../../changes/relocation';
import { brokenTies } from '../../changes/brokenTies';
import { isMarkdown, isSample } from '../../skill/fileKinds';
import type { Skill } from '../../skill/skill';
import { baseNameOf, folderOf } from '../../text/paths';
import { sentences } from '../../text/sentences';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { byCause, checkedMentions } from './checkedMentions';

const MAX_SUBFOLDERS = 3;

function isDocument(path: string): boolean {
  return isMarkdown(path) && !isSample(path) && !path.startsWith('scripts/');
}

function flattenFix(skill: Skill, path: string): Fix[] {
  const [top, ...rest] = path.split('/');
  const isNameFree = skill.files.named(baseNameOf(path)).length === 1;
  const flat = `${top}/${isNameFree ? baseNameOf(path) : rest.join('-')}`;
  const move = { from: skill.pathOf(path), to: skill.pathOf(flat) };
  // Advice on the layout is not worth a broken script.
  if (brokenTies(new Relocation(skill, placeAfter([move]))).length > 0) return [];
  return [
    {
      title: l10n.t('Move it to "{path}"', { path: flat }),
      isSafe: false,
      change: () => moveFile(skill, path, flat),
    },
  ];
}

export const nestedPath: Rule = {
  id: 'nested-path',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'The format keeps references one level deep: `references/api.md`, not `references/v2/api.md`. For scripts and assets it is only advice. Each folder is reported once.',
    ),
  flags: { body: 'Read `references/v2/api.md`.', files: { 'references/v2/api.md': 'The API.' } },
  passes: { body: 'Read `references/api-v2.md`.', files: { 'references/api-v2.md': 'The API.' } },
  *check({ skill }) {
    const nested = checkedMentions(skill).filter(
      ({ state, target, base, document }) =>
        state === 'file' &&
        base !== 'name' &&
        target !== document.path &&
        folderOf(target).includes('/') &&
        !skill.files.belongsToNestedSkill(target),
    );
    const folderAt = (path: string, depth: number): string => path.split('/', depth).join('/');
    const subfolders = new Set(
      nested.filter(({ target }) => isDocument(target)).map(({ target }) => folderAt(target, 2)),
    );
    // Many subfolders are one decision about the layout.
    const reportedFolderOf = (path: string): string =>
      folderAt(path, isDocument(path) && subfolders.size <= MAX_SUBFOLDERS ? 2 : 1);
    for (const group of byCause(
      nested,
      ({ target }) => `${isDocument(target)} ${reportedFolderOf(target)}`,
    )) {
      const [{ document, span, target }] = group;
      const others = new Set(group.map((mention) => mention.target)).size - 1;
      yield {
        file: document.file,
        span,
        severity: isDocument(target) ? 'warning' : 'info',
        message: sentences(
          others > 0
            ? l10n.t('{path} is more than one folder deep, like {count} more in "{folder}/".', {
                path: quoted(target),
                count: others,
                folder: reportedFolderOf(target),
              })
            : l10n.t('{path} is more than one folder deep.', { path: quoted(target) }),
          l10n.t('The format keeps files one level below SKILL.md.'),
        ),
        fixes: () => flattenFix(skill, target),
      };
    }
  },
};
