import { watch, type FSWatcher } from 'node:fs';
import type { DiskEvent } from '../core/files/files';
import type { ReadNode, ReadTree } from '../core/files/readTree';

const MAX_WATCHERS = 2000;

/**
 * On Linux, VS Code's watcher never sees into folders that were made several levels at once while it ran, as by
 * `mkdir -p`, and it takes no second watch inside the workspace. So listed folders that are that new are watched here.
 */
export class NewFolderWatchers {
  readonly #notice: (events: readonly DiskEvent[]) => void;
  readonly #folders = new Set<ReadNode>();
  readonly #watchers = new Map<string, { readonly identity: string; readonly watcher: FSWatcher }>();

  constructor(reads: ReadTree, madeAfter: number, notice: (events: readonly DiskEvent[]) => void) {
    this.#notice = notice;
    reads.onListed = (node) => {
      const isNew = node.stamp?.isFolder && node.stamp.madeAt > madeAfter;
      if (isNew && this.#folders.size < MAX_WATCHERS) this.#folders.add(node);
    };
  }

  /** Returns the folders that are newly watched, and may have changed before that. */
  follow(): string[] {
    const wanted = new Map<string, string>();
    for (const node of this.#folders) {
      if (node.stamp && node.isListed) wanted.set(node.path, node.stamp.identity);
      else this.#folders.delete(node);
    }
    for (const [folder, { identity, watcher }] of this.#watchers) {
      if (wanted.get(folder) === identity) continue;
      watcher.close();
      this.#watchers.delete(folder);
    }
    return [...wanted].flatMap(([folder, identity]) =>
      !this.#watchers.has(folder) && this.#start(folder, identity) ? folder : [],
    );
  }

  #start(folder: string, identity: string): boolean {
    try {
      const watcher = watch(folder, { persistent: false }, (type, name) =>
        this.#notice([{ path: `${folder}/${name ?? ''}`, isEdit: type === 'change' }]),
      );
      this.#watchers.set(folder, { identity, watcher: watcher.on('error', () => watcher.close()) });
      return true;
    } catch {
      // It has gone again, or the system has no watches left. Opening or saving a file still has it read afresh.
      return false;
    }
  }
}
