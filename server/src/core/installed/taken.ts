import * as l10n from '@vscode/l10n';
import { basename, dirname } from 'pathe';
import { Refusal } from '../changes/change';
import { entriesOf } from '../files/entries';
import type { FileSystem } from '../files/fileSystem';
import { printable } from '../text/wording';

/** A dangling link takes a name too. */
export function isTaken(fs: FileSystem, path: string): boolean {
  return !!fs.stat(path) || !!entriesOf(fs, dirname(path))?.some(({ name }) => name === basename(path));
}

export function assertFree(fs: FileSystem, folder: string): void {
  if (isTaken(fs, folder))
    throw new Refusal(
      l10n.t('{folder} already exists, and was left as it is.', { folder: printable(folder) }),
    );
}
