import { basename, dirname } from 'pathe';
import { Refusal } from '../../changes/change';
import { isInside } from '../../skill/fileKinds';
import type { FileSystem } from '../fileSystem';
import { realPathToBe } from '../placements';
import { isManaged, type InstalledSkill, type Inventory } from './inventory';
import { placeText } from './rows';

/** A folder or a link on disk, with no link among its parents. */
export interface Removable {
  readonly path: string;
  readonly place: string;
}

export interface Removal {
  /** The real folder. Absent where it is or holds a project, a home or a managed skill, so that only its links can go. */
  readonly folder?: Removable;
  /** The links that lead to it. */
  readonly links: readonly Removable[];
  /** How many other skills lie inside the folder. */
  readonly skillsInside: number;
}

/** What moving a skill to the trash could take. */
export function removalOf(fs: FileSystem, inventory: Inventory, skill: InstalledSkill): Removal {
  if (isManaged(skill))
    throw new Refusal(
      'This skill belongs to a plugin, an agent or an administrator. Remove it where it was installed.',
    );
  const { real } = skill;
  const removable = (path: string): Removable => ({ path, place: placeText(inventory, path) });
  // A path through a linked parent is no link itself: removing it would remove the real folder.
  const entries = skill.places.map(({ path }) => `${realPathToBe(fs, dirname(path))}/${basename(path)}`);
  const links = [...new Set(entries)].filter((path) => !isInside(path, real));
  const { projectFolders, machine } = inventory.viewpoint;
  const inside = [...inventory.skills.values()].filter(
    (other) => other !== skill && isInside(other.real, real),
  );
  const isPrecious =
    inside.some(isManaged) ||
    [...projectFolders, machine.home].some((folder) => isInside(realPathToBe(fs, folder), real));
  if (isPrecious && links.length === 0)
    throw new Refusal(
      "This skill's folder holds a whole workspace, your home or skills that an agent manages, so it is not removed from here.",
    );
  return {
    folder: isPrecious ? undefined : removable(real),
    links: links.map(removable),
    skillsInside: inside.length,
  };
}
