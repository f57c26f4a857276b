import { mainNameAmong, SKILL_FILE } from '../skill/folder';
import { Skill } from '../skill/skill';
import { isInside } from '../text/paths';
import { entriesOf } from '../files/entries';
import type { FileSystem, FolderEntry } from '../files/fileSystem';
import type { BundledFile } from '../project/contents/gatherFiles';
import { LoadedFolder } from '../skill/loadedFolder';

/** The skill that these files would be at `root`, so that it can be checked before it is written or zipped. */
export function plannedSkill(disk: FileSystem, root: string, files: readonly BundledFile[]): Skill {
  const byPath = new Map(files.map((file) => [`${root}/${file.path}`, file]));
  const folders = new Map<string, Map<string, FolderEntry>>();
  for (const { path } of files) {
    let folder = root;
    for (const name of path.split('/')) {
      const entries = folders.get(folder) ?? new Map<string, FolderEntry>();
      folders.set(folder, entries);
      folder += `/${name}`;
      entries.set(name, { name, kind: byPath.has(folder) ? 'file' : 'folder' });
    }
  }
  const fs: FileSystem = {
    list: (folder) => [...(folders.get(folder.replace(/\/$/, ''))?.values() ?? [])],
    stat(path) {
      if (!isInside(path, root)) return disk.stat(path);
      const file = byPath.get(path);
      if (file) return { kind: 'file', size: file.size, isExecutable: file.isExecutable };
      return folders.has(path) ? { kind: 'folder', size: 0 } : undefined;
    },
    readBytes: (path) => byPath.get(path)!.bytes(),
    realPath: (path) => path,
  };
  const entries = entriesOf(fs, root) ?? [];
  return new Skill(new LoadedFolder(fs, root, mainNameAmong(entries, root) ?? SKILL_FILE, entries));
}
