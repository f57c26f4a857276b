import { Disposable, workspace } from 'vscode';
import { InstalledRequest, type Overview } from '../../../server/src/protocol';
import type { Server } from './server';

/** Calls `listener` when any answer about the installed skills may have changed. */
export function onDidChangeInstalled(server: Server, listener: () => void): Disposable {
  return Disposable.from(
    server.onDidChangeInventory(listener),
    server.onDidStart(listener),
    workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('skillwright') && listener()),
  );
}

export function overviewOf(server: Server, afresh = false): Promise<Overview> {
  const setting = workspace.getConfiguration('skillwright').get('extraSkillFolders');
  const extraFolders = [setting]
    .flat()
    .filter((folder): folder is string => typeof folder === 'string' && folder.trim() !== '');
  return server.request(InstalledRequest, { extraFolders, afresh });
}
