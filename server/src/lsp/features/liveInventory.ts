import { basename } from 'pathe';
import { Emitter } from 'vscode-languageserver';
import { isSkillFileName } from '../../core/skill/folder';
import { isInside } from '../../core/text/paths';
import { messageOf } from '../../core/text/wording';
import { scanForSkills } from '../../core/project/scan';
import { InstalledCache } from '../../core/installed/cache';
import type { Inventory, Viewpoint } from '../../core/installed/inventory';
import { measureAll, overviewOf, type Overview } from '../../core/installed/rows';
import { sketch, survey } from '../../core/installed/takeInventory';
import { planWatches, spellingsOf, type WatchPlan } from '../../core/installed/watchPlan';
import { thisMachine } from '../../node/machine';
import { InstalledChanged } from '../../protocol';
import { BackgroundJob } from '../background';
import type { DiskEvent, Session } from '../session';
import { HomeWatchers } from './homeWatchers';

/** Gathers a burst of disk events into one pass. */
const SETTLE_MS = 100;
/** A watcher takes a moment to start, and misses what an installer writes meanwhile. */
const WATCHER_START_MS = 1500;
/** Reading more skills than this takes long enough to show their names first. */
const MANY_SKILLS = 150;

/** The installed skills, kept in step with the disk in the background. Unsaved text is no part of it, so typing costs nothing. */
export class LiveInventory {
  readonly cache: InstalledCache;
  readonly #session: Session;
  readonly #job: BackgroundJob;
  readonly #watchers: HomeWatchers;
  /** Applied between passes: during one, what was forgotten could be stored again. */
  readonly #events: DiskEvent[] = [];
  readonly #waiting: { resolve(inventory: Inventory): void; reject(error: unknown): void }[] = [];
  readonly #shown = new Emitter<void>();
  #toForget?: 'walks' | 'all';
  #extraFolders: readonly string[] = [];
  #skillsBelow?: readonly string[];
  #needsSurvey = true;
  #needsScan = true;
  #isSurveying = false;
  #latest?: Inventory;
  #overview?: Overview;
  #plan?: WatchPlan;

  constructor(session: Session) {
    this.#session = session;
    this.cache = new InstalledCache(session.workspace.fs);
    this.#watchers = new HomeWatchers(session);
    this.#job = new BackgroundJob(
      () => this.#catchUp(),
      (error) => {
        session.connection.console.error(messageOf(error));
        this.#needsSurvey = true;
        for (const request of this.#waiting.splice(0)) request.reject(error);
      },
    );
    session.diskChanged.event((events) => this.#diskChanged(events));
    session.foldersChanged.event(() => this.startOver());
  }

  /** Waits for the pass that is due, if any. */
  current(): Promise<Inventory> {
    if (this.#latest && !this.#needsSurvey && !this.#isSurveying) return Promise.resolve(this.#latest);
    this.#job.wake();
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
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
    this.#resurvey();
  }

  startOver(): void {
    this.#toForget = 'all';
    this.#needsScan = true;
    this.#resurvey();
  }

  #resurvey(): void {
    this.#needsSurvey = true;
    this.#job.wake(this.#latest ? SETTLE_MS : 0);
  }

  #diskChanged(events: readonly DiskEvent[]): void {
    const { fs, folders } = this.#session.workspace;
    for (const event of events) {
      const { path, isEdit } = event;
      const name = basename(path);
      this.#needsScan ||=
        folders.some((folder) => isInside(path, folder)) &&
        (name === '.gitignore' || (!isEdit && (isSkillFileName(name) || fs.stat(path)?.kind === 'folder')));
      if (this.#plan?.matters(path, isEdit) ?? true) this.#events.push(event);
    }
    if (this.#events.length > 0) this.#resurvey();
    else if (this.#needsScan) this.#job.wake(SETTLE_MS);
  }

  *#catchUp(): Generator<void> {
    while (this.#needsSurvey || this.#needsScan) {
      if (this.#needsSurvey) yield* this.#survey();
      if (this.#needsScan) yield* this.#scan();
      if (!this.#needsSurvey) yield* this.#measure();
    }
  }

  *#survey(): Generator<void> {
    const { fs, folders } = this.#session.workspace;
    this.#needsSurvey = false;
    this.#isSurveying = true;
    const isFirst = !this.#plan;
    const events = this.#events.splice(0);
    const written: string[] = [];
    const moved: string[] = [];
    if (this.#toForget === 'all') this.cache.forgetAll();
    if (this.#toForget === 'walks') this.cache.forgetWalks();
    this.#toForget = undefined;
    for (const { path, isEdit } of events)
      yield void (isEdit ? written : moved).push(...spellingsOf(fs, path));
    if (events.length > 0) this.cache.forget(written, moved);

    const viewpoint = {
      machine: thisMachine(),
      projectFolders: folders,
      skillsBelow: this.#skillsBelow ?? [],
      extraFolders: this.#extraFolders,
    };
    if (!this.#overview) yield* this.#showSketch(viewpoint);
    const inventory = yield* survey(this.cache, viewpoint);
    yield* this.#publish(inventory);
    this.#plan = yield* planWatches(fs, inventory);
    const added = this.#watchers.follow(this.#plan.watches);
    if (added.length === 0) return;
    setTimeout(() => {
      this.#toForget ??= 'walks';
      if (!isFirst)
        this.#events.push(
          ...added.flatMap(({ folder, names }) => (names ? [] : [{ path: folder, isEdit: false }])),
        );
      this.#resurvey();
    }, WATCHER_START_MS);
  }

  *#showSketch(viewpoint: Viewpoint): Generator<void> {
    const names = yield* sketch(this.cache, viewpoint);
    if (names.skills.size > MANY_SKILLS) this.#show(yield* overviewOf(this.cache, names, false));
  }

  *#scan(): Generator<void> {
    const { fs, folders } = this.#session.workspace;
    this.#needsScan = false;
    const found: string[] = [];
    for (const folder of folders) {
      for (const event of scanForSkills(fs, folder)) {
        if (event.kind === 'skill') found.push(event.root);
        yield;
      }
    }
    if (found.join('\0') !== this.#skillsBelow?.join('\0')) this.#needsSurvey = true;
    this.#skillsBelow = found;
  }

  *#measure(): Generator<void> {
    const inventory = this.#latest!;
    let hasMeasured = false;
    for (const step of measureAll(this.cache, inventory)) {
      hasMeasured = true;
      yield step;
      if (this.#needsSurvey) return;
    }
    if (hasMeasured) yield* this.#publish(inventory);
  }

  *#publish(inventory: Inventory): Generator<void> {
    const overview = yield* overviewOf(this.cache, inventory, this.#skillsBelow !== undefined);
    this.#latest = inventory;
    this.#isSurveying = false;
    // During a long run of changes a waiting request takes what there is, and the notification brings the rest.
    for (const request of this.#waiting.splice(0)) request.resolve(inventory);
    this.#show(overview);
  }

  #show(overview: Overview): void {
    this.#overview = overview;
    this.#shown.fire();
    this.#session.notify(InstalledChanged, {});
  }
}
