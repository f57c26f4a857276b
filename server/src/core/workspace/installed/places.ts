import { relative, resolve } from 'pathe';
import type { HomePath, PersonalRoot } from '../../agents/discoveryTypes';
import type { BasicProfile } from '../../agents/profiles';
import { isInside } from '../../skill/fileKinds';

/** What decides where agents keep a user's files. */
export interface Machine {
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  platform: string;
}

/** A path as a user writes it in a setting or a variable, made absolute. */
export function expandHome(path: string, { home }: Machine, base = home): string {
  return resolve(
    base,
    path.replace(/^~(?=$|[\\/])/, () => home),
  );
}

/** Where a file of the user's lies. A variable that is empty counts as not set. */
export function placeOf({ path, movedBy }: HomePath, machine: Machine): string {
  const movedTo = movedBy && machine.env[movedBy.variable];
  return movedTo ? resolve(expandHome(movedTo, machine), movedBy.path) : resolve(machine.home, path);
}

export function isDropped({ droppedBy }: PersonalRoot, { env }: Machine): boolean {
  return droppedBy !== undefined && !!env[droppedBy];
}

/** The folders in which an agent looks for the user's own skills, the strongest first. */
export function personalRootsOf(profile: BasicProfile, machine: Machine): string[] {
  const roots = profile.discovery.personalRoots.filter((root) => !isDropped(root, machine));
  return [...new Set(roots.map((root) => placeOf(root, machine)))];
}

/** A path as the user would write it: from the project folder, or from `~`. */
export function shortPath(path: string, { home }: Machine, projectFolder?: string): string {
  const isInProject = projectFolder !== undefined && path !== projectFolder && isInside(path, projectFolder);
  if (isInProject && !(isInside(path, home) && isInside(home, projectFolder)))
    return relative(projectFolder, path);
  return isInside(path, home) ? `~${path.slice(home.length)}` : path;
}
