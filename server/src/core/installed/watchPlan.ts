import { basename, dirname } from 'pathe';
import { groupBy } from '../text/groupBy';
import { isInside, selfAndAncestors } from '../text/paths';
import type { FileSystem } from '../files/fileSystem';
import type { Inventory } from './inventory';
import { realPathToBe } from '../files/links';

/** A folder that exists, to be watched in full or only for some of its entries. */
export interface Watch {
  readonly folder: string;
  readonly names?: readonly string[];
}

export interface WatchPlan {
  /** Those outside the project folders, which are watched anyway. */
  readonly watches: readonly Watch[];
  /** Whether a change there can alter the inventory. */
  matters(path: string, isEdit: boolean): boolean;
}

/** Past this many linked skills in one folder, one watch on that folder is cheaper. */
const MAX_WATCHED_SIBLINGS = 20;

/** A path with its parents resolved, and with itself resolved too. Events come under either. */
export function spellingsOf(fs: FileSystem, path: string): string[] {
  return [
    ...new Set([
      path,
      `${realPathToBe(fs, dirname(path)).replace(/\/$/, '')}/${basename(path)}`,
      realPathToBe(fs, path),
    ]),
  ];
}

function isWithin(path: string, folders: ReadonlySet<string>): boolean {
  return [...selfAndAncestors(path)].some((folder) => folders.has(folder));
}

function groupByParent(paths: Iterable<string>): [string, Set<string>][] {
  return [...groupBy(paths, dirname)].map(([parent, group]) => [
    parent,
    new Set(group.map((path) => basename(path))),
  ]);
}

/** A folder that does not exist yet is awaited in its nearest parent that does. */
export function* planWatches(fs: FileSystem, { watched, viewpoint }: Inventory): Generator<void, WatchPlan> {
  const folders = new Set<string>();
  const files = new Set<string>();
  for (const path of watched.folders) yield spellingsOf(fs, path).forEach((each) => folders.add(each));
  for (const path of watched.files) yield spellingsOf(fs, path).forEach((each) => files.add(each));
  const onTheWay = new Set([...folders, ...files].flatMap((path) => [...selfAndAncestors(path)]));

  const home = realPathToBe(fs, viewpoint.machine.home);
  const projects = new Set(viewpoint.projectFolders.flatMap((folder) => spellingsOf(fs, folder)));
  const isRealFolder = (path: string): boolean =>
    fs.realPath(path) === path && fs.stat(path)?.kind === 'folder';
  const trees = new Set<string>();
  for (const [parent, names] of groupByParent([...folders].filter((folder) => !isWithin(folder, projects)))) {
    const isCrowded = names.size > MAX_WATCHED_SIBLINGS && !isInside(home, parent);
    for (const tree of isCrowded ? [parent] : [...names].map((name) => `${parent}/${name}`))
      if (isRealFolder(tree)) trees.add(tree);
    yield;
  }

  const covered = new Set([...projects, ...trees]);
  const outermost = [...trees].filter((tree) => !isWithin(dirname(tree), covered));
  const entries = [...onTheWay].filter(
    (path) =>
      !isWithin(dirname(path), covered) && ![home, ...projects].some((folder) => isInside(folder, path)),
  );
  const awaited = groupByParent(entries).filter(([parent]) => isRealFolder(parent));
  return {
    watches: [
      ...outermost.map((folder) => ({ folder })),
      ...awaited.map(([folder, names]) => ({ folder, names: [...names].sort() })),
    ],
    matters: (path, isEdit) => files.has(path) || isWithin(path, folders) || (!isEdit && onTheWay.has(path)),
  };
}
