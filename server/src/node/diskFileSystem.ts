import {
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  type Dirent,
  type Stats,
} from 'node:fs';
import { normalize } from 'pathe';
import type { Disk } from '../core/files/fileSystem';

function kindOf(entry: Dirent | Stats): 'file' | 'folder' | 'other' {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : 'other';
}

function orUndefined<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

function linkTarget(path: string): string | undefined {
  return orUndefined(() => normalize(readlinkSync(path)));
}

/** Synchronous on purpose: for many small files it is twice as fast as promises. */
export const diskFileSystem: Disk = {
  list: (folder) =>
    readdirSync(folder, { withFileTypes: true }).map((entry) => ({
      name: entry.name,
      kind: entry.isSymbolicLink() ? 'link' : kindOf(entry),
    })),
  stat(path) {
    const stats = orUndefined(() => statSync(path, { throwIfNoEntry: false }));
    if (!stats) return undefined;
    const isExecutable = process.platform === 'win32' ? undefined : (stats.mode & 0o111) !== 0;
    return { kind: kindOf(stats), size: stats.size, isExecutable };
  },
  readBytes: (path) => readFileSync(path),
  realPath: (path) => orUndefined(() => normalize(realpathSync.native(path))),
  linkTarget,
  stampOf(path) {
    const stats = orUndefined(() => lstatSync(path, { throwIfNoEntry: false }));
    if (!stats) return undefined;
    const isFolder = stats.isDirectory();
    return {
      // An inode alone is soon used again. A file is often replaced by a save, which is only a new version.
      identity: isFolder ? `${stats.ino} ${stats.birthtimeMs} ${stats.mode}` : kindOf(stats),
      version: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`,
      isFolder,
      madeAt: stats.birthtimeMs || stats.ctimeMs,
      linkTarget: stats.isSymbolicLink() ? linkTarget(path) : undefined,
    };
  },
};
