import { basename, dirname } from 'pathe';
import type { Session } from '../session';

/** Where a skill's folder really is, if the folder itself is a symbolic link. */
export function linkTargetOf({ workspace: { fs } }: Session, root: string): string | undefined {
  const real = fs.realPath(root);
  return real === `${fs.realPath(dirname(root))}/${basename(root)}` ? undefined : real;
}
