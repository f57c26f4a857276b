import { l10n, Uri, window } from 'vscode';
import { RepointLinkRequest } from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { inert } from '../../text/inert';
import type { TroubleNode } from './skillNodes';

export async function repointLink(server: Server, { uri, trouble: { place } }: TroubleNode): Promise<void> {
  const [folder] =
    (await window.showOpenDialog({
      title: inert(l10n.t('Where should {place} lead?', { place })),
      openLabel: l10n.t('Link'),
      defaultUri: Uri.joinPath(Uri.parse(uri), '..'),
      canSelectFiles: false,
      canSelectFolders: true,
    })) ?? [];
  if (folder) await server.request(RepointLinkRequest, { uri, folderUri: folder.toString() });
}
