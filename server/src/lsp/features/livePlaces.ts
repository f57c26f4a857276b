import type { Steps } from '../../core/files/files';
import { Tracked } from '../../core/files/tracked';
import { Places, type Place } from '../../core/installed/places';
import type { Job } from '../scheduler';
import type { Session } from '../session';
import { liveInventoryOf } from './liveInventory';

/** A request that comes this soon after a keystroke follows from it. */
const TYPING_MS = 1000;

interface Search {
  readonly tracked: Tracked;
  readonly done: Promise<Place>;
  /** The last one found, which is this search's own once it has ended. */
  place?: Place;
  hasEnded: boolean;
  /** Whether somebody was answered without it. */
  wasMissed: boolean;
}

/** The places of the skills being looked at, kept in step with the disk. Unsaved text is no part of them. */
export class LivePlaces {
  readonly #session: Session;
  #places?: Places;
  readonly #onChange: (root: string) => void;
  readonly #announce: Job;
  readonly #searches = new Map<string, Search>();
  readonly #waiting = new Set<() => void>();
  readonly #open = new Set<string>();
  #lastKeyAt = -Infinity;

  /** `onChange` is called when it is worth asking about a skill again. */
  constructor(session: Session, onChange: (root: string) => void) {
    this.#session = session;
    this.#onChange = onChange;
    this.#announce = session.scheduler.job(() => this.#announceStale());
    session.bufferChanged.event((path) => {
      // The first text of a file is no keystroke.
      const wasOpen = this.#open.has(path);
      if (!session.openDocument(path)) return void this.#open.delete(path);
      this.#open.add(path);
      if (!wasOpen) return;
      this.#lastKeyAt = performance.now();
      for (const stop of this.#waiting) stop();
    });
  }

  /** Waits for the search that is due, if any. */
  current(root: string): Promise<Place> {
    return this.#search(root).done;
  }

  /** Waits no longer than `waitMs`, and not at all while someone types. Then it gives the place as it was, if it was ever known. */
  async soon(root: string, waitMs: number): Promise<Place | undefined> {
    const search = this.#search(root);
    const isTyping = performance.now() - this.#lastKeyAt < TYPING_MS;
    if (!search.hasEnded && !isTyping) {
      await new Promise<void>((resolve) => {
        const stop = (): void => {
          clearTimeout(timer);
          this.#waiting.delete(stop);
          resolve();
        };
        const timer = setTimeout(stop, waitMs);
        this.#waiting.add(stop);
        search.done.then(stop, stop);
      });
    }
    search.wasMissed ||= !search.hasEnded;
    return search.place;
  }

  /** The next search starts only when somebody asks, so a skill that is no longer in sight costs nothing. */
  *#announceStale(): Steps<void> {
    for (const [root, { tracked }] of this.#searches) {
      if (!tracked.isStale) continue;
      if (this.#session.workspace.fs.buffersIn(root).size === 0) this.#searches.delete(root);
      yield this.#onChange(root);
    }
  }

  #search(root: string): Search {
    const known = this.#searches.get(root);
    if (known && !known.tracked.isStale) return known;
    const { workspace, scheduler, connection } = this.#session;
    this.#places ??= new Places(liveInventoryOf(this.#session).cache, workspace.machine, function* () {
      return { folders: workspace.folders, skills: (yield* workspace.scan()).roots };
    });
    const tracked = new Tracked(() => this.#announce.wake());
    const done = scheduler.run(workspace.fs.trackSteps(tracked, this.#places.of(root)));
    const search: Search = { tracked, done, place: known?.place, hasEnded: false, wasMissed: false };
    this.#searches.set(root, search);
    done.then(
      (place) => {
        Object.assign(search, { place, hasEnded: true });
        if (search.wasMissed) this.#onChange(root);
      },
      (error: unknown) => connection.console.error(String(error)),
    );
    return search;
  }
}
