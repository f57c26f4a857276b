import { basename } from 'pathe';
import { bodyTokens } from '../skill/cost';
import { isInside, selfAndAncestors } from '../text/paths';
import type { FileSystem } from '../files/fileSystem';
import { digestOf } from './copies';
import { savedSkillAt, summarise, type Summary } from './summary';
import { walkRoot, type Sighting, type Walk } from './walk';

interface Kept {
  /** By the name of the folder it is reached through: some agents know a skill by that. */
  readonly summaries: Map<string, Summary | undefined>;
  bodyTokens?: number;
  digest?: string;
}

/** What has been read of the installed skills, so that a change on disk costs only what it touches. */
export class InstalledCache {
  readonly fs: FileSystem;
  readonly #walks = new Map<string, Walk>();
  /** By real folder. */
  readonly #skills = new Map<string, Kept>();

  constructor(fs: FileSystem) {
    this.fs = fs;
  }

  *walk(root: string): Generator<void, Walk> {
    const walk = this.#walks.get(root) ?? (yield* walkRoot(this.fs, root));
    this.#walks.set(root, walk);
    return walk;
  }

  summaryOf({ path, real }: Pick<Sighting, 'path' | 'real'>): Summary | undefined {
    const { summaries } = this.#kept(real);
    const folderName = basename(path);
    if (!summaries.has(folderName)) {
      const skill = savedSkillAt(this.fs, path);
      summaries.set(folderName, skill && summarise(skill));
    }
    return summaries.get(folderName);
  }

  /** Without reading anything. */
  measuresOf(real: string): Pick<Kept, 'bodyTokens' | 'digest'> {
    return this.#kept(real);
  }

  /** Takes the measures that need whole files, which a first view can do without. */
  *measure(real: string, hasCopies: boolean): Generator<void> {
    const kept = this.#kept(real);
    if (kept.bodyTokens !== undefined && (!hasCopies || kept.digest !== undefined)) return;
    const skill = savedSkillAt(this.fs, real);
    kept.bodyTokens ??= skill ? bodyTokens(skill.main) : 0;
    yield;
    if (skill && hasCopies) kept.digest = yield* digestOf(this.fs, skill);
  }

  /** `written` are paths whose content changed, and `moved` those that appeared or went. Both are real paths. */
  forget(written: readonly string[], moved: readonly string[]): void {
    const movedPaths = new Set(moved);
    const touched = new Set([...written, ...moved].flatMap((path) => [...selfAndAncestors(path)]));
    const isAffected = (path: string): boolean =>
      touched.has(path) ||
      (moved.length > 0 && [...selfAndAncestors(path)].some((folder) => movedPaths.has(folder)));
    for (const real of this.#skills.keys()) if (isAffected(real)) this.#skills.delete(real);
    for (const [root, { folders, linkedFiles, troubles }] of this.#walks) {
      for (const { file, skill } of linkedFiles) if (isAffected(file)) this.#skills.delete(skill);
      const mayBeMended = troubles.some(({ path }) => written.some((each) => isInside(path, each)));
      if (
        mayBeMended ||
        (moved.length > 0 &&
          (folders.length === 0 || troubles.length > 0 || [root, ...folders].some(isAffected)))
      )
        this.#walks.delete(root);
    }
  }

  forgetWalks(): void {
    this.#walks.clear();
  }

  forgetAll(): void {
    this.#walks.clear();
    this.#skills.clear();
  }

  #kept(real: string): Kept {
    if (!this.#skills.has(real)) this.#skills.set(real, { summaries: new Map() });
    return this.#skills.get(real)!;
  }
}

/** Runs sliced work to its end at once. */
export function finish<Result>(steps: Generator<unknown, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
