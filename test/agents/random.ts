import { createHash } from 'node:crypto';

/** The same choices for the same seed. */
export function randomFrom(seed) {
  let drawn = 0;
  const next = () => createHash('sha1').update(`${seed}:${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least, most) => least + Math.floor(next() * (most - least + 1));
  return {
    chance: (share) => next() < share,
    /** List an item twice to make it twice as likely. */
    pick: (items) => items[between(0, items.length - 1)],
    repeat: (least, most, action) => Array.from({ length: between(least, most) }, () => action()),
  };
}
