import { createHash } from 'node:crypto';
import { isJunk } from '../skill/fileKinds';
import type { Skill } from '../skill/skill';
import type { FileSystem } from '../files/fileSystem';

const MAX_COMPARED_BYTES = 64_000_000;

/** A file that cannot be compared counts as different: its digest holds its own path. */
function fileDigest(fs: FileSystem, path: string): string {
  const stat = fs.stat(path);
  if (stat?.kind !== 'file' || stat.size > MAX_COMPARED_BYTES) return path;
  try {
    return createHash('sha256').update(fs.readBytes(path)).digest('base64');
  } catch {
    return path;
  }
}

/** By relative path. Behind a linked folder lies whatever it leads to, so that place stands for its content. */
function* digestsOf(fs: FileSystem, skill: Skill): Generator<void, Map<string, string>> {
  const { files, links } = skill.files.listing;
  const digests = new Map<string, string>();
  for (const path of [...new Set([...files, ...links])].filter((each) => !isJunk(each)).sort()) {
    const fullPath = skill.pathOf(path);
    digests.set(
      path,
      files.has(path) ? fileDigest(fs, fullPath) : (fs.realPath(fullPath)?.replace(skill.root, '') ?? ''),
    );
    yield;
  }
  return digests;
}

/** Equal for two skills whose files are the same, byte for byte. */
export function* digestOf(fs: FileSystem, skill: Skill): Generator<void, string> {
  const digests = yield* digestsOf(fs, skill);
  return createHash('sha256')
    .update(JSON.stringify([...digests]))
    .digest('base64');
}

export interface Difference {
  readonly path: string;
  readonly isIn: 'both' | 'first' | 'second';
}

export function* differencesBetween(
  fs: FileSystem,
  first: Skill,
  second: Skill,
): Generator<void, Difference[]> {
  const [a, b] = [yield* digestsOf(fs, first), yield* digestsOf(fs, second)];
  return [...new Set([...a.keys(), ...b.keys()])]
    .filter((path) => a.get(path) !== b.get(path))
    .map((path) => ({ path, isIn: !a.has(path) ? 'second' : b.has(path) ? 'both' : 'first' }));
}
