import {
  DidChangeWatchedFilesNotification,
  FileChangeType,
  type Disposable,
  type GlobPattern,
} from 'vscode-languageserver';
import type { Steps } from '../core/files/files';
import { realPathToBe } from '../core/files/links';
import { planWatches, type Watch } from '../core/files/watchPlan';
import { messageOf } from '../core/text/wording';
import { NewFolderWatchers } from '../node/newFolderWatchers';
import type { Session } from './session';

/** A watcher takes a moment to start, and misses what an installer writes meanwhile. */
const WATCHER_START_MS = 1500;

/** Has the client watch the workspace and all that was read outside it, and passes on what it reports. */
export function watchDisk(session: Session): void {
  const { connection, workspace, documents } = session;
  const support = session.client.workspace?.didChangeWatchedFiles;
  connection.onDidChangeWatchedFiles(({ changes }) =>
    session.noticeDiskEvents(
      changes.flatMap(({ uri, type }) => {
        const path = session.pathOf(uri);
        return path === undefined ? [] : { path, isEdit: type === FileChangeType.Changed };
      }),
    ),
  );
  const { editorStartedAt } = session.options;
  if (editorStartedAt !== undefined && workspace.machine.platform === 'linux') {
    const watchers = new NewFolderWatchers(workspace.fs.reads!, editorStartedAt, (events) =>
      session.noticeDiskEvents(events),
    );
    session.scheduler.idle.event(() => recheck(session, watchers.follow()));
  }

  // For a client that watches nothing or misses an event, these are the moments to look at the disk again.
  const lookAround = session.scheduler.job(() => workspace.fs.recheck());
  const lookAt = (uri: string): void => {
    const path = session.pathOf(uri);
    if (path === undefined) return;
    session.noticeDiskEvents([{ path, isEdit: true }]);
    const root = workspace.rootOf(path);
    if (root) recheck(session, [root]);
    if (!support?.dynamicRegistration) lookAround.wake();
  };
  documents.onDidSave(({ document }) => lookAt(document.uri));
  documents.onDidOpen(({ document }) => lookAt(document.uri));

  if (!support?.dynamicRegistration) return;
  // `**/SKILL.md` would miss a renamed or deleted folder.
  session.started.event(() => void register(session, '**/*'));
  if (!support.relativePatternSupport) return;
  const outside = new OutsideWatchers(session);
  session.scheduler.idle.event(() => outside.follow());
}

function register({ connection }: Session, globPattern: GlobPattern): Promise<Disposable | void> {
  return connection.client
    .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern }] })
    .catch((error: unknown) => connection.console.warn(`Cannot watch files: ${messageOf(error)}`));
}

function patternOf({ names }: Watch): string {
  if (!names) return '**/*';
  const literals = names.map((name) => name.replace(/[*[\]{},]/g, '?'));
  return literals.length === 1 ? literals[0]! : `{${literals.join(',')}}`;
}

class OutsideWatchers {
  readonly #session: Session;
  #active = new Map<
    string,
    { readonly identity: string; readonly registration: Promise<Disposable | void> }
  >();

  constructor(session: Session) {
    this.#session = session;
  }

  /**
   * Starts and stops watchers until those of the plan are running. A watcher dies with its folder, so one whose folder
   * was replaced is stopped, and started by a later call: the editor would take a stop and a start in one breath for
   * no change.
   */
  follow(): void {
    const session = this.#session;
    const { fs, folders, machine } = session.workspace;
    const covered = folders.map((folder) => realPathToBe(fs, folder));
    const before = this.#active;
    const unsure: Watch[] = [];
    this.#active = new Map();
    for (const watch of planWatches(fs.reads!, covered, realPathToBe(fs, machine.home))) {
      const { folder, identity } = watch;
      const pattern = patternOf(watch);
      const key = `${folder}\0${pattern}`;
      const known = before.get(key);
      if (known?.identity !== identity) unsure.push(watch);
      if (known?.identity === identity) this.#active.set(key, known);
      else if (!known)
        this.#active.set(key, {
          identity,
          registration: register(session, { baseUri: session.uriOf(folder), pattern }),
        });
    }
    for (const [key, { registration }] of before)
      if (!this.#active.has(key)) void registration.then((each) => each?.dispose());
    const paths = unsure.flatMap(({ folder, names }) => names?.map((name) => `${folder}/${name}`) ?? folder);
    if (paths.length > 0) setTimeout(() => recheck(session, paths), WATCHER_START_MS);
  }
}

function recheck({ workspace, scheduler }: Session, paths: readonly string[]): void {
  function* steps(): Steps<void> {
    for (const path of paths) yield* workspace.fs.recheck(path);
  }
  if (paths.length > 0) void scheduler.run(steps());
}
