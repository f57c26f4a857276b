import type { FileSystem, FolderEntry } from './fileSystem';

/** Folders that hold other people's code or a tool's state, never an author's skills. */
export const NEVER_ENTERED = new Set(['.git', '.hg', '.svn', 'node_modules', '__pycache__', '.venv', 'venv']);

/** A folder's entries in a stable order; undefined if it cannot be read. */
export function entriesOf(fs: FileSystem, folder: string): FolderEntry[] | undefined {
  try {
    return fs.list(folder).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return undefined;
  }
}
