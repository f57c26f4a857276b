/** What a path leads to, links followed. */
export interface Stat {
  readonly kind: 'file' | 'folder' | 'other';
  readonly size: number;
  /** Absent on a disk that has no run bit. */
  readonly isExecutable?: boolean;
}

export interface FolderEntry {
  readonly name: string;
  /** Links are not followed. */
  readonly kind: 'file' | 'folder' | 'link' | 'other';
}

/** The disk, as far as core reads it. Paths are absolute, with forward slashes. */
export interface FileSystem {
  /** Throws if the folder cannot be read. */
  list(folder: string): FolderEntry[];
  /** Follows links. Undefined if nothing is there, or it cannot be reached. */
  stat(path: string): Stat | undefined;
  /** Throws if the file cannot be read. Ask `stat` first: reading a pipe or a device may never end. */
  readBytes(path: string): Uint8Array;
  /** The path with every link resolved. Undefined if nothing is there. */
  realPath(path: string): string | undefined;
  /** What a link says, unresolved. Undefined for anything else. A view of the disk that has no links goes without. */
  linkTarget?(path: string): string | undefined;
}

/** Enough of an entry, a link not followed, to tell later whether it has changed. */
export interface EntryStamp {
  /** Differs between an entry and one made in its place. */
  readonly identity: string;
  /** Changes with a file's content or a folder's entries. */
  readonly version: string;
  readonly isFolder: boolean;
  /** When it was made, in milliseconds since 1970. */
  readonly madeAt: number;
  readonly linkTarget?: string;
}

/** A disk whose changes can be followed. */
export interface Disk extends FileSystem {
  /** Undefined if nothing is there. */
  stampOf(path: string): EntryStamp | undefined;
}
