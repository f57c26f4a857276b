import * as l10n from '@vscode/l10n';
import { Refusal } from '../../changes/change';
import { holdsPrivateKey, omissionLabel, type Omission } from '../../skill/leaveOut';
import { LIMITS } from '../../text/limits';
import { isInside } from '../../text/paths';
import { figure } from '../../text/wording';
import { entriesOf } from '../../files/entries';
import type { FileSystem } from '../../files/fileSystem';

/** A file that is, or will be, in a skill. It is read only when asked. */
export interface BundledFile {
  /** Relative to the skill's root. */
  readonly path: string;
  readonly size: number;
  readonly isExecutable: boolean;
  bytes(): Uint8Array;
}

export interface LeftOut {
  /** Relative to the root. A folder's ends in a slash. */
  readonly path: string;
  readonly cause: Omission;
  /** The cause in words. */
  readonly reason: string;
  /** Set where no choice of the user's can bring it in. */
  readonly isFinal?: boolean;
}

export interface Gathered {
  readonly files: BundledFile[];
  readonly leftOut: LeftOut[];
}

/** No upload or template takes a file this large, so it is refused by its size, unread. */
export const MAX_COPIED_BYTES = 30_000_000;

/**
 * The files to copy out of a folder, in a stable order. A link counts as what it leads to, if that lies in the folder
 * and would be copied itself. `reasonFor` judges a relative path. Private keys are known by their content too, unless
 * the file `isAskedFor`.
 */
export function gatherFiles(
  fs: FileSystem,
  root: string,
  reasonFor: (path: string) => Omission | undefined,
  isAskedFor: (path: string) => boolean = () => false,
): Gathered {
  const gathered: Gathered = { files: [], leftOut: [] };
  const realRoot = fs.realPath(root) ?? root;
  let entryCount = 0;

  const visit = (prefix: string, realParents: readonly string[]): void => {
    const entries = entriesOf(fs, realParents.at(-1)!);
    if (!entries) throw new Refusal(l10n.t('{path} cannot be read.', { path: `${root}/${prefix}` }));
    for (const { name, kind } of entries) {
      if (++entryCount > LIMITS.filesPerSkill)
        throw new Refusal(
          l10n.t('{root} holds more than {limit} files. Remove some.', {
            root,
            limit: figure(LIMITS.filesPerSkill),
          }),
        );
      const entryPath = `${realParents.at(-1)}/${name}`;
      const real = kind === 'link' ? fs.realPath(entryPath) : entryPath;
      const stat = real === undefined ? undefined : fs.stat(real);
      const slash = stat?.kind === 'folder' ? '/' : '';
      const path = prefix + name + slash;
      const omit = (cause: Omission): LeftOut => ({ path, cause, reason: omissionLabel(cause) });
      const leaveOut = (cause: Omission): void =>
        void gathered.leftOut.push({ ...omit(cause), isFinal: true });
      const reason = reasonFor(path);

      if (reason) gathered.leftOut.push(omit(reason));
      else if (real === undefined) leaveOut('dangling-link');
      else if (!isInside(real, realRoot)) leaveOut('outside-link');
      else if (realParents.includes(real)) leaveOut('circular-link');
      else if (reasonFor(real.slice(realRoot.length + 1) + slash)) leaveOut('link-to-omitted');
      else if (!stat) throw new Refusal(l10n.t('{path} cannot be read.', { path: `${root}/${path}` }));
      else if (stat.kind === 'folder') visit(path, [...realParents, real]);
      else if (stat.kind === 'other') leaveOut('not-regular');
      else {
        const bytes = (): Uint8Array => fs.readBytes(real);
        const content = stat.size < MAX_COPIED_BYTES ? bytes() : new Uint8Array();
        const isExecutable = stat.isExecutable ?? String.fromCharCode(...content.subarray(0, 2)) === '#!';
        if (!isAskedFor(path) && holdsPrivateKey(path, content)) gathered.leftOut.push(omit('private-key'));
        else gathered.files.push({ path, size: stat.size, isExecutable, bytes });
      }
    }
  };
  visit('', [realRoot]);
  return gathered;
}
