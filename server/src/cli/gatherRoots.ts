import { basename, dirname, resolve } from 'pathe';
import { CONFIG_FILE } from '../core/config/schema';
import { listed } from '../core/text/wording';
import { scanForSkills } from '../core/workspace/findSkills';
import type { Workspace } from '../core/workspace/workspace';
import { shownPath, tell } from './command';

/** The folders of the skills that the arguments name or hold, each once. Throws if there is none. */
export function gatherRoots(workspace: Workspace, paths: readonly string[]): string[] {
  const roots = paths.flatMap((argument) => {
    const path = resolve(argument);
    const stat = workspace.fs.stat(path);
    if (!stat) throw new Error(`${argument} does not exist.`);
    const folder = stat.kind === 'folder' ? path : basename(path) === CONFIG_FILE ? dirname(path) : undefined;
    const below = folder === undefined ? [] : rootsBelow(workspace, folder);
    return below.length > 0 ? below : (workspace.rootOf(path) ?? []);
  });
  if (roots.length === 0) {
    const where = paths.length > 3 ? `the ${paths.length} paths given` : listed(paths, 'or');
    throw new Error(
      `No skill was found in ${where}. A skill is a folder with a SKILL.md; folders that .gitignore lists are checked only when named.`,
    );
  }
  if (paths.length === 1) return roots;
  return [...new Map(roots.map((root) => [workspace.fs.realPath(root), root])).values()];
}

function rootsBelow(workspace: Workspace, folder: string): string[] {
  const roots: string[] = [];
  for (const event of scanForSkills(workspace.fs, folder)) {
    if (event.kind === 'skill') roots.push(event.root);
    if (event.kind === 'skipped') tell(`Skipped ${shownPath(event.folder)}: ${event.reason}.`);
  }
  return roots;
}
