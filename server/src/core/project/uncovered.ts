import * as l10n from '@vscode/l10n';
import { storedAfter, type EditOperation } from '../changes/change';
import { reversed } from '../changes/readdress';
import { placeAfter, type Move } from '../changes/relocation';
import type { FileSystem } from '../files/fileSystem';
import { gitIgnoresIn, gitIgnoresSkill } from '../files/gitignore';
import type { Skill } from '../skill/skill';
import { isInside } from '../text/paths';
import { quoted } from '../text/wording';
import { beforeMoves } from './beforeMoves';
import type { Workspace } from './workspace';

/** A sentence if moves, even with their sure `edits`, take a file from under Git's ignore rules: a pack would then ship it. */
export function uncoveredBy(
  { fs, machine }: Workspace,
  skill: Skill,
  moves: readonly Move[],
  edits: readonly EditOperation[],
): string[] {
  const place = placeAfter(moves);
  const edited = new Map(edits.map((each) => [place(each.file.path), each]));
  const moved = beforeMoves(fs, reversed(moves));
  const after: FileSystem = {
    ...moved,
    readBytes(path) {
      const edit = edited.get(path);
      return edit ? new TextEncoder().encode(storedAfter(edit)) : moved.readBytes(path);
    },
  };
  const root = place(skill.root);
  const { path: main } = skill.main;
  if (gitIgnoresSkill(fs, machine, skill.root, main) && !gitIgnoresSkill(after, machine, root, main))
    return [l10n.t('Git ignores this skill, but not at its new place, so all of it could be committed.')];
  const wasIgnored = gitIgnoresIn(fs, machine, skill.root, skill.main.path);
  const isIgnored = gitIgnoresIn(after, machine, root, skill.main.path);
  const uncovered = [...skill.files.all].find((path) => {
    const placed = place(skill.pathOf(path));
    const isMoved = placed !== skill.pathOf(path) && isInside(placed, root);
    return isMoved && wasIgnored(path) && !isIgnored(placed.slice(root.length + 1));
  });
  if (uncovered === undefined) return [];
  return [
    l10n.t('Git ignores {path}, but not at its new place, so it could be committed or packed.', {
      path: quoted(uncovered),
    }),
  ];
}
