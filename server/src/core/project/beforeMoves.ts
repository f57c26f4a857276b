import { basename, dirname } from 'pathe';
import { reversed } from '../changes/readdress';
import { placeAfter, type Move } from '../changes/relocation';
import type { FileSystem, FolderEntry } from '../files/fileSystem';
import { inRealFolder } from '../files/links';
import { isInside } from '../text/paths';

/** The disk as it was before some moves that have happened, so that they can be planned as if they were to come. */
export function beforeMoves(fs: FileSystem, moves: readonly Move[]): FileSystem {
  const realMoves = moves.map(({ from, to }) => ({ from: inRealFolder(fs, from), to: inRealFolder(fs, to) }));
  // Behind a linked folder, a move has a second spelling.
  const spellings = [...moves, ...realMoves];
  const now = placeAfter(spellings);
  const realBefore = placeAfter(reversed(realMoves));
  const wasFree = (path: string): boolean =>
    now(path) === path && spellings.some(({ to }) => isInside(path, to));
  const entryOf = ({ from, to }: Move): FolderEntry[] =>
    fs
      .list(dirname(to))
      .filter(({ name }) => name === basename(to))
      .map(({ kind }) => ({ name: basename(from), kind }));
  return {
    list(written) {
      const folder = written.replace(/(?<=[^:])\/$/, '');
      if (wasFree(folder)) throw new Error(`${folder} was not there.`);
      const gone = spellings.filter(({ from }) => dirname(from) === folder).flatMap(entryOf);
      const stayed = fs.list(now(folder)).filter(({ name }) => !wasFree(`${folder}/${name}`));
      return [...new Map([...stayed, ...gone].map((entry) => [entry.name, entry])).values()];
    },
    stat: (path) => (wasFree(path) ? undefined : fs.stat(now(path))),
    readBytes: (path) => fs.readBytes(now(path)),
    linkTarget: (path) => fs.linkTarget?.(now(path)),
    realPath(path) {
      const real = wasFree(path) ? undefined : fs.realPath(now(path));
      return real && realBefore(real);
    },
  };
}
