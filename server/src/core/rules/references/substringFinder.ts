import { groupBy } from '../../text/groupBy';

/**
 * Tells which of many non-empty strings a text holds. The text is searched once for each ending that they have,
 * such as `.md` or a quote, and not once for each string.
 */
export function substringFinder(needles: readonly string[]): (text: string) => string[] {
  const byEnding = groupBy(needles, (needle) => /\.\w+$/.exec(needle)?.[0] ?? needle.slice(-1));
  const searches = [...byEnding].map(([ending, group]) => ({
    ending,
    wanted: new Set(group),
    lengths: new Set(group.map(({ length }) => length)),
  }));
  return (text) => {
    const found = new Set<string>();
    for (const { ending, wanted, lengths } of searches) {
      for (let at = text.indexOf(ending); at >= 0; at = text.indexOf(ending, at + 1)) {
        const end = at + ending.length;
        for (const length of lengths) {
          const candidate = text.substring(end - length, end);
          if (wanted.has(candidate)) found.add(candidate);
        }
      }
    }
    return [...found];
  };
}
