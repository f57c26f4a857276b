import ignore, { type Ignore } from 'ignore';
import { PROFILES } from '../agents/profiles';
import { LIMITS } from '../parse/limits';
import { isSkillFileName } from '../skill/folder';
import { TextFile } from '../text/textFile';
import type { FileSystem, FolderEntry } from './fileSystem';
import { entriesOf, NEVER_ENTERED } from './listing';
import { readText } from './readText';

export type ScanEvent =
  | { readonly kind: 'skill'; readonly root: string }
  /** A folder was read. Lets a caller yield, or show progress, in a large tree with few skills. */
  | { readonly kind: 'folder' }
  | { readonly kind: 'skipped'; readonly folder: string; readonly reason: string };

interface Visit {
  readonly path: string;
  readonly real: string;
  readonly depth: number;
  readonly ignores: readonly { base: string; rules: Ignore }[];
}

/** The name of the skill file among a folder's entries, the right spelling first. */
export function mainNameAmong(entries: readonly FolderEntry[]): string | undefined {
  // In sorted entries, capitals come first.
  return entries.find(({ name, kind }) => kind !== 'folder' && isSkillFileName(name))?.name;
}

function isIgnored(path: string, ignores: Visit['ignores']): boolean {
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
 * Finds every skill at or below a folder, in dot-folders too. The .gitignore files at or below that folder
 * are respected, so a folder that is asked for by name is scanned even if its repository ignores it.
 * A skill that is reached through several links is found once, by its real place if that is in the tree.
 */
export function* scanForSkills(fs: FileSystem, top: string): Generator<ScanEvent> {
  const seen = new Set<string>();
  const stack: Visit[] = [{ path: top, real: fs.realPath(top) ?? top, depth: 0, ignores: [] }];
  const links: Visit[] = [];
  for (let visit = stack.pop(); visit; visit = stack.pop() ?? links.shift()) {
    if (seen.has(visit.real)) continue;
    seen.add(visit.real);
    const entries = visit.depth > LIMITS.scanDepth ? undefined : entriesOf(fs, visit.path);
    if (!entries) {
      const reason =
        visit.depth > LIMITS.scanDepth
          ? `it is more than ${LIMITS.scanDepth} folders deep`
          : 'it cannot be read';
      yield { kind: 'skipped', folder: visit.path, reason };
      continue;
    }
    yield mainNameAmong(entries) ? { kind: 'skill', root: visit.path } : { kind: 'folder' };

    const base = visit.path.replace(/\/$/, '');
    const gitignore = entries.some(({ name }) => name === '.gitignore') && readText(fs, `${base}/.gitignore`);
    const ignores =
      gitignore instanceof TextFile
        ? [...visit.ignores, { base, rules: ignore({ ignorecase: false }).add(gitignore.text) }]
        : visit.ignores;
    for (const { name, kind } of entries.reverse()) {
      const path = `${base}/${name}`;
      if ((kind !== 'folder' && kind !== 'link') || NEVER_ENTERED.has(name) || isIgnored(path, ignores))
        continue;
      const next = { path, real: `${visit.real}/${name}`, depth: visit.depth + 1, ignores };
      if (kind === 'folder') stack.push(next);
      else if (leadsToSkills(fs, path)) links.push({ ...next, real: fs.realPath(path) ?? path });
    }
  }
}

/** Installers link skills and skills folders. Any other link could lead across the whole disk. */
function leadsToSkills(fs: FileSystem, link: string): boolean {
  if (fs.stat(link)?.kind !== 'folder') return false;
  const isAgentFolder = PROFILES.some(({ discovery }) =>
    discovery.projectRoots.some((root) => link.endsWith(`/${root.split('/')[0]}`)),
  );
  return isAgentFolder || link.endsWith('/skills') || mainNameAmong(entriesOf(fs, link) ?? []) !== undefined;
}
