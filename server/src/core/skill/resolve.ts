import { basename, normalize, relative } from 'pathe';
import { baseNameOf, folderOf, isOutside } from '../text/paths';
import { CONVENTIONAL_FOLDERS } from './fileKinds';
import type { SkillFiles } from './files';
import { WILDCARD } from './patterns';

/**
 * What a written path starts from: the folder of the document it stands in, the skill's root, a variable for
 * that root, the plugin's root, a place where the skill may be installed, or nothing but a file's name.
 */
export type PathBase = 'document' | 'root' | 'variable' | 'plugin' | 'install' | 'name';

export interface Resolution {
  readonly state: 'file' | 'folder' | 'pattern' | 'wrong-case' | 'missing' | 'outside';
  /** Relative to the skill's root; starts with `../` when outside. For `wrong-case`, the path as on disk. */
  readonly target: string;
  readonly base: PathBase;
  /** What is written before the path proper, such as `./` or `${CLAUDE_SKILL_DIR}/`. */
  readonly prefix: string;
}

const ROOT_VARIABLE =
  /^(?:\$\{?|\{\{?|<)(?:base_?dir|[\w-]*skill(?:[\w-]*(?:dir(?:ectory)?|root|path|folder|home))?)(?:\}\}?|>)?\//i;
const PLUGIN_VARIABLE = /^\$\{?CLAUDE_PLUGIN_ROOT\}?\//;
/** A stand-in for some folder, which may be the skill's: `$DIR/`, `<path>/`, `/path/to/skill/`. */
const STAND_IN =
  /^(?:(?:\$\{?\w+\}?|\{[\w-]+\}|<[\w-]+>|[A-Z]+_(?:DIR|ROOT|PATH))|\/?(?:absolute\/)?path\/to\/[\w-]+)\//;

function joined(folder: string, path: string): string {
  const whole = folder ? `${folder}/${path}` : path;
  const tidy = /(?:^|\/)\.|\/\//.test(whole) ? normalize(whole) : whole;
  return tidy.replace(/^\.(?:\/|$)|\/$/g, '');
}

/** The files that a pattern such as `references/<name>.md` stands for. */
export function matchPattern(pattern: string, files: SkillFiles): readonly string[] {
  return files.patterns.matching(pattern);
}

/** Says which file of the skill a path, written in the document at `from`, means. Undefined when it is none of the skill's business. */
export function resolvePath(path: string, from: string, files: SkillFiles): Resolution | undefined {
  const fromRoot = (base: PathBase, prefix: string): Resolution => ({
    ...lookUp([joined('', path.slice(prefix.length))], files),
    base,
    prefix,
  });
  const variable = ROOT_VARIABLE.exec(path)?.[0];
  if (variable) return fromRoot('variable', variable);

  const { root } = files.folder;
  const plugin = PLUGIN_VARIABLE.exec(path)?.[0];
  const pluginRoot = plugin && files.folder.pluginRoot;
  if (plugin && pluginRoot) {
    return {
      ...lookUp([relative(root, `${pluginRoot}/${path.slice(plugin.length)}`)], files),
      base: 'plugin',
      prefix: plugin,
    };
  }

  // `$HOME/.claude/skills/…` is a fixed place, however it is spelt.
  const standIn = /^\$\{?HOME\b/.test(path) ? undefined : STAND_IN.exec(path)?.[0];
  const isRelative = !/^(?:[/~$]|[A-Za-z]:)/.test(path) && !standIn;
  const near = isRelative ? resolveRelative(path, from, files) : undefined;
  if (near && near.state !== 'missing') return near;

  const ownFolder = `/${basename(root)}/`;
  const ownAt = `/${path}`.lastIndexOf(ownFolder);
  if (ownAt >= 0) {
    const prefix = path.slice(0, ownAt + ownFolder.length - 1);
    const installed = fromRoot(standIn || plugin ? 'variable' : 'install', prefix);
    const isUnderSkills = `/${prefix}`.endsWith(`/skills${ownFolder}`);
    if (isUnderSkills || (installed.state === 'file' && (ownAt === 0 || installed.target.includes('/'))))
      return installed;
  }
  const guessed = standIn ? fromRoot('variable', standIn) : undefined;
  return guessed?.state === 'file' && guessed.target.includes('/') ? guessed : near;
}

function resolveRelative(path: string, from: string, files: SkillFiles): Resolution {
  const prefix = path.startsWith('./') ? './' : '';
  const folder = folderOf(from);
  const beside = joined(folder, path);
  const fromRoot = joined('', path);
  if (isOutside(beside)) {
    const { root } = files.folder;
    return { ...lookUp([relative(root, `${root}/${beside}`)], files), base: 'document', prefix };
  }
  const top = fromRoot.split('/', 1)[0]!;
  const startsAtRoot = CONVENTIONAL_FOLDERS.includes(top) || files.listing.folders.has(top);
  const found = lookUp(folder && !isOutside(fromRoot) ? [beside, fromRoot] : [beside], files);
  const target = found.state === 'missing' && startsAtRoot ? fromRoot : found.target;
  const isBeside = target.toLowerCase() === beside.toLowerCase();
  return { state: found.state, target, base: folder && isBeside ? 'document' : 'root', prefix };
}

function lookUp(candidates: readonly string[], files: SkillFiles): Pick<Resolution, 'state' | 'target'> {
  const first = candidates[0]!;
  if (isOutside(first)) return { state: 'outside', target: first };
  for (const target of candidates) {
    const state = files.kindOf(target);
    if (state) return { state, target };
  }
  if (WILDCARD.test(first)) {
    const target = candidates.find((each) => matchPattern(each, files).length > 0);
    return { state: 'pattern', target: target ?? candidates.at(-1)! };
  }
  for (const candidate of candidates) {
    const target = files.inOtherCase(candidate);
    // macOS may store a name decomposed, and finds it either way.
    if (target)
      return {
        state: target.normalize() === candidate.normalize() ? files.kindOf(target)! : 'wrong-case',
        target,
      };
  }
  return { state: 'missing', target: first };
}

/** A bare name, such as `run.py` for `scripts/run.py`, still tells the agent of the file. */
export function resolveByName(path: string, files: SkillFiles): Resolution | undefined {
  const [target, ...others] = path === baseNameOf(path) ? files.named(path) : [];
  return target && others.length === 0 ? { state: 'file', target, base: 'name', prefix: '' } : undefined;
}
