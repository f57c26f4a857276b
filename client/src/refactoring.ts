import { Range, Uri, window, workspace, type ExtensionContext } from 'vscode';
import type { Range as ProtocolRange } from 'vscode-languageserver-protocol';
import { SaveAfterMove, SELECT_COMMAND, SetLinkUpdater } from '../../server/src/protocol';
import { renameSkill } from './commands/renameSkill';
import { registerCommand } from './notify';
import type { Server } from './server';
import type { SkillArgument } from './skillFiles';

const LINK_UPDATER = 'markdown.updateLinksOnFileMove';

export function registerRefactoring(context: ExtensionContext, server: Server): void {
  server.onNotification(SaveAfterMove, ({ uris }) => void saveAll(uris));
  context.subscriptions.push(
    registerCommand('skillwright.renameSkill', (argument: SkillArgument) => renameSkill(server, argument)),
    registerCommand(SELECT_COMMAND, select),
    server.onDidStart(() => reportLinkUpdater(server)),
    workspace.onDidChangeConfiguration((change) => {
      if (server.isRunning && change.affectsConfiguration(LINK_UPDATER)) reportLinkUpdater(server);
    }),
  );
}

async function saveAll(uris: readonly string[]): Promise<void> {
  if (!workspace.getConfiguration('files.refactoring').get('autoSave', true)) return;
  // One that cannot be saved stays marked as unsaved.
  await Promise.allSettled(
    uris.map(async (uri) => (await workspace.openTextDocument(Uri.parse(uri))).save()),
  );
}

async function select(uri: string, { start, end }: ProtocolRange): Promise<void> {
  const selection = new Range(start.line, start.character, end.line, end.character);
  await window.showTextDocument(Uri.parse(uri), { selection });
}

/** The server leaves to VS Code the links that VS Code will rewrite anyway. */
function reportLinkUpdater(server: Server): void {
  const settings = workspace.getConfiguration(LINK_UPDATER);
  const isOn = settings.get<string>('enabled', 'never') !== 'never';
  server
    .request(SetLinkUpdater, {
      include: isOn ? settings.get<string[]>('include', []) : [],
      coversFolders: isOn && settings.get('enableForDirectories', true),
    })
    // A server that has stopped is told when it starts again.
    .catch(() => {});
}
