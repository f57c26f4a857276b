import { relative, resolve } from 'pathe';
import { isInside } from '../text/paths';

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

/** A path as the user would write it: from the project folder, or from `~`. */
export function shortPath(path: string, { home }: Machine, projectFolder?: string): string {
  const isInProject = projectFolder !== undefined && path !== projectFolder && isInside(path, projectFolder);
  if (isInProject && !(isInside(path, home) && isInside(home, projectFolder)))
    return relative(projectFolder, path);
  return isInside(path, home) ? `~${path.slice(home.length)}` : path;
}
