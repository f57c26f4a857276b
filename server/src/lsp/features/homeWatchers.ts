import { statSync } from 'node:fs';
import { DidChangeWatchedFilesNotification, type Disposable } from 'vscode-languageserver';
import { messageOf } from '../../core/text/wording';
import type { Watch } from '../../core/installed/watchPlan';
import type { Session } from '../session';

function patternOf({ names }: Watch): string {
  if (!names) return '**/*';
  const literals = names.map((name) => name.replace(/[*[\]{},]/g, '?'));
  return literals.length === 1 ? literals[0]! : `{${literals.join(',')}}`;
}

/** Differs between a folder and one made in its place. An inode alone is soon used again. */
function identityOf(folder: string): string {
  try {
    const { ino, birthtimeMs } = statSync(folder);
    return `${ino} ${birthtimeMs}`;
  } catch {
    return '';
  }
}

interface Watcher {
  readonly identity: string;
  readonly registration: Promise<Disposable | void>;
}

/** Has the client watch the agents' folders outside the workspace. */
export class HomeWatchers {
  readonly #session: Session;
  #active = new Map<string, Watcher>();

  constructor(session: Session) {
    this.#session = session;
  }

  /**
   * Starts and stops watchers until these are the ones running. Returns those that may have missed something.
   * A watcher dies with its folder, so one whose folder was replaced is stopped, and started by the next call:
   * the editor would take a stop and a start in one breath for no change.
   */
  follow(watches: readonly Watch[]): Watch[] {
    const support = this.#session.client.workspace?.didChangeWatchedFiles;
    if (!support?.dynamicRegistration || !support.relativePatternSupport) return [];
    const keyOf = (watch: Watch): string => `${watch.folder}\0${patternOf(watch)}`;
    const before = this.#active;
    this.#active = new Map();
    for (const watch of watches) {
      const identity = identityOf(watch.folder);
      const watcher = before.get(keyOf(watch)) ?? { identity, registration: this.#start(watch) };
      if (watcher.identity === identity) this.#active.set(keyOf(watch), watcher);
    }
    for (const [key, { registration }] of before)
      if (!this.#active.has(key)) void registration.then((each) => each?.dispose());
    return watches.filter((watch) => !before.has(keyOf(watch)) || !this.#active.has(keyOf(watch)));
  }

  #start(watch: Watch): Promise<Disposable | void> {
    const { connection } = this.#session;
    const globPattern = { baseUri: this.#session.uriOf(watch.folder), pattern: patternOf(watch) };
    return connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern }] })
      .catch((error: unknown) =>
        connection.console.warn(`Cannot watch ${watch.folder}: ${messageOf(error)}`),
      );
  }
}
