import { watch, type FSWatcher } from 'node:fs';
import type { DiskEvent } from '../core/files/files';
import type { Watch } from '../core/files/watchPlan';

interface Running {
  readonly identity: string;
  readonly watcher: FSWatcher;
  names?: readonly string[];
}

/** Watches the entries of single folders. Unlike an editor's watcher, these run from the moment they are started. */
export class FolderWatchers {
  readonly #notice: (events: readonly DiskEvent[]) => void;
  readonly #running = new Map<string, Running>();

  constructor(notice: (events: readonly DiskEvent[]) => void) {
    this.#notice = notice;
  }

  /** Starts and stops watchers until these are running. Returns the paths that were not watched before. */
  follow(watches: readonly Watch[]): string[] {
    const identities = new Map(watches.map(({ folder, identity }) => [folder, identity]));
    for (const [folder, { identity, watcher }] of this.#running) {
      if (identities.get(folder) === identity) continue;
      watcher.close();
      this.#running.delete(folder);
    }
    return watches.flatMap(({ folder, identity, names }) => {
      const running = this.#running.get(folder) ?? this.#start(folder, identity);
      const before = running?.names;
      if (!running || !before) return [];
      running.names = names;
      return names?.filter((name) => !before.includes(name)).map((name) => `${folder}/${name}`) ?? folder;
    });
  }

  #start(folder: string, identity: string): Running | undefined {
    try {
      const watcher = watch(folder, { persistent: false }, (type, name) => {
        if (name !== null && (running.names?.includes(name) ?? true))
          this.#notice([{ path: `${folder}/${name}`, isEdit: type === 'change' }]);
      });
      const running: Running = { identity, watcher: watcher.on('error', () => watcher.close()), names: [] };
      this.#running.set(folder, running);
      return running;
    } catch {
      // It has gone again, or the system has no watches left. Opening or saving a file still has it read afresh.
      return undefined;
    }
  }
}
