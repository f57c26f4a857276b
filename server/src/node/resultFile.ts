import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { isAbsolute, join } from 'node:path';
import envPaths from 'env-paths';
import type { ResultStore, StoredResult } from '../core/files/storedResults';
import { runningBuild } from './launch';

/** Fewer are quicker to make than to store. */
const MIN_RESULTS = 20;
const MAX_FILE_LENGTH = 30_000_000;
const MAX_FILES = 30;
const MAX_FOLDER_BYTES = 100_000_000;

/** Results in one file of the user's cache folder. A file that is damaged, or from another build, holds none. */
export class ResultFile implements ResultStore {
  readonly #folder = join(envPaths('skillwright', { suffix: '' }).cache, 'results');
  /** With an empty HOME the folder would lie in the project, from where it could be committed. */
  readonly #hasPlace = isAbsolute(this.#folder);
  readonly #path: string;
  readonly #earlier: Map<string, StoredResult>;
  readonly #used = new Map<string, StoredResult>();
  #hasNews = false;

  /** `scope` says what the results are about. Runs with the same one share a file. */
  constructor(scope: string) {
    this.#path = join(this.#folder, this.digestOf(scope));
    this.#earlier = new Map(this.#hasPlace ? this.#load() : []);
  }

  get(key: string): StoredResult | undefined {
    const result = this.#used.get(key) ?? this.#earlier.get(key);
    if (result) this.#used.set(key, result);
    return result;
  }

  set(key: string, result: StoredResult): void {
    this.#used.set(key, result);
    this.#hasNews = true;
  }

  digestOf(content: string | Uint8Array): string {
    return createHash('sha256').update(content).digest('hex').slice(0, 32);
  }

  /** What this run used comes first, so the oldest results are those that no longer fit. */
  save(): void {
    if (!this.#hasNews || this.#used.size < MIN_RESULTS || !this.#hasPlace) return;
    this.#hasNews = false;
    const lines: string[] = [];
    let length = 0;
    for (const entry of new Map([...this.#used, ...this.#earlier, ...this.#used])) {
      const line = JSON.stringify(entry);
      if ((length += line.length) > MAX_FILE_LENGTH) break;
      lines.push(line);
    }
    const content = `[${lines.join(',')}]`;
    const draft = `${this.#path}.${process.pid}`;
    try {
      // Results quote the skills' text, which is not for other users.
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSync(draft, `${this.#sealOf(content)}\n${content}`);
      // Of two runs at once, the later one's file stays, whole.
      renameSync(draft, this.#path);
      this.#removeOldest();
    } catch {
      // The next run then does its work afresh. A full disk may have taken half of the draft.
      if (existsSync(draft)) rmSync(draft, { force: true });
    }
  }

  #load(): [string, StoredResult][] {
    try {
      const text = readFileSync(this.#path, 'utf8');
      const content = text.slice(text.indexOf('\n') + 1);
      return text.startsWith(`${this.#sealOf(content)}\n`) ? JSON.parse(content) : [];
    } catch {
      return [];
    }
  }

  /** Node's version decides which characters are letters. */
  #sealOf(content: string): string {
    return `${runningBuild()} ${process.version} ${this.digestOf(content)}`;
  }

  #removeOldest(): void {
    const files = readdirSync(this.#folder)
      .map((name) => join(this.#folder, name))
      .map((path) => ({ path, stats: statSync(path) }))
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
    let bytes = 0;
    for (const [index, { path, stats }] of files.entries())
      if ((bytes += stats.size) > MAX_FOLDER_BYTES || index >= MAX_FILES) rmSync(path, { force: true });
  }
}
