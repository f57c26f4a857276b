import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokensFor } from '../../../server/src/core/agents/counter';
import { PROFILES } from '../../../server/src/core/agents/profiles';
import { estimateClaudeTokens } from '../../../server/src/core/tokens/claude';
import { countTokens } from '../../../server/src/core/tokens/count';
import { textCounts } from '../../../server/src/core/tokens/textCounts';

test('counts each kind of character and run', () => {
  expect(textCounts('## Use PDF-42,\r\n\r\n填表。é', 7)).toEqual({
    tokens: 7,
    words: 2,
    letters: 6,
    capitals: 4,
    digits: 2,
    han: 2,
    lineBreakRuns: 1,
    punctuationRuns: 3,
    others: 2,
  });
});

test('only an empty text is free', () => {
  expect(estimateClaudeTokens('')).toBe(0);
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ minLength: 1 }), fc.string({ minLength: 1, unit: 'binary' })),
      (text) => estimateClaudeTokens(text) > 0,
    ),
    { seed: 1 },
  );
});

test("only Claude's agents count as Claude does", () => {
  const text = 'Fills PDF forms. Use when the user has a form to complete.';
  const higher = PROFILES.filter((profile) => tokensFor(profile, text) > countTokens(text));
  expect(higher.map(({ id }) => id)).toEqual(['claude-code', 'claude-ai']);
});
