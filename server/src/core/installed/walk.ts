import * as l10n from '@vscode/l10n';
import { dirname } from 'pathe';
import { LIMITS } from '../text/limits';
import { mainNameAmong, SKILL_FILE } from '../skill/folder';
import { figure } from '../text/wording';
import { entriesOf, NEVER_ENTERED } from '../files/entries';
import type { FileSystem } from '../files/fileSystem';
import { troubleAt, type Trouble } from './trouble';

/** One way to a skill from a root. Which agents take it is decided later. */
export interface Route {
  readonly path: string;
  readonly real: string;
  /** The folders from the root down to the skill's own. */
  readonly steps: readonly string[];
  readonly isNested: boolean;
  /** Whether one of the steps is a link. */
  readonly isBehindLink: boolean;
}

export interface Walk {
  readonly routes: Route[];
  readonly troubles: Trouble[];
}

interface Visit extends Route {
  readonly parent?: Visit;
}

const MAX_FOLDERS = 20_000;

const unreadable = (path: string): string => l10n.t('{path} cannot be read as a folder.', { path });
const dangling = (path: string): string => l10n.t('{path} is a link that leads nowhere.', { path });
const tooWide = (path: string): string =>
  l10n.t('{path} has more than {count} folders, and the deepest were not searched.', {
    path,
    count: figure(MAX_FOLDERS),
  });
const tooDeep = (path: string): string =>
  l10n.t('{path} has more than {count} levels, and the deepest were not searched.', {
    path,
    count: LIMITS.scanDepth,
  });

function leadsBack(visit: Visit | undefined, real: string): boolean {
  return visit !== undefined && (visit.real === real || leadsBack(visit.parent, real));
}

/** A missing root is normal. One that is, or lies behind, a dangling link or a locked folder is not. */
function whyMissing(fs: FileSystem, path: string): Trouble[] {
  const parent = dirname(path);
  if (parent === path) return [];
  const stat = fs.stat(parent);
  if (!stat) return whyMissing(fs, parent);
  if (stat.kind !== 'folder') return [];
  if (fs.linkTarget?.(path) !== undefined) return [troubleAt(path, dangling)];
  // Only a folder that can be entered has a `.` in it.
  return fs.stat(`${parent.replace(/\/$/, '')}/.`) ? [] : [troubleAt(parent, unreadable)];
}

/** The skills directly under a root, which is where nearly all are. */
export function* glanceAt(
  fs: FileSystem,
  root: string,
): Generator<Pick<Route, 'path' | 'real' | 'isBehindLink'>> {
  const rootReal = fs.realPath(root);
  for (const { name, kind } of (rootReal && entriesOf(fs, root)) || []) {
    const path = `${root}/${name}`;
    const real = kind === 'link' ? fs.realPath(path) : `${rootReal}/${name}`;
    if (real && fs.stat(`${real}/${SKILL_FILE}`)) yield { path, real, isBehindLink: kind === 'link' };
  }
}

/** Finds all that any agent might find under a root, the shallowest first. Unlike a check, it heeds no .gitignore: no agent does. */
export function* walkRoot(fs: FileSystem, root: string): Generator<void, Walk> {
  const rootReal = fs.realPath(root);
  const walk: Walk = {
    routes: [],
    troubles: rootReal ? [] : whyMissing(fs, root),
  };
  if (!rootReal) return walk;
  const queue: Visit[] = [{ path: root, real: rootReal, steps: [], isNested: false, isBehindLink: false }];
  for (const [index, visit] of queue.entries()) {
    const { path, real, steps, isNested, isBehindLink } = visit;
    if (index === MAX_FOLDERS || steps.length > LIMITS.scanDepth) {
      walk.troubles.push(troubleAt(root, index === MAX_FOLDERS ? tooWide : tooDeep));
      break;
    }
    const entries = entriesOf(fs, path);
    if (!entries) walk.troubles.push(troubleAt(path, unreadable));
    const mainName = mainNameAmong(entries ?? [], path);
    if (mainName) walk.routes.push({ path, real, steps, isNested, isBehindLink });
    const isInSkill = isNested || (mainName !== undefined && steps.length > 0);

    for (const { name, kind } of entries ?? []) {
      if ((kind !== 'folder' && kind !== 'link') || (NEVER_ENTERED.has(name) && name !== 'node_modules'))
        continue;
      const child = `${path}/${name}`;
      const target = kind === 'link' ? fs.realPath(child) : `${real}/${name}`;
      if (!target && !isInSkill) walk.troubles.push(troubleAt(child, dangling));
      if (!target || (kind === 'link' && (fs.stat(target)?.kind !== 'folder' || leadsBack(visit, target))))
        continue;
      queue.push({
        path: child,
        real: target,
        steps: [...steps, name],
        isNested: isInSkill,
        isBehindLink: isBehindLink || kind === 'link',
        parent: visit,
      });
    }
    yield;
  }
  return walk;
}
