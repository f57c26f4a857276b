import * as l10n from '@vscode/l10n';
import { basename, dirname, resolve } from 'pathe';
import { CONFIG_FILE } from '../core/config/schema';
import { alternatives } from '../core/text/wording';
import { describeSkipped, Scanner } from '../core/project/scan';
import type { Workspace } from '../core/project/workspace';
import { shownPath, tell } from './command';
import { Progress } from './progress';

/**
 * The folders of the skills that the arguments name or hold, each once. Throws if there is none,
 * except under pre-commit, which passes whatever was staged and sets PRE_COMMIT.
 */
export function gatherRoots(workspace: Workspace, paths: readonly string[]): string[] {
  const roots = paths.flatMap((argument) => {
    const path = resolve(argument);
    const stat = workspace.fs.stat(path);
    if (!stat) throw new Error(l10n.t('{path} does not exist.', { path: argument }));
    const folder = stat.kind === 'folder' ? path : basename(path) === CONFIG_FILE ? dirname(path) : undefined;
    const below = folder === undefined ? [] : rootsBelow(workspace, folder);
    return below.length > 0 ? below : (workspace.rootOf(path) ?? []);
  });
  const isStagedFiles = (): boolean =>
    process.env.PRE_COMMIT === '1' &&
    paths.every((path) => workspace.fs.stat(resolve(path))?.kind === 'file');
  if (roots.length === 0 && !isStagedFiles()) {
    const hint = l10n.t(
      'A skill is a folder with a SKILL.md; folders that .gitignore lists are checked only when named.',
    );
    throw new Error(`${noneFoundIn(paths)} ${hint}`);
  }
  if (paths.length === 1) return roots;
  const byRealPath = new Map<string | undefined, string>();
  for (const root of roots) {
    const real = workspace.fs.realPath(root);
    // An annotation needs the path that Git knows, not one through a link.
    if (real === root || !byRealPath.has(real)) byRealPath.set(real, root);
  }
  return [...byRealPath.values()];
}

function noneFoundIn(paths: readonly string[]): string {
  if (paths.length > 3)
    return l10n.t('No skill was found in the {count} paths given.', { count: paths.length });
  const places = alternatives(paths.map((path) => (path === '.' ? l10n.t('the working folder') : path)));
  return l10n.t('No skill was found in {places}.', { places });
}

function rootsBelow(workspace: Workspace, folder: string): readonly string[] {
  const progress = new Progress('searching');
  const steps = new Scanner(workspace.fs, folder).scan();
  let step = steps.next();
  for (; !step.done; step = steps.next()) progress.step();
  progress.end();
  for (const skipped of step.value.skipped) tell(describeSkipped(skipped, shownPath(skipped.folder)));
  return step.value.roots;
}
