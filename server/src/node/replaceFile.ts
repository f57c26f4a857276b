import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../core/changes/change';

/**
 * Gives an existing file new content, or throws and leaves the old. Its mode, its owner and the links to it are kept.
 * write-file-atomic is no use here: it takes a short write for a whole one, and splits hard links.
 */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const real = realpathSync(path);
  const stats = statSync(real);
  if (!stats.isFile()) throw new Refusal(`${path} is not a file.`);
  // Renaming over the file would get round its being read-only.
  accessSync(real, constants.W_OK);
  const old = readFileSync(real);
  const draft = join(dirname(real), `.skillwright-${randomUUID()}.tmp`);
  try {
    // The old content comes first: a file is changed only if there is room to change it back.
    writeFileSync(draft, old, { flag: 'wx', mode: 0o600 });
    if (stats.nlink === 1 && takeOwnerAndMode(draft, stats)) {
      overwrite(draft, content);
      renameSync(draft, real);
    } else overwriteOrRestore(real, content, old);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** False where that is not allowed, as for another user's file. */
function takeOwnerAndMode(draft: string, { uid, gid, mode }: Stats): boolean {
  try {
    chownSync(draft, uid, gid);
    chmodSync(draft, mode);
    return true;
  } catch {
    return false;
  }
}

/** For a file that no other can stand in for. */
function overwriteOrRestore(path: string, content: string | Uint8Array, old: Uint8Array): void {
  try {
    overwrite(path, content);
  } catch (error) {
    overwrite(path, old);
    throw error;
  }
}

/** Cuts the file to length last, so that it never gives up room that it may need again. */
function overwrite(path: string, content: string | Uint8Array): void {
  const descriptor = openSync(path, 'r+');
  try {
    writeFileSync(descriptor, content);
    ftruncateSync(descriptor, Buffer.byteLength(content));
    // Some disks report that they are full only now.
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
