import ignore, { type Ignore } from 'ignore';
import { TextFile } from '../text/textFile';
import type { FileSystem } from './fileSystem';
import { selfAndAncestors } from './loadedFolder';
import { readText } from './readText';

/** The ignore files that bear on a folder, the weakest first. */
export type Ignores = readonly { readonly base: string; readonly rules: Ignore }[];

export function withIgnoreFile(fs: FileSystem, ignores: Ignores, base: string, name = '.gitignore'): Ignores {
  const file = readText(fs, `${base}/${name}`);
  if (!(file instanceof TextFile)) return ignores;
  return [...ignores, { base, rules: ignore({ ignorecase: false }).add(file.text) }];
}

export function isFolderIgnored(path: string, ignores: Ignores): boolean {
  for (const { base, rules } of ignores.toReversed()) {
    const relativePath = `${path.slice(base.length + 1)}/`;
    const { ignored, unignored } = ignore.isPathValid(relativePath)
      ? rules.test(relativePath)
      : { ignored: false, unignored: false };
    if (ignored || unignored) return ignored;
  }
  return false;
}

/**
 * The rules that a folder inherits from its repository. None if they ignore the folder or all that is in it,
 * as then it was asked for in spite of them.
 */
export function inheritedIgnores(fs: FileSystem, folder: string): Ignores {
  const line = [...selfAndAncestors(folder)].map((each) => each.replace(/\/$/, ''));
  const gitRootAt = line.findIndex((each) => fs.stat(`${each}/.git`));
  if (gitRootAt < 0) return [];
  const ignores = line
    .slice(1, gitRootAt + 1)
    .reduceRight<Ignores>(
      (outer, base) => withIgnoreFile(fs, outer, base),
      withIgnoreFile(fs, [], line[gitRootAt]!, '.git/info/exclude'),
    );
  return isFolderIgnored(`${line[0]}/any-subfolder`, ignores) ? [] : ignores;
}
