import * as l10n from '@vscode/l10n';
import { isAgentFolder } from '../agents/folders';
import { entriesOf, NEVER_ENTERED } from '../files/entries';
import type { Files, Steps } from '../files/files';
import type { FileSystem } from '../files/fileSystem';
import { ignoresForScan, isIgnored, noIgnores, withIgnoreFile, type Ignores } from '../files/gitignore';
import { Remembered } from '../files/remembered';
import { mainNameAmong } from '../skill/folder';
import { LIMITS } from '../text/limits';
import { oncePer } from '../text/oncePer';

export interface Scan {
  readonly roots: readonly string[];
  readonly skipped: readonly { readonly folder: string; readonly cause: 'too-deep' | 'unreadable' }[];
  /** True when the limit on folders ended it. */
  readonly isCutShort: boolean;
}

interface Visit {
  readonly path: string;
  readonly depth: number;
  readonly ignores: Ignores;
}

/** What lies at or below one folder, links not followed. */
interface Subtree extends Pick<Scan, 'roots' | 'skipped'> {
  readonly links: readonly Visit[];
  /** The inherited patterns that it was scanned with. */
  readonly patterns: string;
}

const patternsOf = oncePer(({ top, ignoresCase, patterns }: Ignores) =>
  [top, ignoresCase, ...patterns].join('\n'),
);

/**
 * Finds every skill at or below a folder, in dot-folders too. What Git ignores is passed over, unless it was asked for:
 * the folder itself is always scanned, and in an agent's folder so is everything, since the agent loads it all.
 * Each subtree is remembered, so that a change costs only the folders above it.
 */
export class Scanner {
  readonly #files: Files;
  readonly #top: string;
  readonly #respectsGit: boolean;
  readonly #subtrees: Remembered<Subtree>;
  #foldersLeft: number;

  /** A limit is for a scanner that is used once. */
  constructor(files: Files, top: string, maxFolders = Infinity) {
    this.#files = files;
    this.#top = top;
    this.#respectsGit = !isAgentFolder(top);
    this.#subtrees = new Remembered(files);
    this.#foldersLeft = maxFolders;
  }

  /** Yields after each folder. A skill that several links lead to is found once, by its real place if that is in the tree. */
  *scan(): Steps<Scan> {
    const [files, top] = [this.#files, this.#top];
    const ignores = this.#respectsGit ? ignoresForScan(files, top) : noIgnores(top);
    const visits: Visit[] = [{ path: top, depth: 0, ignores }];
    const seen = new Set<string>();
    const rootsByReal = new Map<string, string>();
    const skipped: Scan['skipped'][] = [];
    for (const visit of visits) {
      const real = files.realPath(visit.path) ?? visit.path;
      if (seen.has(real) || rootsByReal.has(real)) continue;
      seen.add(real);
      const subtree = yield* this.#subtree(visit);
      for (const root of subtree.roots) {
        const realRoot = real + root.slice(visit.path.length);
        if (!rootsByReal.has(realRoot)) rootsByReal.set(realRoot, root);
      }
      for (const link of subtree.links) visits.push(link);
      skipped.push(subtree.skipped);
    }
    return { roots: [...rootsByReal.values()], skipped: skipped.flat(), isCutShort: this.#foldersLeft < 0 };
  }

  /** Lets go of all that it remembers. */
  dispose(): void {
    this.#subtrees.forgetAll();
  }

  #subtree(visit: Visit): Steps<Subtree> {
    if (this.#subtrees.peek(visit.path)?.patterns !== patternsOf(visit.ignores))
      this.#subtrees.forget(visit.path);
    return this.#subtrees.getInSteps(visit.path, () => this.#read(visit));
  }

  *#read({ path: folder, depth, ignores: inherited }: Visit): Steps<Subtree> {
    const files = this.#files;
    const empty = { roots: [], links: [], skipped: [], patterns: patternsOf(inherited) };
    if (--this.#foldersLeft < 0) return empty;
    if (depth > LIMITS.scanDepth) return { ...empty, skipped: [{ folder, cause: 'too-deep' }] };
    const entries = entriesOf(files, folder);
    if (!entries) return { ...empty, skipped: [{ folder, cause: 'unreadable' }] };
    yield;

    const base = folder.replace(/\/$/, '');
    const hasRules = this.#respectsGit && entries.some(({ name }) => name === '.gitignore');
    const ignores = hasRules ? withIgnoreFile(files, inherited, base) : inherited;
    const parts: Subtree[] = mainNameAmong(entries, folder) ? [{ ...empty, roots: [folder] }] : [];
    for (const [index, { name, kind }] of entries.entries()) {
      // Remembered subtrees never yield, and a folder may hold thousands.
      if (index % 100 === 99) yield;
      const visit = { path: `${base}/${name}`, depth: depth + 1, ignores };
      if (
        (kind !== 'folder' && kind !== 'link') ||
        NEVER_ENTERED.has(name) ||
        isIgnored(`${visit.path}/`, ignores)
      )
        continue;
      if (kind === 'folder') parts.push(yield* this.#subtree(visit));
      else if (leadsToSkills(files, visit.path)) parts.push({ ...empty, links: [visit] });
    }
    if (parts.length === 0) return empty;
    return {
      roots: parts.flatMap(({ roots }) => roots),
      links: parts.flatMap(({ links }) => links),
      skipped: parts.flatMap(({ skipped }) => skipped),
      patterns: empty.patterns,
    };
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

export function describeSkipped({ folder, cause }: Scan['skipped'][number], shown = folder): string {
  return cause === 'too-deep'
    ? l10n.t('Skipped {folder}: it is more than {limit} folders deep.', {
        folder: shown,
        limit: LIMITS.scanDepth,
      })
    : l10n.t('Skipped {folder}: it cannot be read.', { folder: shown });
}
