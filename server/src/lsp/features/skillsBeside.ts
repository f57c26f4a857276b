import { basename, dirname } from 'pathe';
import type { Skill } from '../../core/skill/skill';
import type { Session } from '../session';

/** Where a skill's folder really is, if the folder itself is a symbolic link. */
export function linkTargetOf({ workspace: { fs } }: Session, root: string): string | undefined {
  const real = fs.realPath(root);
  return real === `${fs.realPath(dirname(root))}/${basename(root)}` ? undefined : real;
}

/**
 * The workspace's other skills, which may hold paths into these. One that is known by several paths is taken
 * once, or its files would be edited twice.
 */
export function skillsBeside(session: Session, owners: readonly Skill[]): Skill[] {
  const { workspace, knownRoots } = session;
  const realOf = (root: string): string => workspace.fs.realPath(root) ?? root;
  const seen = new Set(owners.map(({ root }) => realOf(root)));
  // Behind a linked skills folder, siblings are taken by the same way in, so that `../name` leads to an owner.
  const waysIn = new Map(owners.map(({ root }) => [realOf(dirname(root)), dirname(root)]));
  return [...knownRoots].flatMap((root) => {
    const real = realOf(root);
    if (seen.size === seen.add(real).size) return [];
    const wayIn = waysIn.get(dirname(real));
    return workspace.skillAt(wayIn ? `${wayIn}/${basename(real)}` : root) ?? [];
  });
}
