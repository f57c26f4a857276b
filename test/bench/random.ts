import { createHash } from 'node:crypto';

/** The same order for the same seed. */
export function shuffled(items, seed) {
  const keyOf = (index) => createHash('sha1').update(`${seed}:${index}`).digest('hex');
  return items
    .map((item, index) => ({ item, key: keyOf(index) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ item }) => item);
}
