import { Files } from '../core/files/files';
import type { FileSystem, FolderEntry } from '../core/files/fileSystem';
import { ReadTree } from '../core/files/readTree';
import { Workspace } from '../core/project/workspace';
import { diskFileSystem } from './diskFileSystem';
import { thisMachine } from './machine';

/** For a single run, which follows no changes. */
export function diskWorkspace(fs: FileSystem = diskFileSystem): Workspace {
  return new Workspace(new Files(fs), thisMachine());
}

export function liveWorkspace(): Workspace {
  return new Workspace(new Files(diskFileSystem, new ReadTree(diskFileSystem)), thisMachine());
}

/** For a run that adds and removes no file: what the scan has listed is not listed again. */
export function diskListedOnce(): FileSystem {
  const listings = new Map<string, FolderEntry[]>();
  return {
    ...diskFileSystem,
    list(written) {
      const folder = written.length > 3 && written.endsWith('/') ? written.slice(0, -1) : written;
      if (!listings.has(folder)) listings.set(folder, diskFileSystem.list(folder));
      return [...listings.get(folder)!];
    },
  };
}
