import type { Files, Steps } from './files';
import { Tracked } from './tracked';

interface Entry<Value> {
  readonly tracked: Tracked;
  readonly value: Value;
}

/** Results by key, each kept until something that it read changes. */
export class Remembered<Value> {
  readonly #files: Files;
  readonly #isWatched: boolean;
  readonly #entries = new Map<string, Entry<Value>>();

  constructor(files: Files, { isWatched = true } = {}) {
    this.#files = files;
    this.#isWatched = isWatched;
  }

  /** What is known already. It reads nothing, and makes nothing depend on it. */
  peek(key: string): Value | undefined {
    return this.#entries.get(key)?.value;
  }

  get(key: string, compute: () => Value): Value {
    const known = this.#use(key);
    if (known) return known.value;
    const tracked = this.#start(key);
    return this.#keep(key, tracked, this.#files.track(tracked, compute));
  }

  *getInSteps(key: string, compute: () => Steps<Value>): Steps<Value> {
    const known = this.#use(key);
    if (known) return known.value;
    const tracked = this.#start(key);
    return this.#keep(key, tracked, yield* this.#files.trackSteps(tracked, compute()));
  }

  forget(key: string): void {
    this.#entries.get(key)?.tracked.drop();
  }

  forgetAll(): void {
    for (const { tracked } of this.#entries.values()) tracked.drop();
  }

  #use(key: string): Entry<Value> | undefined {
    const entry = this.#entries.get(key);
    if (entry) this.#files.use(entry.tracked);
    return entry;
  }

  #start(key: string): Tracked {
    const tracked: Tracked = new Tracked(() => {
      if (this.#entries.get(key)?.tracked === tracked) this.#entries.delete(key);
    }, this.#isWatched);
    this.#files.use(tracked);
    return tracked;
  }

  /** What changed while it was being made is returned once, and not kept. */
  #keep(key: string, tracked: Tracked, value: Value): Value {
    if (!tracked.isStale) this.#entries.set(key, { tracked, value });
    return value;
  }
}
