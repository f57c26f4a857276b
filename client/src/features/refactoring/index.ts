import { workspace, type ExtensionContext, type TextDocumentChangeEvent } from 'vscode';
import {
  ReadTexts,
  ReopenFile,
  ReopenFolder,
  SaveFiles,
  SetLinkUpdater,
  TextRestored,
} from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { registerCommand } from '../../editor/notify';
import type { SkillArgument } from '../../editor/skillFiles';
import { readTexts, reopenFile, reopenFolder, saveFiles, textOf } from './editorFiles';
import { renameSkill } from './renameSkill';

const LINK_UPDATER = 'markdown.updateLinksOnFileMove';

export function registerRefactoring(context: ExtensionContext, server: Server): void {
  server.onRequest(ReadTexts, ({ uris }) => readTexts(uris));
  server.onRequest(SaveFiles, ({ uris, isRequired }) => saveFiles(uris, isRequired));
  server.onRequest(ReopenFile, reopenFile);
  server.onNotification(ReopenFolder, reopenFolder);
  context.subscriptions.push(
    registerCommand('skillwright.renameSkill', (argument: SkillArgument) => renameSkill(server, argument)),
    workspace.onDidChangeTextDocument((change) => reportUndo(server, change)),
    server.onDidStart(() => reportLinkUpdater(server)),
    workspace.onDidChangeConfiguration((change) => {
      if (server.isRunning && change.affectsConfiguration(LINK_UPDATER)) reportLinkUpdater(server);
    }),
  );
}

function reportUndo(server: Server, { document, reason, contentChanges }: TextDocumentChangeEvent): void {
  if (reason !== undefined && contentChanges.length > 0 && document.uri.scheme === 'file')
    server.notify(TextRestored, textOf(document));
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
