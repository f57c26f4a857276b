import * as l10n from '@vscode/l10n';
import { Refusal, type Change } from '../changes/change';
import type { FileSystem } from '../files/fileSystem';
import { inRealFolder } from '../files/links';
import { isInside } from '../text/paths';
import { printable } from '../text/wording';
import type { Inventory } from './inventory';
import { linkTo } from './linkTo';

/** What a link says, if it leads nowhere. */
export function danglingTargetOf(fs: FileSystem, path: string): string | undefined {
  return fs.stat(path) ? undefined : fs.linkTarget?.(path);
}

/** Replaces a link that leads nowhere with one to `folder`. */
export function repointLink(fs: FileSystem, { viewpoint }: Inventory, link: string, folder: string): Change {
  if (danglingTargetOf(fs, link) === undefined)
    throw new Refusal(
      l10n.t('{path} is no longer a link that leads nowhere, and was left as it is.', {
        path: printable(link),
      }),
    );
  const real = fs.stat(folder)?.kind === 'folder' && fs.realPath(folder);
  if (!real || isInside(inRealFolder(fs, link), real))
    throw new Refusal(l10n.t('Choose a folder that exists and does not hold the link itself.'));
  const project = viewpoint.projectFolders.find((each) => isInside(link, each));
  return [{ kind: 'unlink', path: link }, linkTo(fs, link, real, project)];
}
