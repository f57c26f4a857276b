import * as l10n from '@vscode/l10n';
import {
  DidChangeWatchedFilesNotification,
  FileChangeType,
  type Disposable,
  type GlobPattern,
} from 'vscode-languageserver';
import type { DiskEvent, Steps } from '../core/files/files';
import { realPathToBe } from '../core/files/links';
import { NewFolders, planWatches, type Watch } from '../core/files/watchPlan';
import { isInside } from '../core/text/paths';
import { messageOf } from '../core/text/wording';
import { FolderWatchers } from '../node/folderWatchers';
import type { Session } from './session';

/** An editor's watcher takes a moment to start, and misses what an installer writes meanwhile. */
const WATCHER_START_MS = [1500, 6000, 20_000, 60_000];

/** Watches the workspace and all that was read outside it: trees through the client, and single folders by itself. */
export function watchDisk(session: Session): void {
  const { connection, workspace, scheduler } = session;
  const { fs, machine } = workspace;
  const support = session.client.workspace?.didChangeWatchedFiles;
  const starting = new StartingWatchers(session);
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const events = changes.flatMap(({ uri, type }) => {
      const path = session.pathOf(uri);
      return path === undefined ? [] : { path, isEdit: type === FileChangeType.Changed };
    });
    session.noticeDiskEvents(events);
    starting.heard(events);
  });
  // `**/SKILL.md` would miss a renamed or deleted folder.
  if (support?.dynamicRegistration) session.started.event(() => void register(session, '**/*'));
  lookAgainOnOpenAndSave(session, { everywhere: !support?.dynamicRegistration });

  const trees =
    support?.dynamicRegistration && support.relativePatternSupport
      ? new TreeWatchers(session, starting)
      : undefined;
  const folders = new FolderWatchers((events) => session.noticeDiskEvents(events));
  // On Linux, VS Code never sees into folders that were made several levels at once while it ran, as by `mkdir -p`,
  // and it takes no second watch inside the workspace.
  const missedAfter = machine.platform === 'linux' ? session.options.editorStartedAt : undefined;
  const newFolders = new NewFolders(fs.reads!, missedAfter ?? Infinity);
  let opened: readonly string[] = [];
  scheduler.idle.event(() => {
    if (support?.dynamicRegistration)
      starting.add(workspace.folders.filter((each) => !opened.includes(each)));
    opened = workspace.folders;
    const covered = workspace.folders.map((folder) => realPathToBe(fs, folder));
    const plan = planWatches(fs.reads!, covered, realPathToBe(fs, machine.home));
    trees?.follow(plan.filter(({ names }) => !names));
    const byFolder = new Map(
      [...plan.filter(({ names }) => names), ...newFolders.watches].map((each) => [each.folder, each]),
    );
    recheck(session, folders.follow([...byFolder.values()]));
  });
}

/** For a client that watches nothing or misses an event. */
function lookAgainOnOpenAndSave(session: Session, { everywhere }: { everywhere: boolean }): void {
  const { workspace, documents, scheduler } = session;
  const lookAround = scheduler.job(() => workspace.fs.recheck());
  const lookAt = (uri: string): void => {
    const path = session.pathOf(uri);
    if (path === undefined) return;
    session.noticeDiskEvents([{ path, isEdit: true }]);
    const root = workspace.rootOf(path);
    if (root) recheck(session, [root]);
    if (everywhere) lookAround.wake();
  };
  documents.onDidSave(({ document }) => lookAt(document.uri));
  documents.onDidOpen(({ document }) => lookAt(document.uri));
}

function recheck({ workspace, scheduler }: Session, paths: readonly string[]): void {
  function* steps(): Steps<void> {
    for (const path of paths) yield* workspace.fs.recheck(path);
  }
  if (paths.length > 0) void scheduler.run(steps());
}

function register({ connection }: Session, globPattern: GlobPattern): Promise<Disposable | void> {
  return connection.client
    .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern }] })
    .catch((error: unknown) =>
      connection.console.warn(l10n.t('Cannot watch files: {reason}', { reason: messageOf(error) })),
    );
}

/** Looks at a folder again from time to time, until an event shows that its watcher runs, and then once more. */
class StartingWatchers {
  readonly #session: Session;
  readonly #unheard = new Set<string>();

  constructor(session: Session) {
    this.#session = session;
  }

  add(folders: readonly string[]): void {
    if (folders.length === 0) return;
    for (const folder of folders) this.#unheard.add(folder);
    const look = (): void =>
      recheck(
        this.#session,
        folders.filter((each) => this.#unheard.has(each)),
      );
    for (const delay of WATCHER_START_MS) setTimeout(look, delay).unref();
  }

  heard(events: readonly DiskEvent[]): void {
    const running = [...this.#unheard].filter((folder) => events.some(({ path }) => isInside(path, folder)));
    for (const folder of running) this.#unheard.delete(folder);
    recheck(this.#session, running);
  }
}

class TreeWatchers {
  readonly #session: Session;
  readonly #starting: StartingWatchers;
  #active = new Map<
    string,
    { readonly identity: string; readonly registration: Promise<Disposable | void> }
  >();

  constructor(session: Session, starting: StartingWatchers) {
    this.#session = session;
    this.#starting = starting;
  }

  /**
   * Starts and stops watchers until these are running. A watcher dies with its folder, so one whose folder was replaced
   * is stopped, and started by a later call: the editor would take a stop and a start in one breath for no change.
   */
  follow(watches: readonly Watch[]): void {
    const session = this.#session;
    const before = this.#active;
    const unsure: string[] = [];
    this.#active = new Map();
    for (const { folder, identity } of watches) {
      const known = before.get(folder);
      if (known?.identity !== identity) unsure.push(folder);
      const watcher = known ?? {
        identity,
        registration: register(session, { baseUri: session.uriOf(folder), pattern: '**/*' }),
      };
      if (watcher.identity === identity) this.#active.set(folder, watcher);
    }
    for (const [folder, { registration }] of before)
      if (!this.#active.has(folder)) void registration.then((each) => each?.dispose());
    this.#starting.add(unsure);
  }
}
