import fc from 'fast-check';
import { expect, test } from 'vitest';
import { substringFinder } from '../../../server/src/core/rules/references/substringFinder';

const text = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom('a', 'b', '.', '.md', '`', '"', '文', '😀'), minLength, maxLength });

test('finds exactly the strings that a text includes', () => {
  fc.assert(
    fc.property(fc.uniqueArray(text(1, 3)), text(0, 60), (needles, haystack) => {
      expect(substringFinder(needles)(haystack).toSorted()).toEqual(
        needles.filter((needle) => haystack.includes(needle)).toSorted(),
      );
    }),
    { seed: 13, numRuns: 500 },
  );
});
