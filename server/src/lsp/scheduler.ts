import { Emitter } from 'vscode-languageserver';
import type { Steps } from '../core/files/files';

/** Short, because a request takes several turns of the event loop to be read. */
const SLICE_MS = 1;
const GIVE_WAY_MS = 3;
/** Lets the editor send its open files before a scan starts, and gathers a burst of disk events into one pass. */
const SETTLE_MS = 50;
/** Jobs rest this long after a keystroke. What someone is waiting for does not. */
const TYPING_MS = 250;

export interface Job {
  /** Has the job run soon, and once more if it is running. */
  wake(): void;
}

/** Runs all background work in short slices, in turns, so that requests are answered between them. */
export class Scheduler {
  /** Fires when the last piece of work has ended. */
  readonly idle = new Emitter<void>();
  readonly #onError: (error: unknown) => void;
  /** What someone is waiting for goes before the jobs. */
  readonly #awaited: Steps<void>[] = [];
  readonly #jobs: Steps<void>[] = [];
  #restUntil = 0;
  #hasRested = false;
  #lastKeyAt = -Infinity;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** Holds work back for a moment, so that the message in hand is answered first. */
  giveWay(isKeystroke: boolean): void {
    const now = performance.now();
    this.#restUntil = now + GIVE_WAY_MS;
    if (isKeystroke) this.#lastKeyAt = now;
  }

  run<Result>(steps: Steps<Result>): Promise<Result> {
    return this.#enqueue(this.#awaited, steps);
  }

  #enqueue<Result>(queue: Steps<void>[], steps: Steps<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      function* settling(): Steps<void> {
        try {
          resolve(yield* steps);
        } catch (error) {
          reject(error instanceof Error ? error : new Error(String(error)));
        }
      }
      if (this.#isIdle) setImmediate(() => this.#runSlice());
      queue.push(settling());
    });
  }

  /** `steps` does whatever is pending. */
  job(steps: () => Steps<void>): Job {
    let isActive = false;
    let isDue = false;
    const start = (): void => {
      isDue = false;
      void this.#enqueue(this.#jobs, steps())
        .catch(this.#onError)
        .then(() => {
          isActive = isDue;
          if (isDue) setTimeout(start, SETTLE_MS);
        });
    };
    return {
      wake() {
        isDue = true;
        if (!isActive) setTimeout(start, SETTLE_MS);
        isActive = true;
      },
    };
  }

  get #isIdle(): boolean {
    return this.#awaited.length + this.#jobs.length === 0;
  }

  #runSlice(): void {
    const now = performance.now();
    const isTyping = now < this.#lastKeyAt + TYPING_MS;
    // Once only, so that a stream of messages cannot starve the work.
    this.#hasRested = !this.#hasRested && now < this.#restUntil;
    if (this.#hasRested || (isTyping && this.#awaited.length === 0))
      return void setTimeout(() => this.#runSlice(), GIVE_WAY_MS);
    const queue = this.#awaited.length > 0 ? this.#awaited : this.#jobs;
    const steps = queue[0]!;
    let isDone = false;
    while (!isDone && performance.now() < now + SLICE_MS) isDone = steps.next().done === true;
    queue.shift();
    if (!isDone) queue.push(steps);
    if (this.#isIdle) this.idle.fire();
    else setImmediate(() => this.#runSlice());
  }
}
