import { basename } from 'pathe';
import type { Profile } from '../agents/profiles';
import type { Files, Steps } from '../files/files';
import { Remembered } from '../files/remembered';
import { RecordingFiles, type ResultStore } from '../files/storedResults';
import { bodyClaudeTokens, bodyTokens } from '../skill/cost';
import { savedSkillAt } from '../skill/loadedFolder';
import type { Skill } from '../skill/skill';
import { readCommands, type Command } from './commands';
import { digestOf } from './copies';
import { summarise, type Summary } from './summary';
import { walkRoot, type Route, type Walk } from './walk';

interface BodyTokens {
  readonly bodyTokens: number;
  readonly claudeBodyTokens: number;
}

/** What has been read of the installed skills. Each part is a tracked result, so a change costs only what it touches. */
export class InstalledCache {
  readonly fs: Files;
  readonly #walks: Remembered<Walk>;
  readonly #summaries: Remembered<Summary | undefined>;
  readonly #bodyTokens: Remembered<BodyTokens | undefined>;
  readonly #digests: Remembered<string | undefined>;
  readonly #commands: Remembered<Command[]>;
  readonly #store?: ResultStore;

  /** With a `store`, what an earlier run has read of a skill is not worked out again. */
  constructor(fs: Files, store?: ResultStore) {
    this.fs = fs;
    this.#store = store;
    this.#walks = new Remembered(fs);
    this.#summaries = new Remembered(fs);
    this.#bodyTokens = new Remembered(fs);
    this.#commands = new Remembered(fs);
    this.#digests = new Remembered(fs);
  }

  walk(root: string): Steps<Walk> {
    return this.#walks.getInSteps(root, () => walkRoot(this.fs, root));
  }

  commandsAt(profile: Profile, path: string): Steps<Command[]> {
    return this.#commands.getInSteps(`${profile.id}\0${path}`, () => readCommands(this.fs, profile, path));
  }

  /** One for each name of a folder that it is reached through: some agents know a skill by that. */
  summaryOf({ path, real }: Pick<Route, 'path' | 'real'>): Summary | undefined {
    return this.#summaries.get(`${real}\0${basename(path)}`, () => this.#ofSkill('summary', path, summarise));
  }

  /** Without reading anything. */
  measuresOf(real: string): Partial<BodyTokens> & { digest?: string } {
    return { ...this.#bodyTokens.peek(real), digest: this.#digests.peek(real) };
  }

  /** Takes the measures that need whole files, which a first view can do without. */
  *measure(real: string, hasCopies: boolean): Steps<void> {
    const { fs } = this;
    this.#bodyTokens.get(real, () =>
      this.#ofSkill('tokens', real, ({ main }) => ({
        bodyTokens: bodyTokens(main),
        claudeBodyTokens: bodyClaudeTokens(main),
      })),
    );
    yield;
    if (!hasCopies) return;
    yield* this.#digests.getInSteps(real, function* () {
      const skill = savedSkillAt(fs, real);
      return skill && (yield* digestOf(fs, skill));
    });
  }

  #ofSkill<Value>(key: string, root: string, compute: (skill: Skill) => Value): Value | undefined {
    const files = new RecordingFiles(this.fs, root, this.#store);
    return files.result(key, undefined, () => {
      const skill = savedSkillAt(files, root);
      return skill && compute(skill);
    });
  }
}
