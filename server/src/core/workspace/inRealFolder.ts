import { basename, dirname } from 'pathe';
import type { FileSystem } from '../files/fileSystem';

/** A path with the links above it resolved. It may be a link itself, or not exist. */
export function inRealFolder(fs: FileSystem, path: string): string {
  return `${fs.realPath(dirname(path)) ?? dirname(path)}/${basename(path)}`;
}
