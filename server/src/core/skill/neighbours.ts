/** The little that is kept of a skill to compare it with the others in its project. */
export interface SkillSummary {
  readonly root: string;
  readonly project: string;
  readonly name: string;
  readonly description: string;
}

export interface Neighbours {
  /** Other skills of the project with this one's name. */
  readonly sameName: readonly SkillSummary[];
  /** Other skills of the project whose description is nearly this one's. */
  readonly alike: readonly SkillSummary[];
}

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

/** Finds look-alikes among many skills without comparing each with all. */
export class SkillIndex {
  readonly #byRoot = new Map<string, Indexed>();
  readonly #byKey = new Map<string, Set<Indexed>>();

  /** Returns the roots of the other skills whose neighbours this changes. */
  set(summary: SkillSummary): string[] {
    const known = this.#byRoot.get(summary.root)?.summary;
    if (known?.name === summary.name && known.description === summary.description) return [];
    const before = this.delete(summary.root);
    const pairs = fingerprint(summary.description);
    const hashes = pairs.length >= MIN_PAIRS ? pairs.subarray(0, KEYS_PER_SKILL) : [];
    const indexed = {
      summary,
      pairs,
      keys: [`/${summary.name}`, ...hashes].map((key) => `${summary.project}\0${key}`),
    };
    this.#byRoot.set(summary.root, indexed);
    for (const key of indexed.keys) this.#byKey.set(key, (this.#byKey.get(key) ?? new Set()).add(indexed));
    return [...before, ...this.#rootsNear(summary.root)];
  }

  /** Returns the roots of the other skills whose neighbours this changes. */
  delete(root: string): string[] {
    const indexed = this.#byRoot.get(root);
    if (!indexed) return [];
    const affected = this.#rootsNear(root);
    this.#byRoot.delete(root);
    for (const key of indexed.keys) {
      const group = this.#byKey.get(key);
      if (group?.delete(indexed) && group.size === 0) this.#byKey.delete(key);
    }
    return affected;
  }

  neighboursOf(root: string): Neighbours {
    const own = this.#byRoot.get(root);
    if (!own) return NO_NEIGHBOURS;
    const [sameName = [], ...candidates] = own.keys.map((key) => this.#othersUnder(key, own));
    const alike = [...new Set(candidates.flat())].filter(
      ({ pairs }) => similarity(pairs, own.pairs) >= MIN_SIMILARITY,
    );
    return { sameName: sameName.map(({ summary }) => summary), alike: alike.map(({ summary }) => summary) };
  }

  #othersUnder(key: string, own: Indexed): Indexed[] {
    const others: Indexed[] = [];
    for (const other of this.#byKey.get(key) ?? []) {
      if (other !== own && others.push(other) === MAX_COMPARED) break;
    }
    return others;
  }

  #rootsNear(root: string): string[] {
    const { sameName, alike } = this.neighboursOf(root);
    return [...sameName, ...alike].map((other) => other.root);
  }
}
