import { entriesOf, NEVER_ENTERED } from '../files/entries';
import { LIMITS } from '../text/limits';
import type { FileList } from './folder';
import type { FileSystem, FolderEntry } from '../files/fileSystem';

/** Lists a skill's files, nearest first. Links to folders are not entered, so loops and escapes cost nothing. */
export function listSkill(fs: FileSystem, root: string, topEntries: readonly FolderEntry[]): FileList {
  const listing = {
    files: new Set<string>(),
    folders: new Set<string>(),
    links: new Set<string>(),
    unlisted: new Set<string>(),
    isCutShort: false,
  };
  const queue = [{ prefix: '', depth: 0 }];
  for (const { prefix, depth } of queue) {
    const entries = prefix ? entriesOf(fs, `${root}/${prefix}`) : topEntries;
    if (!entries) listing.unlisted.add(prefix.slice(0, -1));
    for (const { name, kind } of entries ?? []) {
      if (listing.files.size + listing.folders.size >= LIMITS.filesPerSkill)
        return { ...listing, isCutShort: true };
      const path = prefix + name;
      if (kind === 'link') listing.links.add(path);
      const leadsTo = kind === 'link' ? fs.stat(`${root}/${path}`)?.kind : kind;
      if (leadsTo !== 'folder') {
        if (leadsTo) listing.files.add(path);
        continue;
      }
      listing.folders.add(path);
      if (kind === 'link' || NEVER_ENTERED.has(name)) listing.unlisted.add(path);
      else if (depth >= LIMITS.scanDepth) listing.isCutShort = true;
      else queue.push({ prefix: `${path}/`, depth: depth + 1 });
    }
  }
  return listing;
}
