import { Emitter } from 'vscode-languageserver';
import type { Steps } from '../../core/files/files';
import { Tracked } from '../../core/files/tracked';
import { InstalledCache } from '../../core/installed/cache';
import type { Inventory, Viewpoint } from '../../core/installed/inventory';
import { measureAll, overviewOf, type Overview } from '../../core/installed/rows';
import { sketch, takeInventory } from '../../core/installed/takeInventory';
import { oncePer } from '../../core/text/oncePer';
import { ResultFile } from '../../node/resultFile';
import { InstalledChanged } from '../../protocol';
import type { Job } from '../scheduler';
import type { Session } from '../session';

/** Reading more skills than this takes long enough to show their names first. */
const MANY_SKILLS = 150;
/** Storing takes a few frames, so it waits for a run of changes to end. */
const SAVE_AFTER_MS = 2000;

/** The installed skills, kept in step with the disk in the background. Unsaved text is no part of it, so typing costs nothing. */
export class LiveInventory {
  readonly cache: InstalledCache;
  readonly #session: Session;
  readonly #job: Job;
  readonly #store: ResultFile;
  readonly #shown = new Emitter<void>();
  readonly #saveSoon = setTimeout(() => this.#store.save(), SAVE_AFTER_MS).unref();
  #extraFolders: readonly string[] = [];
  /** The scan is apart from the inventory, which a new folder without a skill in it does not concern. */
  #scan?: { readonly tracked: Tracked; readonly roots: readonly string[] };
  #latest?: { readonly tracked: Tracked; readonly inventory: Promise<Inventory> };
  #overview?: Overview;

  constructor(session: Session) {
    this.#session = session;
    this.#store = new ResultFile(`installed ${session.workspace.folders.join()}`);
    this.cache = new InstalledCache(session.workspace.fs, this.#store);
    this.#job = session.scheduler.job(() => this.#catchUp());
  }

  /** Waits for the pass that is due, if any. */
  current(): Promise<Inventory> {
    if (!this.#latest || this.#latest.tracked.isStale) {
      const tracked = this.#tracked();
      const inventory = this.#session.scheduler.run(this.#take(tracked));
      this.#latest = { tracked, inventory };
    }
    return this.#latest.inventory;
  }

  /** The newest there is. `InstalledChanged` tells of each later one. */
  async overview(): Promise<Overview> {
    if (!this.#overview)
      await Promise.race([this.current(), new Promise((resolve) => this.#shown.event(resolve))]);
    return this.#overview!;
  }

  setExtraFolders(folders: readonly string[]): void {
    if (folders.join('\0') === this.#extraFolders.join('\0')) return;
    this.#extraFolders = folders;
    this.#latest?.tracked.drop();
  }

  #tracked(): Tracked {
    return new Tracked(() => this.#job.wake());
  }

  *#catchUp(): Steps<void> {
    const { workspace } = this.#session;
    if (!this.#scan || this.#scan.tracked.isStale) {
      const tracked = this.#tracked();
      const { roots } = yield* workspace.fs.trackSteps(tracked, workspace.scan());
      if (roots.join('\0') !== this.#scan?.roots.join('\0')) this.#latest?.tracked.drop();
      this.#scan = { tracked, roots };
    }
    this.current().catch((error: unknown) => this.#session.connection.console.error(String(error)));
  }

  *#take(tracked: Tracked): Steps<Inventory> {
    const { workspace, scheduler } = this.#session;
    const { fs, machine } = workspace;
    const isScanned = this.#scan !== undefined;
    const viewpoint = fs.track(tracked, () => ({
      machine,
      projectFolders: workspace.folders,
      skillsBelow: this.#scan?.roots ?? [],
      extraFolders: this.#extraFolders,
    }));
    if (!this.#overview) yield* this.#showSketch(viewpoint);
    const inventory = yield* fs.trackSteps(tracked, takeInventory(this.cache, viewpoint));
    yield* this.#show(inventory, isScanned);
    if (isScanned) void scheduler.run(this.#measure(inventory, tracked));
    else this.#job.wake();
    return inventory;
  }

  *#showSketch(viewpoint: Viewpoint): Steps<void> {
    const names = yield* sketch(this.cache, viewpoint);
    if (names.skills.size > MANY_SKILLS) yield* this.#show(names, false);
  }

  *#measure(inventory: Inventory, tracked: Tracked): Steps<void> {
    for (const step of this.#session.workspace.fs.trackSteps(tracked, measureAll(this.cache, inventory))) {
      if (tracked.isStale) return;
      yield step;
    }
    yield* this.#show(inventory, true);
    this.#saveSoon.refresh();
  }

  *#show(inventory: Inventory, isComplete: boolean): Steps<void> {
    this.#overview = yield* overviewOf(this.cache, inventory, isComplete);
    this.#shown.fire();
    this.#session.notify(InstalledChanged, {});
  }
}

/** The tree and the lenses share what has been read. */
export const liveInventoryOf = oncePer((session: Session) => new LiveInventory(session));
