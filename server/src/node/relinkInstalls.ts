import { lstatSync, readlinkSync, unlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve } from 'pathe';
import { OTHER_PROFILES, PROFILES } from '../core/agents/profiles';
import type { Move } from '../core/changes/relocation';
import type { Workspace } from '../core/workspace/workspace';
import { writeChange } from './writeChange';

/**
 * A skill is often installed for other agents by links in their skills folders. After its folder has moved, this
 * replaces each link that the move broke, and returns the new ones. A WorkspaceEdit cannot do that.
 */
export function relinkInstalls(workspace: Workspace, { from, to }: Move): string[] {
  const { fs, home } = workspace;
  if (workspace.rootOf(to) !== to) return [];
  const project = workspace.projectOf(dirname(from));
  const folders = [...PROFILES, ...OTHER_PROFILES].flatMap(({ discovery }) => [
    ...discovery.projectRoots.map((root) => resolve(project, root)),
    ...discovery.personalRoots.map(({ path }) => resolve(home, path)),
  ]);
  const inRealFolder = (path: string): string => `${fs.realPath(dirname(path))}/${basename(path)}`;
  const links: string[] = [];
  for (const folder of new Set(folders.flatMap((each) => fs.realPath(each) ?? []))) {
    const old = `${folder}/${basename(from)}`;
    if (!lstatSync(old, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const written = readlinkSync(old);
    if (inRealFolder(resolve(folder, written)) !== inRealFolder(from)) continue;
    const path = `${folder}/${basename(to)}`;
    const target = isAbsolute(written) ? to : relative(folder, inRealFolder(to));
    // The old link goes last where it can, so that it stays if its new name is taken.
    if (path === old) unlinkSync(old);
    writeChange([{ kind: 'link', path, target }]);
    if (path !== old) unlinkSync(old);
    links.push(path);
  }
  return links;
}
