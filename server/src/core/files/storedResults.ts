import type { FileSystem, FolderEntry, Stat } from './fileSystem';

type ReadKind = 'list' | 'stat' | 'bytes' | 'real';

/** A path at or below the root starts with `.` in its place. */
type Read = readonly [kind: ReadKind, path: string, outcome: string];

type Answer = FolderEntry[] | Stat | Uint8Array | string | undefined;

/** A result from an earlier run. It is data that survives JSON. */
export interface StoredResult {
  readonly reads: readonly Read[];
  /** A digest of all else that it depends on. */
  readonly context: string;
  readonly value: unknown;
}

/** Where results are kept between runs of one build. */
export interface ResultStore {
  get(key: string): StoredResult | undefined;
  set(key: string, result: StoredResult): void;
  digestOf(content: string | Uint8Array): string;
}

/**
 * A view of the disk whose results can be stored. One is used again only if every read behind it still gives the same:
 * files are compared by content, never by size or time.
 */
export class RecordingFiles implements FileSystem {
  readonly #fs: FileSystem;
  readonly #store?: ResultStore;
  readonly #root: string;
  readonly #reads = new Map<string, Read>();
  /** Read only to compare with a stored result. */
  readonly #compared = new Map<string, string>();
  #changedMeanwhile = false;

  /** Most reads are expected below `root`. Without a store, every result is computed. */
  constructor(fs: FileSystem, root: string, store: ResultStore | undefined) {
    this.#fs = fs;
    this.#root = root;
    this.#store = store;
  }

  /** `compute` may depend on nothing but `context` and what has been read through this. */
  result<Value>(key: string, context: unknown, compute: () => Value): Value {
    const store = this.#store;
    if (!store) return compute();
    const digest = context === undefined ? '' : store.digestOf(JSON.stringify(context));
    const stored = store.get(`${key} ${this.#root}`);
    if (stored?.context === digest && this.#stillHolds(stored)) return stored.value as Value;
    const value = compute();
    if (!this.#changedMeanwhile)
      store.set(`${key} ${this.#root}`, { reads: [...this.#reads.values()], context: digest, value });
    return value;
  }

  list(folder: string): FolderEntry[] {
    return this.#record('list', folder) as FolderEntry[];
  }

  stat(path: string): Stat | undefined {
    return this.#record('stat', path) as Stat | undefined;
  }

  readBytes(path: string): Uint8Array {
    return this.#record('bytes', path) as Uint8Array;
  }

  realPath(path: string): string | undefined {
    return this.#record('real', path) as string | undefined;
  }

  /** In the order of reading, so that nothing is opened which an earlier look no longer shows to be a file. */
  #stillHolds({ reads }: StoredResult): boolean {
    return reads.every(([kind, path, outcome]) => {
      const read = kind + path;
      let now = this.#compared.get(read);
      now ??= this.#attempt(kind, path.startsWith('.') ? this.#root + path.slice(1) : path).outcome;
      this.#compared.set(read, now);
      return now === outcome;
    });
  }

  #record(kind: ReadKind, path: string): Answer {
    if (!this.#store) return this.#read(kind, path);
    const { answer, outcome, error } = this.#attempt(kind, path);
    const short = path.startsWith(this.#root) ? `.${path.slice(this.#root.length)}` : path;
    this.#changedMeanwhile ||= (this.#reads.get(kind + short)?.[2] ?? outcome) !== outcome;
    this.#reads.set(kind + short, [kind, short, outcome]);
    if (error) throw error;
    return answer;
  }

  #attempt(kind: ReadKind, path: string): { answer?: Answer; outcome: string; error?: Error } {
    try {
      const answer = this.#read(kind, path);
      return { answer, outcome: this.#outcomeOf(answer) };
    } catch (error) {
      return { outcome: String(error), error: error as Error };
    }
  }

  #outcomeOf(answer: Answer): string {
    if (answer instanceof Uint8Array) return this.#store!.digestOf(answer);
    if (Array.isArray(answer))
      return answer
        .map(({ name, kind }) => `${name}/${kind}`)
        .sort()
        .join('/');
    return typeof answer === 'object'
      ? `${answer.kind} ${answer.size} ${answer.isExecutable}`
      : (answer ?? '');
  }

  #read(kind: ReadKind, path: string): Answer {
    switch (kind) {
      case 'list':
        return this.#fs.list(path);
      case 'stat':
        return this.#fs.stat(path);
      case 'bytes':
        return this.#fs.readBytes(path);
      case 'real':
        return this.#fs.realPath(path);
    }
  }
}
