import ignore, { type Ignore } from 'ignore';
import { resolve } from 'pathe';
import { singleByteText, utf8Text } from '../text/bytes';
import { folderOf, selfAndAncestors } from '../text/paths';
import type { FileSystem } from './fileSystem';
import { expandHome, type Machine } from './machine';
import { tooLarge } from './readText';

/** The ignore files that bear on a folder, as one list. The weakest pattern comes first, and all start from `top`. */
export interface Ignores {
  /** Without a slash at its end. */
  readonly top: string;
  readonly ignoresCase: boolean;
  readonly patterns: readonly string[];
  readonly rules: Ignore;
}

function ignoresOf(top: string, ignoresCase: boolean, patterns: readonly string[] = []): Ignores {
  return { top, ignoresCase, patterns, rules: ignore({ ignorecase: ignoresCase }).add(patterns) };
}

/** Git takes any bytes, so one odd comment must not void a file. PowerShell's `>` and `>>` write UTF-16. */
function linesOf(fs: FileSystem, path: string): string[] {
  const stat = fs.stat(path);
  if (stat?.kind !== 'file' || tooLarge(stat.size)) return [];
  let bytes: Uint8Array;
  try {
    bytes = fs.readBytes(path);
  } catch {
    // Git passes over such a file too.
    return [];
  }
  const wide = { '\xFF\xFE': 'utf-16le', '\xFE\xFF': 'utf-16be' }[singleByteText(bytes.subarray(0, 2))];
  if (wide) return new TextDecoder(wide).decode(bytes).split(/\r?\n/);
  const lines = singleByteText(bytes).replaceAll('\0', '').split(/\r?\n/);
  return lines.map((line) => {
    const stored = Uint8Array.from(line, (character) => character.charCodeAt(0));
    return utf8Text(stored)?.replace(/^\uFEFF/, '') ?? line;
  });
}

/** A pattern of a subfolder's file, as it would be written at the top. */
function rebased(line: string, subfolder: string): string {
  if (!subfolder) return line;
  const negation = line.startsWith('!') ? '!' : '';
  const pattern = line.slice(negation.length);
  const isAnchored = pattern.trimEnd().slice(0, -1).includes('/');
  const literal = subfolder.replace(/[\\*?[\]]/g, '\\$&');
  return `${negation}/${literal}/${isAnchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
}

/** Adds the file at `path`, whose patterns start from `base`. */
export function withIgnoreFile(
  fs: FileSystem,
  ignores: Ignores,
  base: string,
  path = `${base}/.gitignore`,
): Ignores {
  const added = linesOf(fs, path)
    .filter((line) => !/^(?:#|!?\/?\s*$)/.test(line))
    .map((line) => rebased(line, base.slice(ignores.top.length + 1)));
  if (added.length === 0) return ignores;
  const rules = ignore({ ignorecase: ignores.ignoresCase }).add(ignores.rules).add(added);
  return { ...ignores, patterns: [...ignores.patterns, ...added], rules };
}

/** A folder's path ends in a slash. */
export function isIgnored(path: string, { top, patterns, rules }: Ignores): boolean {
  const relativePath = path.slice(top.length + 1);
  return patterns.length > 0 && ignore.isPathValid(relativePath) && rules.ignores(relativePath);
}

/** Sets aside the patterns that hide a path which was asked for in spite of them. The others still hold. */
function sparing(path: string, ignores: Ignores): Ignores {
  if (!isIgnored(path, ignores)) return ignores;
  const { top, ignoresCase, patterns } = ignores;
  const others = patterns.filter((pattern) => !isIgnored(path, ignoresOf(top, ignoresCase, [pattern])));
  return ignoresOf(top, ignoresCase, others);
}

/** Where a repository keeps its settings. In a worktree or a submodule, `.git` is a file that names the place. */
function gitFolderOf(fs: FileSystem, top: string): string {
  const named = linesOf(fs, `${top}/.git`)[0]?.replace(/^gitdir: */, '');
  const own = resolve(`${top}/`, named ?? '.git');
  return resolve(own, linesOf(fs, `${own}/commondir`)[0] ?? '.');
}

/** The last value that these files give to a key which only the section `core` has. */
function gitSetting(fs: FileSystem, files: readonly string[], key: string): string | undefined {
  const assignment = new RegExp(`^\\s*${key}\\s*=\\s*(?:"([^"]*)"|([^#;]*))`, 'i');
  const match = files
    .flatMap((file) => linesOf(fs, file))
    .map((line) => assignment.exec(line))
    .findLast(Boolean);
  return match?.[1] ?? match?.[2]?.trim();
}

/** What a folder inherits from its repository, and with a `machine` from the user's own ignore file too. */
function inheritedIgnores(fs: FileSystem, folder: string, machine?: Machine): Ignores {
  const line = [...selfAndAncestors(folder)].map((each) => each.replace(/\/$/, ''));
  const topAt = line.findIndex((each) => fs.stat(`${each}/.git`));
  if (topAt < 0) return ignoresOf(line[0]!, false);
  const top = line[topAt]!;
  const gitFolder = gitFolderOf(fs, top);
  const config = `${gitFolder}/config`;
  let ignores = ignoresOf(top, gitSetting(fs, [config], 'ignoreCase') === 'true');
  if (machine) {
    const personal = `${machine.env.XDG_CONFIG_HOME || `${machine.home}/.config`}/git`;
    const named = gitSetting(
      fs,
      [`${personal}/config`, `${machine.home}/.gitconfig`, config],
      'excludesFile',
    );
    ignores = withIgnoreFile(fs, ignores, top, expandHome(named ?? `${personal}/ignore`, machine, top));
  }
  return line
    .slice(1, topAt + 1)
    .reduceRight(
      (outer, base) => withIgnoreFile(fs, outer, base),
      withIgnoreFile(fs, ignores, top, `${gitFolder}/info/exclude`),
    );
}

export function noIgnores(folder: string): Ignores {
  return ignoresOf(folder.replace(/\/$/, ''), false);
}

/** The rules with which a scan of a folder starts. They never hide the folder itself, or all that is in it. */
export function ignoresForScan(fs: FileSystem, folder: string): Ignores {
  return sparing(`${folder.replace(/\/$/, '')}/any-subfolder/`, inheritedIgnores(fs, folder));
}

/** Whether Git ignores a skill as a whole. */
export function gitIgnoresSkill(fs: FileSystem, machine: Machine, root: string, mainName: string): boolean {
  return isIgnored(`${root}/${mainName}`, withIgnoreFile(fs, inheritedIgnores(fs, root, machine), root));
}

/**
 * Tells whether Git ignores a path relative to a skill's real folder. For a skill that is ignored as a whole, as in an
 * ignored `.claude/`, a rule such as `token.json` still counts.
 */
export function gitIgnoresIn(
  fs: FileSystem,
  machine: Machine,
  root: string,
  mainName: string,
): (path: string) => boolean {
  const atRoot = withIgnoreFile(fs, inheritedIgnores(fs, root, machine), root);
  const byFolder = new Map([['', sparing(`${root}/${mainName}`, atRoot)]]);
  const ignoresIn = (folder: string): Ignores => {
    if (!byFolder.has(folder))
      byFolder.set(folder, withIgnoreFile(fs, ignoresIn(folderOf(folder)), `${root}/${folder}`));
    return byFolder.get(folder)!;
  };
  return (path) => isIgnored(`${root}/${path}`, ignoresIn(folderOf(path.replace(/\/$/, ''))));
}
