import { PROFILES } from '../agents/profiles';
import { LIMITS } from '../text/limits';
import { mainNameAmong } from '../skill/folder';
import { entriesOf, NEVER_ENTERED } from '../files/entries';
import type { FileSystem } from '../files/fileSystem';
import { ignoresForScan, isIgnored, noIgnores, withIgnoreFile, type Ignores } from '../files/gitignore';

export type ScanEvent =
  | { readonly kind: 'skill'; readonly root: string }
  /** A folder was read. Lets a caller yield, or show progress, in a large tree with few skills. */
  | { readonly kind: 'folder' }
  | { readonly kind: 'skipped'; readonly folder: string; readonly reason: string };

interface Visit {
  readonly path: string;
  readonly real: string;
  readonly depth: number;
  readonly ignores: Ignores;
}

/** Such as `.claude` or `.claude/skills`. */
export function isAgentFolder(path: string): boolean {
  return PROFILES.some(({ discovery }) =>
    discovery.projectRoots.some(
      (root) => path.endsWith(`/${root}`) || path.endsWith(`/${root.split('/')[0]}`),
    ),
  );
}

/**
 * Finds every skill at or below a folder, in dot-folders too. What Git ignores is passed over, unless it was asked for:
 * the folder itself is always scanned, and in an agent's folder so is everything, since the agent loads it all.
 * A skill that is reached through several links is found once, by its real place if that is in the tree.
 */
export function* scanForSkills(fs: FileSystem, top: string): Generator<ScanEvent> {
  const seen = new Set<string>();
  const respectsGit = !isAgentFolder(top);
  const inherited = respectsGit ? ignoresForScan(fs, top) : noIgnores(top);
  const stack: Visit[] = [{ path: top, real: fs.realPath(top) ?? top, depth: 0, ignores: inherited }];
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
    yield mainNameAmong(entries, visit.path) ? { kind: 'skill', root: visit.path } : { kind: 'folder' };

    const base = visit.path.replace(/\/$/, '');
    const hasRules = respectsGit && entries.some(({ name }) => name === '.gitignore');
    const ignores = hasRules ? withIgnoreFile(fs, visit.ignores, base) : visit.ignores;
    for (const { name, kind } of entries.reverse()) {
      const path = `${base}/${name}`;
      if ((kind !== 'folder' && kind !== 'link') || NEVER_ENTERED.has(name) || isIgnored(`${path}/`, ignores))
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
  return (
    isAgentFolder(link) ||
    link.endsWith('/skills') ||
    mainNameAmong(entriesOf(fs, link) ?? [], link) !== undefined
  );
}
