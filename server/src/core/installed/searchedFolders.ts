import { resolve } from 'pathe';
import type { Discovery } from '../agents/discoveryTypes';
import type { FileSystem } from '../files/fileSystem';
import { selfAndAncestors } from '../text/paths';

export function projectTopOf(
  fs: FileSystem,
  folder: string,
  markers: readonly string[] = ['.git'],
): string | undefined {
  return [...selfAndAncestors(folder)].find((each) => markers.some((name) => fs.stat(resolve(each, name))));
}

/** The folder and its parents, up to and with `last`, or else to the top. */
export function foldersUpTo(folder: string, last: string | undefined): string[] {
  const upward = [...selfAndAncestors(folder)];
  return last !== undefined && upward.includes(last) ? upward.slice(0, upward.indexOf(last) + 1) : upward;
}

/** The folders whose project roots an agent started in a folder reads, the nearest first. */
export function searchedFolders(
  fs: FileSystem,
  home: string,
  { parentsToGitRoot, parentsOutsideGit, stopsBelowHome }: Discovery,
  workingFolder: string,
  markers?: readonly string[],
): string[] {
  if (parentsToGitRoot === false) return [workingFolder];
  const lastOutsideGit = { none: workingFolder, 'to-home': home, all: undefined }[
    parentsOutsideGit ?? 'none'
  ];
  const folders = foldersUpTo(workingFolder, projectTopOf(fs, workingFolder, markers) ?? lastOutsideGit);
  return stopsBelowHome && folders.includes(home) ? folders.slice(0, folders.indexOf(home)) : folders;
}
