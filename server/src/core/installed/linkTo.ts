import { dirname, relative } from 'pathe';
import type { Operation } from '../changes/change';
import type { FileSystem } from '../files/fileSystem';
import { realPathToBe } from '../files/links';
import { isInside } from '../text/paths';

/** Within a project the link is relative, so that it holds in every clone. */
export function linkTo(fs: FileSystem, path: string, real: string, projectFolder?: string): Operation {
  const parent = realPathToBe(fs, dirname(path));
  const project = projectFolder && fs.realPath(projectFolder);
  const isWithinProject = project && isInside(real, project) && isInside(parent, project);
  return { kind: 'link', path, target: isWithinProject ? relative(parent, real) : real };
}
