import { groupByEach } from '../text/groupBy';

export const WILDCARD = /\*+|<[^<>/]*>|\$?\{[^{}/]*\}|\$\w+/;

const GRAM = 3;
/** Indexing costs about as much as trying this many patterns on every path. */
const PATTERNS_BEFORE_INDEXING = 30;

function gramsOf(text: string): string[] {
  return Array.from({ length: text.length - GRAM + 1 }, (_, at) => text.slice(at, at + GRAM));
}

/** `parts` are what a pattern has around its wildcards. It also stands for all that is in a folder which it matches. */
function matcherOf([first = '', ...others]: readonly string[]): (path: string) => boolean {
  const last = others.pop() ?? '';
  return (path) => {
    let at = path.startsWith(first) ? first.length : -1;
    for (const part of others)
      at = at < 0 || !path.includes(part, at) ? -1 : path.indexOf(part, at) + part.length;
    return at >= 0 && (path.slice(at).endsWith(last) || path.includes(`${last}/`, at));
  };
}

/** Finds the paths that patterns stand for, without trying each of many patterns on each of many paths. */
export class PatternIndex {
  readonly #paths: readonly string[];
  readonly #matches = new Map<string, readonly string[]>();
  #byGram?: Map<string, string[]>;

  constructor(paths: Iterable<string>) {
    this.#paths = [...paths];
  }

  /** In the order of the paths. Patterns that differ only in how they write a wildcard share one array. */
  matching(pattern: string): readonly string[] {
    const parts = pattern.replaceAll('**/', '*').split(WILDCARD);
    const key = parts.join('*');
    let matches = this.#matches.get(key);
    if (!matches) this.#matches.set(key, (matches = this.#candidatesFor(parts).filter(matcherOf(parts))));
    return matches;
  }

  /** The paths that have the pattern's rarest run of characters. */
  #candidatesFor(parts: readonly string[]): readonly string[] {
    if (this.#matches.size < PATTERNS_BEFORE_INDEXING) return this.#paths;
    const byGram = (this.#byGram ??= groupByEach(this.#paths, (path) => new Set(gramsOf(path))));
    return parts
      .flatMap(gramsOf)
      .map((gram): readonly string[] => byGram.get(gram) ?? [])
      .reduce((fewest, paths) => (paths.length < fewest.length ? paths : fewest), this.#paths);
  }
}
