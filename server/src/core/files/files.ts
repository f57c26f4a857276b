import { isInside, selfAndAncestors } from '../text/paths';
import { TextFile } from '../text/textFile';
import type { FileSystem, FolderEntry, Stat } from './fileSystem';
import { readText, type UnreadableFile } from './readText';
import type { ReadKind, ReadNode, ReadTree } from './readTree';
import { Signal, Tracked } from './tracked';

export interface DiskEvent {
  readonly path: string;
  /** True when the file was only written to, so that no listing changed. */
  readonly isEdit: boolean;
}

/** Work that yields after each small piece, so that its caller can do other things between them. */
export type Steps<Result> = Generator<void, Result>;

/**
 * The disk with the editor's open buffers over it. It notes what each tracked computation lists, looks at and reads,
 * and which other results it uses, so that a change drops just the results that depend on it.
 */
export class Files implements FileSystem {
  readonly #disk: FileSystem;
  /** Absent for a run that never hears of a change. */
  readonly reads?: ReadTree;
  readonly #buffers = new Map<string, string>();
  /** By path: stands for the buffers at or below it. */
  readonly #bufferSources = new Map<string, Tracked>();
  readonly #openedOrClosed = new Signal();
  #reader?: Tracked;

  constructor(disk: FileSystem, reads?: ReadTree) {
    this.#disk = disk;
    this.reads = reads;
  }

  list(folder: string): FolderEntry[] {
    return this.#disk.list(this.#noted(folder, 'listing'));
  }

  stat(path: string): Stat | undefined {
    return this.#disk.stat(this.#noted(path));
  }

  readBytes(path: string): Uint8Array {
    return this.#disk.readBytes(this.#noted(path));
  }

  realPath(path: string): string | undefined {
    return this.#disk.realPath(this.#noted(path));
  }

  linkTarget(path: string): string | undefined {
    return this.#disk.linkTarget?.(this.#noted(path));
  }

  get openPaths(): string[] {
    this.use(this.#openedOrClosed.current);
    return [...this.#buffers.keys()];
  }

  /** The open buffers at or below a path, as they are now. */
  buffersIn(path: string): ReadonlyMap<string, string> {
    if (this.#reader && this.reads) {
      if (!this.#bufferSources.has(path))
        this.#bufferSources.set(path, new Tracked(() => this.#bufferSources.delete(path)));
      this.#reader.dependOn(this.#bufferSources.get(path)!);
    }
    return new Map([...this.#buffers].filter(([each]) => isInside(each, path)));
  }

  /** The editor's text if the file is open, else the disk's. */
  text(path: string): TextFile | UnreadableFile {
    const buffer = this.buffersIn(path).get(path);
    return buffer === undefined ? readText(this, path) : new TextFile(path, buffer);
  }

  /** Sets an editor's text for a file, or with `undefined` goes back to the disk's. */
  setBuffer(path: string, text: string | undefined): void {
    if (text === undefined || !this.#buffers.has(path)) this.#openedOrClosed.fire();
    if (text === undefined) this.#buffers.delete(path);
    else this.#buffers.set(path, text);
    for (const each of selfAndAncestors(path)) this.#bufferSources.get(each)?.drop();
  }

  invalidate(events: readonly DiskEvent[]): void {
    const refreshed = new Set<ReadNode>();
    for (const { path, isEdit } of events)
      for (const reader of this.reads?.readersAfterChange(path, isEdit, refreshed) ?? []) reader.drop();
  }

  /** Looks again at all that was read at or below a path, or anywhere, in case an event went missing. */
  *recheck(path?: string): Steps<void> {
    const { reads } = this;
    if (!reads) return;
    for (const top of path === undefined ? reads.tops.values() : [reads.nodeAt(path)]) {
      for (const node of top?.selfAndBelow() ?? []) {
        for (const reader of reads.refresh(node)) reader.drop();
        yield;
      }
    }
  }

  /** Runs a computation, with all that it reads put down to `reader`. */
  track<Result>(reader: Tracked, compute: () => Result): Result {
    const outer = this.#reader;
    this.#reader = reader;
    try {
      return compute();
    } finally {
      this.#reader = outer;
    }
  }

  *trackSteps<Result>(reader: Tracked, steps: Steps<Result>): Steps<Result> {
    for (;;) {
      const step = this.track(reader, () => steps.next());
      if (step.done) return step.value;
      yield;
    }
  }

  /** Makes the running computation depend on another result. */
  use(source: Tracked): void {
    if (this.reads) this.#reader?.dependOn(source);
  }

  /** The disk for a value that goes on reading after the running computation has returned it. */
  forLaterReads(): FileSystem {
    const reader = this.#reader;
    if (!reader || !this.reads) return this.#disk;
    return {
      list: (folder) => this.track(reader, () => this.list(folder)),
      stat: (path) => this.track(reader, () => this.stat(path)),
      readBytes: (path) => this.track(reader, () => this.readBytes(path)),
      realPath: (path) => this.track(reader, () => this.realPath(path)),
    };
  }

  #noted(path: string, kind: ReadKind = 'look'): string {
    if (this.#reader && !this.#reader.isStale) this.reads?.record(path, this.#reader, kind);
    return path;
  }
}

/** Runs sliced work to its end at once. */
export function finish<Result>(steps: Generator<unknown, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
