import { groupBy } from '../../../server/src/protocol';

/** The part of each path by which it differs from the others: `.claude` and `.agents` of two `…/skills/pdf`. */
export function differingParts(paths: readonly string[]): string[] {
  const steps = paths.map((path) => path.split('/'));
  const shortest = steps.reduce((least, { length }) => Math.min(least, length), Infinity);
  const isShared = (index: number): boolean => steps.every((each) => each.at(index) === steps[0]!.at(index));
  let [start, end] = [0, 0];
  // Each keeps at least one step.
  while (end < shortest - 1 && isShared(-1 - end)) end++;
  while (start + end < shortest - 1 && isShared(start)) start++;
  return steps.map((each) => each.slice(start, each.length - end).join('/'));
}

/** For each item whose name another has too, what tells its place from theirs. */
export function hintsForNamesakes<Item>(
  items: readonly Item[],
  describe: (item: Item) => { readonly name: string; readonly place: string },
): Map<Item, string> {
  const hints = new Map<Item, string>();
  for (const namesakes of groupBy(items, (item) => describe(item).name).values()) {
    if (namesakes.length === 1) continue;
    const parts = differingParts(namesakes.map((item) => describe(item).place));
    for (const [index, item] of namesakes.entries()) hints.set(item, parts[index]!);
  }
  return hints;
}
