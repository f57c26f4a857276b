import { DidChangeWatchedFilesNotification, type Disposable } from 'vscode-languageserver';
import { messageOf } from '../../core/text/wording';
import type { Watch } from '../../core/workspace/installed/watchPlan';
import type { Session } from '../session';

function patternOf({ names }: Watch): string {
  if (!names) return '**/*';
  const literals = names.map((name) => name.replace(/[*[\]{},]/g, '?'));
  return literals.length === 1 ? literals[0]! : `{${literals.join(',')}}`;
}

/** Has the client watch the agents' folders outside the workspace. */
export class HomeWatchers {
  readonly #session: Session;
  #active = new Map<string, Promise<Disposable | void>>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** Starts and stops watchers until these are the ones running. Returns those it started. */
  follow(watches: readonly Watch[]): Watch[] {
    const support = this.#session.client.workspace?.didChangeWatchedFiles;
    if (!support?.dynamicRegistration || !support.relativePatternSupport) return [];
    const keyOf = (watch: Watch): string => `${watch.folder}\0${patternOf(watch)}`;
    const before = this.#active;
    this.#active = new Map(
      watches.map((watch) => [keyOf(watch), before.get(keyOf(watch)) ?? this.#start(watch)]),
    );
    for (const [key, watcher] of before)
      if (!this.#active.has(key)) void watcher.then((each) => each?.dispose());
    return watches.filter((watch) => !before.has(keyOf(watch)));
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
