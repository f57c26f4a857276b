import { resolve } from 'pathe';
import type { HomePath, PersonalRoot } from './discoveryTypes';
import type { BasicProfile } from './profiles';
import { expandHome, type Machine } from '../files/machine';

/** Where a file of the user's lies. A variable that is empty counts as not set. */
export function homePathOf({ path, movedBy }: HomePath, machine: Machine): string {
  const movedTo = movedBy && machine.env[movedBy.variable];
  return movedTo ? resolve(expandHome(movedTo, machine), movedBy.path) : resolve(machine.home, path);
}

export function isDropped({ droppedBy }: PersonalRoot, { env }: Machine): boolean {
  return droppedBy !== undefined && !!env[droppedBy];
}

/** The folders in which an agent looks for the user's own skills, the strongest first. */
export function personalRootsOf(profile: BasicProfile, machine: Machine): string[] {
  const roots = profile.discovery.personalRoots.filter((root) => !isDropped(root, machine));
  return [...new Set(roots.map((root) => homePathOf(root, machine)))];
}
