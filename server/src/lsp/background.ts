/** Short, because a request takes several turns of the event loop to be read. */
const SLICE_MS = 1;
const GIVE_WAY_MS = 3;

let restUntil = 0;

/** Holds every job back for a moment, so that the message in hand is answered first. */
export function giveWay(): void {
  restUntil = performance.now() + GIVE_WAY_MS;
}

/** Runs a long job in short slices, so that requests are answered between them. */
export class BackgroundJob {
  readonly #steps: () => Iterator<unknown>;
  readonly #onError: (error: unknown) => void;
  #running?: Iterator<unknown>;
  #hasRested = false;

  /** `steps` does whatever is pending, and yields after each small piece. */
  constructor(steps: () => Iterator<unknown>, onError: (error: unknown) => void) {
    this.#steps = steps;
    this.#onError = onError;
  }

  /** Starts the job unless it is running. */
  wake(delayMs = 0): void {
    if (this.#running) return;
    this.#running = this.#steps();
    setTimeout(() => this.#runSlice(), delayMs);
  }

  #runSlice(): void {
    const now = performance.now();
    // Once only, so that a stream of messages cannot starve the job.
    this.#hasRested = !this.#hasRested && now < restUntil;
    if (this.#hasRested) return void setTimeout(() => this.#runSlice(), GIVE_WAY_MS);
    const deadline = now + SLICE_MS;
    try {
      while (this.#running && performance.now() < deadline)
        if (this.#running.next().done) this.#running = undefined;
    } catch (error) {
      this.#running = undefined;
      this.#onError(error);
    }
    if (this.#running) setImmediate(() => this.#runSlice());
  }
}
