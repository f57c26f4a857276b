import { dirname } from 'pathe';

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The folder of a relative path; empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** The folders that hold a relative path, nearest first. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = folderOf(path); folder; folder = folderOf(folder)) folders.push(folder);
  return folders;
}

export function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}

/** Whether a path from a skill's root leads out of the skill. */
export function isOutside(path: string): boolean {
  return isInside(path, '..');
}

export function* selfAndAncestors(folder: string): Generator<string> {
  for (let current = folder; ; current = dirname(current)) {
    yield current;
    // On Windows the walk ends at a drive or a network share, not at `/`.
    if (dirname(current) === current || /^(?:[A-Za-z]:\/?|\/\/[^/]+\/[^/]+)$/.test(current)) return;
  }
}
