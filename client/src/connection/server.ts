import {
  EventEmitter,
  l10n,
  languages,
  LanguageStatusSeverity,
  window,
  workspace,
  type ExtensionContext,
  type LanguageStatusItem,
  type LogOutputChannel,
} from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import {
  InstalledChanged,
  SkillsChanged,
  type NotificationType,
  type RequestType,
} from '../../../server/src/protocol';
import { registerCommand } from '../editor/notify';
import { isSkillFile, SKILL_FILE_GLOB } from '../editor/skillFiles';

/** The language server. It starts when a skill turns up or a feature asks it something, never for a mere README. */
export class Server {
  readonly #context: ExtensionContext;
  readonly #started = new EventEmitter<void>();
  readonly #skillsChanged = new EventEmitter<readonly string[]>();
  readonly #inventoryChanged = new EventEmitter<void>();
  readonly #listeners: ((client: LanguageClient) => void)[] = [];
  #log?: LogOutputChannel;
  #health?: LanguageStatusItem;
  #client?: Promise<LanguageClient>;
  #isRunning = false;

  /** Fires on every start, also after a crash or a restart. */
  readonly onDidStart = this.#started.event;
  /** Gives the folder URIs of the skills that were edited, added or removed. */
  readonly onDidChangeSkills = this.#skillsChanged.event;
  readonly onDidChangeInventory = this.#inventoryChanged.event;

  constructor(context: ExtensionContext) {
    this.#context = context;
    this.onNotification(SkillsChanged, ({ roots }) => this.#skillsChanged.fire(roots));
    this.onNotification(InstalledChanged, () => this.#inventoryChanged.fire());
    context.subscriptions.push(
      registerCommand('skillwright.restartServer', async () => {
        await this.stop();
        await this.#start();
      }),
      registerCommand('skillwright.showLog', () => this.#openLog().show()),
    );
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  startWhenNeeded(): void {
    // The client reports a failure to start by itself.
    const start = (): void => void this.#start().catch(() => {});
    const watcher = workspace.createFileSystemWatcher(SKILL_FILE_GLOB, false, true, true);
    this.#context.subscriptions.push(
      watcher,
      watcher.onDidCreate(start),
      workspace.onDidOpenTextDocument((document) => isSkillFile(document) && start()),
    );
    const startIfAnyIsOnDisk = (): void =>
      void workspace
        .findFiles(SKILL_FILE_GLOB, '**/node_modules/**', 1)
        .then((found) => found.length > 0 && start());
    this.#context.subscriptions.push(workspace.onDidChangeWorkspaceFolders(startIfAnyIsOnDisk));
    if (workspace.textDocuments.some(isSkillFile)) start();
    else startIfAnyIsOnDisk();
  }

  async request<Params, Result>(type: RequestType<Params, Result>, params: NoInfer<Params>): Promise<Result> {
    return (await this.#start()).sendRequest<Result>(type.method, params);
  }

  /** Call during activation, before the server starts. */
  onNotification<Params>(type: NotificationType<Params>, handle: (params: Params) => void): void {
    this.#listeners.push((client) => client.onNotification(type.method, handle));
  }

  /** Call during activation, before the server starts. */
  onRequest<Params, Result>(
    type: RequestType<Params, Result>,
    answer: (params: Params) => Promise<NoInfer<Result>>,
  ): void {
    this.#listeners.push((client) =>
      client.onRequest(type.method, (params: Params): Promise<unknown> => answer(params)),
    );
  }

  /** Does not start the server. */
  notify<Params>(type: NotificationType<Params>, params: NoInfer<Params>): void {
    // A server that stops meanwhile has no use for it.
    if (this.#isRunning)
      this.#client?.then((client) => client.sendNotification(type.method, params)).catch(() => {});
  }

  async stop(): Promise<void> {
    const starting = this.#client;
    this.#client = undefined;
    // A server that has crashed or hangs cannot be stopped politely, and that must not block a restart.
    await starting?.then((client) => client.dispose()).catch(() => {});
  }

  #start(): Promise<LanguageClient> {
    return (this.#client ??= this.#launch());
  }

  async #launch(): Promise<LanguageClient> {
    const { createClient, State } = await import('./languageClient');
    const client = createClient(this.#context, this.#openLog());
    for (const listen of this.#listeners) listen(client);
    client.onDidChangeState(({ newState }) => {
      this.#isRunning = newState === State.Running;
      this.#showHealth(newState === State.Starting);
      if (this.#isRunning) this.#started.fire();
    });
    await client.start();
    return client;
  }

  #openLog(): LogOutputChannel {
    if (!this.#log) {
      this.#log = window.createOutputChannel('Skillwright', { log: true });
      this.#context.subscriptions.push(this.#log);
    }
    return this.#log;
  }

  #showHealth(isStarting: boolean): void {
    if (!this.#health) {
      this.#health = languages.createLanguageStatusItem('skillwright.server', { pattern: SKILL_FILE_GLOB });
      this.#health.name = 'Skillwright';
      this.#context.subscriptions.push(this.#health);
    }
    const isDown = !isStarting && !this.#isRunning;
    this.#health.busy = isStarting;
    this.#health.text = isDown ? l10n.t('Skillwright has stopped') : 'Skillwright';
    this.#health.severity = isDown ? LanguageStatusSeverity.Error : LanguageStatusSeverity.Information;
    this.#health.command = isDown
      ? { title: l10n.t('Restart'), command: 'skillwright.restartServer' }
      : { title: l10n.t('Show Log'), command: 'skillwright.showLog' };
  }
}
