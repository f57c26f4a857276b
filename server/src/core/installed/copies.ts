import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { isJunk } from '../skill/fileKinds';
import type { Skill } from '../skill/skill';
import type { FileSystem } from '../files/fileSystem';

const MAX_COMPARED_BYTES = 64_000_000;
const BYTES_PER_STEP = 250_000;

/** A file that cannot be compared counts as different: its digest holds its own path. */
function* fileDigest(fs: FileSystem, path: string): Generator<void, string> {
  const stat = fs.stat(path);
  if (stat?.kind !== 'file' || stat.size > MAX_COMPARED_BYTES) return path;
  let bytes: Uint8Array;
  try {
    bytes = fs.readBytes(path);
  } catch {
    return path;
  }
  const hash = sha256.create();
  for (let start = 0; start < bytes.length; start += BYTES_PER_STEP) {
    hash.update(bytes.subarray(start, start + BYTES_PER_STEP));
    yield;
  }
  return bytesToHex(hash.digest());
}

/** By relative path. Behind a linked folder lies whatever it leads to, so that place stands for its content. */
function* digestsOf(fs: FileSystem, skill: Skill): Generator<void, Map<string, string>> {
  const { files, links } = skill.files.listing;
  const digests = new Map<string, string>();
  for (const path of [...new Set([...files, ...links])].filter((each) => !isJunk(each)).sort()) {
    const fullPath = skill.pathOf(path);
    digests.set(
      path,
      files.has(path)
        ? yield* fileDigest(fs, fullPath)
        : (fs.realPath(fullPath)?.replace(skill.root, '') ?? ''),
    );
    yield;
  }
  return digests;
}

/** Equal for two skills whose files are the same, byte for byte. */
export function* digestOf(fs: FileSystem, skill: Skill): Generator<void, string> {
  const digests = yield* digestsOf(fs, skill);
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([...digests]))));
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
