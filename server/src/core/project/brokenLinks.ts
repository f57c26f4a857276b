import * as l10n from '@vscode/l10n';
import { dirname, resolve } from 'pathe';
import { placeAfter, type Move } from '../changes/relocation';
import type { FileSystem } from '../files/fileSystem';
import type { Skill } from '../skill/skill';
import { quoted } from '../text/wording';

/** A sentence for each of a skill's symbolic links that moves would part from its target. */
export function brokenLinks(fs: FileSystem, skill: Skill, moves: readonly Move[]): string[] {
  // Moving a link to the skill moves nothing in it.
  const place = placeAfter(moves.filter(({ from }) => from !== skill.root || !fs.linkTarget?.(from)));
  return [...skill.files.listing.links].flatMap((path) => {
    const link = skill.pathOf(path);
    const target = fs.linkTarget?.(link);
    if (target === undefined) return [];
    if (resolve(dirname(place(link)), target) === place(resolve(dirname(link), target))) return [];
    return l10n.t('{path} is a link to {target}, and will no longer lead there after the move.', {
      path: quoted(path),
      target: quoted(target),
    });
  });
}
