import { EventEmitter, workspace, type ExtensionContext, type Uri } from 'vscode';
import { InstalledChanged, InstalledRequest, type Overview } from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { uriFrom, type SkillArgument } from '../../editor/skillFiles';

export function requiredUri(argument: SkillArgument): Uri {
  const uri = uriFrom(argument);
  if (!uri) throw new Error('Open a skill first.');
  return uri;
}

/** The server's picture of the installed skills. Nothing is asked for until something shows it. */
export class InstalledSkills {
  readonly server: Server;
  readonly #changed = new EventEmitter<void>();
  readonly onDidChange = this.#changed.event;

  constructor(context: ExtensionContext, server: Server) {
    this.server = server;
    server.onNotification(InstalledChanged, () => this.#changed.fire());
    context.subscriptions.push(
      server.onDidStart(() => this.#changed.fire()),
      workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration('skillwright') && this.#changed.fire(),
      ),
    );
  }

  overview(afresh = false): Promise<Overview> {
    const setting = workspace.getConfiguration('skillwright').get('extraSkillFolders');
    const extraFolders = [setting]
      .flat()
      .filter((folder): folder is string => typeof folder === 'string' && folder.trim() !== '');
    return this.server.request(InstalledRequest, { extraFolders, afresh });
  }
}
