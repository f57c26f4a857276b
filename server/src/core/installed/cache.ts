import { basename } from 'pathe';
import type { Files, Steps } from '../files/files';
import { Remembered } from '../files/remembered';
import { bodyTokens } from '../skill/cost';
import { savedSkillAt } from '../skill/loadedFolder';
import { digestOf } from './copies';
import { summarise, type Summary } from './summary';
import { walkRoot, type Route, type Walk } from './walk';

/** What has been read of the installed skills. Each part is a tracked result, so a change costs only what it touches. */
export class InstalledCache {
  readonly fs: Files;
  readonly #walks: Remembered<Walk>;
  readonly #summaries: Remembered<Summary | undefined>;
  readonly #bodyTokens: Remembered<number>;
  readonly #digests: Remembered<string | undefined>;

  constructor(fs: Files) {
    this.fs = fs;
    this.#walks = new Remembered(fs);
    this.#summaries = new Remembered(fs);
    this.#bodyTokens = new Remembered(fs);
    this.#digests = new Remembered(fs);
  }

  walk(root: string): Steps<Walk> {
    return this.#walks.getInSteps(root, () => walkRoot(this.fs, root));
  }

  /** One for each name of a folder that it is reached through: some agents know a skill by that. */
  summaryOf({ path, real }: Pick<Route, 'path' | 'real'>): Summary | undefined {
    return this.#summaries.get(`${real}\0${basename(path)}`, () => {
      const skill = savedSkillAt(this.fs, path);
      return skill && summarise(skill);
    });
  }

  /** Without reading anything. */
  measuresOf(real: string): { bodyTokens?: number; digest?: string } {
    return { bodyTokens: this.#bodyTokens.peek(real), digest: this.#digests.peek(real) };
  }

  /** Takes the measures that need whole files, which a first view can do without. */
  *measure(real: string, hasCopies: boolean): Steps<void> {
    const { fs } = this;
    this.#bodyTokens.get(real, () => {
      const skill = savedSkillAt(fs, real);
      return skill ? bodyTokens(skill.main) : 0;
    });
    yield;
    if (!hasCopies) return;
    yield* this.#digests.getInSteps(real, function* () {
      const skill = savedSkillAt(fs, real);
      return skill && (yield* digestOf(fs, skill));
    });
  }
}
