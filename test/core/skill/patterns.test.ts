import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PatternIndex } from '../../../server/src/core/skill/patterns';

const joined = (...parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 5 }).map((each) => each.join(''));
const PARTS = ['ab', 'abc', 'b', '/', '.md', '表', '😀'];

test('a pattern matches the same paths, in the same order, however many were asked before it', () => {
  const paths = [...new Set(fc.sample(joined(...PARTS), { seed: 1, numRuns: 400 }))];
  const patterns = fc.sample(joined(...PARTS, '*', '*', '**/', '<name>'), { seed: 2, numRuns: 1500 });
  const index = new PatternIndex(paths);
  for (const pattern of patterns)
    expect(index.matching(pattern), `for ${pattern}`).toEqual(new PatternIndex(paths).matching(pattern));
  expect(patterns.filter((pattern) => index.matching(pattern).length > 0).length).toBeGreaterThan(300);
});

test('patterns that mean the same share their matches', () => {
  const index = new PatternIndex(['references/a.md', 'references/b.txt', 'references/c.md/d.txt']);
  expect(index.matching('references/*.md')).toEqual(['references/a.md', 'references/c.md/d.txt']);
  expect(index.matching('references/<topic>.md')).toBe(index.matching('references/*.md'));
});
