import type { Neighbours, SkillSummary } from '../skill/neighbours';

const NO_NEIGHBOURS: Neighbours = { sameName: [], alike: [] };

const MIN_PAIRS = 5;
const MIN_SIMILARITY = 0.85;
const KEYS_PER_SKILL = 3;
/** Bounds the work per skill, however many share a key. */
const MAX_COMPARED = 12;
const WORD = /[a-z\d\u00c0-\u1fff]+|[\u3040-\ud7ff]/g;

/** Sorted hashes of each pair of adjacent words. In Chinese, Japanese and Korean each character counts as a word. */
function fingerprint(description: string): Int32Array {
  const pairs = new Set<number>();
  let previous = 0;
  for (const word of description.slice(0, 2000).toLowerCase().match(WORD) ?? []) {
    let hash = 0;
    for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
    pairs.add(Math.imul(Math.imul(previous, 31) ^ hash, 0x9e3779b1) >> 1);
    previous = hash;
  }
  return Int32Array.from(pairs).sort();
}

function similarity(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const order = a[i]! - b[j]!;
    if (order === 0) shared++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return (2 * shared) / (a.length + b.length);
}

interface Indexed {
  readonly summary: SkillSummary;
  readonly pairs: Int32Array;
  /** The name's key, then those of the smallest hashes, which near-copies very likely share. */
  readonly keys: readonly string[];
}

/** Finds look-alikes among many skills without comparing each with all. The order in which they came plays no part. */
export class SkillIndex {
  readonly #byRoot = new Map<string, Indexed>();
  /** Each list is sorted by root. */
  readonly #byKey = new Map<string, Indexed[]>();

  /** Returns the roots of the other skills whose neighbours this changes. */
  set(summary: SkillSummary): string[] {
    const { root, project, name, description } = summary;
    const known = this.#byRoot.get(root)?.summary;
    if (known?.name === name && known.description === description && known.project === project) return [];
    const before = this.delete(root);
    const pairs = fingerprint(description);
    const hashes = pairs.length >= MIN_PAIRS ? pairs.subarray(0, KEYS_PER_SKILL) : [];
    const indexed = { summary, pairs, keys: [`/${name}`, ...hashes].map((key) => `${project}\0${key}`) };
    this.#byRoot.set(root, indexed);
    for (const key of indexed.keys) {
      const group = this.#byKey.get(key) ?? [];
      this.#byKey.set(key, group);
      group.splice(group.findLastIndex((other) => other.summary.root < root) + 1, 0, indexed);
    }
    return [...before, ...this.#affectedBy(indexed)];
  }

  /** Returns the roots of the other skills whose neighbours this changes. */
  delete(root: string): string[] {
    const indexed = this.#byRoot.get(root);
    if (!indexed) return [];
    const affected = this.#affectedBy(indexed);
    this.#byRoot.delete(root);
    for (const key of indexed.keys) {
      const group = this.#byKey.get(key)!;
      group.splice(group.indexOf(indexed), 1);
      if (group.length === 0) this.#byKey.delete(key);
    }
    return affected;
  }

  neighboursOf(root: string): Neighbours {
    const own = this.#byRoot.get(root);
    if (!own) return NO_NEIGHBOURS;
    const [sameName = [], ...candidates] = own.keys.map((key) =>
      this.#byKey
        .get(key)!
        .slice(0, MAX_COMPARED)
        .filter((other) => other !== own),
    );
    const alike = [...new Set(candidates.flat())].filter((other) => areAlike(other, own));
    return { sameName: sameName.map(({ summary }) => summary), alike: alike.map(({ summary }) => summary) };
  }

  /** Only the first of a group are compared with, so a skill among them also decides which other one is. */
  #affectedBy(indexed: Indexed): string[] {
    return indexed.keys.flatMap((key, index) => {
      const group = this.#byKey.get(key)!;
      if (!group.slice(0, MAX_COMPARED).includes(indexed)) return [];
      const changing = [indexed, ...group.slice(MAX_COMPARED, MAX_COMPARED + 1)];
      return group
        .filter(
          (other) => other !== indexed && (index === 0 || changing.some((each) => areAlike(each, other))),
        )
        .map(({ summary }) => summary.root);
    });
  }
}

function areAlike(a: Indexed, b: Indexed): boolean {
  return similarity(a.pairs, b.pairs) >= MIN_SIMILARITY;
}
