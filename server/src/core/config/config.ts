import { dirname, relative } from 'pathe';
import picomatch from 'picomatch';
import type { AgentId } from '../agents/types';
import { spanAt } from '../text/span';
import { TextFile } from '../text/textFile';
import { UnreadableFile } from '../files/readText';
import { parseConfig, type ConfigProblem } from './parseConfig';
import type { ConfigData, Layer, RuleLevel, RuleSummary } from './schema';

/** What applies to one skill. */
export interface Settings {
  readonly targets?: readonly AgentId[];
  readonly rules: Readonly<Record<string, RuleLevel | undefined>>;
  readonly limits: { readonly bodyLines: number; readonly bodyTokens: number };
  readonly allowedKeys: readonly string[];
}

export const DEFAULT_SETTINGS: Settings = {
  rules: {},
  limits: { bodyLines: 500, bodyTokens: 5000 },
  allowedKeys: [],
};

function withLayer(settings: Settings, layer: Layer): Settings {
  return {
    targets: layer.targets ?? settings.targets,
    rules: { ...settings.rules, ...layer.rules },
    limits: { ...settings.limits, ...layer.limits },
    allowedKeys: [...settings.allowedKeys, ...(layer.allowedKeys ?? [])],
  };
}

/** A glob that names a folder also takes in all that is below it. */
function matcher(globs: readonly string[] = []): (path: string) => boolean {
  const tidy = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, '') || '.');
  const patternsOf = (each: string[]): string[] => each.flatMap((glob) => [glob, `${glob}/**`]);
  const excepted = tidy.filter((glob) => /^!./.test(glob)).map((glob) => glob.slice(1));
  const matches = picomatch(patternsOf(tidy.filter((glob) => !glob.startsWith('!'))), {
    dot: true,
    ignore: patternsOf(excepted),
  });
  return (path) => matches(path || '.');
}

/** One skillwright.json. A file with problems decides nothing, and its problems are reported. */
export class Config {
  readonly file: TextFile;
  readonly folder: string;
  readonly data: ConfigData;
  readonly problems: readonly ConfigProblem[];
  readonly #isIgnored: (path: string) => boolean;
  readonly #overrides: readonly { matches: (path: string) => boolean; layer: Layer }[];

  constructor(path: string, read: TextFile | UnreadableFile, rules: readonly RuleSummary[]) {
    this.folder = dirname(path);
    this.file = read instanceof UnreadableFile ? new TextFile(path, '') : read;
    const { data = {}, problems } =
      read instanceof UnreadableFile
        ? { problems: [{ span: spanAt(0), message: read.message }] }
        : parseConfig(read, rules);
    this.data = data;
    this.problems = problems;
    this.#isIgnored = matcher(data.ignore);
    this.#overrides = (data.overrides ?? []).map((layer) => ({ matches: matcher(layer.paths), layer }));
  }

  ignores(path: string): boolean {
    return this.#isIgnored(relative(this.folder, path));
  }

  settingsFor(skillRoot: string): Settings {
    const path = relative(this.folder, skillRoot);
    const main = path ? `${path}/SKILL.md` : 'SKILL.md';
    const layers = this.#overrides
      .filter(({ matches }) => matches(path) || matches(main))
      .map(({ layer }) => layer);
    return [this.data, ...layers].reduce(withLayer, DEFAULT_SETTINGS);
  }
}
