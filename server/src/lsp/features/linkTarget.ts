import { inRealFolder } from '../../core/files/links';
import type { Workspace } from '../../core/project/workspace';

/** Where a skill's folder really is, if the folder itself is a symbolic link. */
export function linkTargetOf({ fs }: Workspace, root: string): string | undefined {
  const real = fs.realPath(root);
  return real === inRealFolder(fs, root) ? undefined : real;
}
