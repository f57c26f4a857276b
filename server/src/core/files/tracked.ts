/** Something that results can depend on. */
export interface Source {
  release(reader: Tracked): void;
}

/** The standing of one result. It holds until something that it depends on changes, and never again after that. */
export class Tracked implements Source {
  /** False where its reads are not worth a watcher of their own. */
  readonly isWatched: boolean;
  #isStale = false;
  #sources: Source[] = [];
  #dependents?: Set<Tracked>;
  readonly #onStale?: () => void;

  constructor(onStale?: () => void, isWatched = true) {
    this.#onStale = onStale;
    this.isWatched = isWatched;
  }

  get isStale(): boolean {
    return this.#isStale;
  }

  addSource(source: Source): void {
    this.#sources.push(source);
  }

  dependOn(other: Tracked): void {
    if (other.#isStale) this.drop();
    if (this.#isStale || other.#dependents?.has(this)) return;
    (other.#dependents ??= new Set()).add(this);
    this.#sources.push(other);
  }

  release(dependent: Tracked): void {
    this.#dependents?.delete(dependent);
  }

  /** Also drops the results that were made from this one. */
  drop(): void {
    if (this.#isStale) return;
    this.#isStale = true;
    for (const source of this.#sources.splice(0)) source.release(this);
    for (const dependent of this.#dependents ?? []) dependent.drop();
    this.#onStale?.();
  }
}

/** Stands for a value that does not come from the disk, so that results can depend on it too. */
export class Signal {
  current = new Tracked();

  fire(): void {
    const { current } = this;
    this.current = new Tracked();
    current.drop();
  }
}
