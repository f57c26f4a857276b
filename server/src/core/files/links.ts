import { basename, dirname, join, relative, resolve } from 'pathe';
import { selfAndAncestors } from '../text/paths';
import type { FileSystem } from './fileSystem';

/** As many as Linux follows. */
const MAX_LINKS = 40;

/** Every link that the system follows to reach a path, in order, each with no link among its parents. */
export function linksOnTheWay(fs: FileSystem, path: string): string[] {
  const links: string[] = [];
  const follow = (each: string): string => {
    if (dirname(each) === each) return each;
    const parent = follow(dirname(each));
    const entry = resolve(parent, each.slice(each.lastIndexOf('/') + 1));
    const target = links.length < MAX_LINKS ? fs.linkTarget?.(entry) : undefined;
    if (target === undefined) return entry;
    links.push(entry);
    return follow(resolve(parent, target));
  };
  follow(path);
  return links;
}

/** The real path of something that may not exist yet. */
export function realPathToBe(fs: FileSystem, path: string): string {
  for (const ancestor of selfAndAncestors(path)) {
    const real = fs.realPath(ancestor);
    if (real !== undefined) return join(real, relative(ancestor, path));
  }
  return path;
}

/** A path with the links above it resolved. It may be a link itself, or not exist. */
export function inRealFolder(fs: FileSystem, path: string): string {
  return `${fs.realPath(dirname(path)) ?? dirname(path)}/${basename(path)}`;
}
