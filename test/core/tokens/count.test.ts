import fc from 'fast-check';
import { Tiktoken } from 'js-tiktoken/lite';
import vocabulary from 'js-tiktoken/ranks/o200k_base';
import { expect, test } from 'vitest';
import { countTokens, offsetPastTokens } from '../../../server/src/core/tokens/count';

import { pieceEnd } from '../../../server/src/core/tokens/pieces';

const oracle = new Tiktoken(vocabulary);
const oracleCount = (text) => oracle.encode(text, [], []).length;

const PARTS = [
  ...' \t\r\n\u00a0\u3000\u2028\u0085\ufeff/\'"`#-*_.,sStTmMdDlLrRvVeEaZ019'.split(''),
  'é',
  'É',
  'ǅ',
  'ʰ',
  '\u0301',
  'ि',
  'क',
  '中',
  '文',
  'の',
  '한',
  'ß',
  '٣',
  '½',
  '😀',
  '𝐀',
  '𠀀',
  '\ud83d',
  '\r\n',
  '  ',
  'the',
  ' skill',
  'Reference',
  'HTTP',
  "'ll",
  "'RE",
  '<|endoftext|>',
  '```',
  'references/api.md',
  '使用技能',
];
const awkward = fc.array(fc.constantFrom(...PARTS), { maxLength: 40 }).map((parts) => parts.join(''));
const anyText = fc.oneof(
  awkward,
  awkward,
  fc.string({ unit: 'binary', maxLength: 30 }),
  fc.lorem({ maxCount: 30 }),
);

test("pieces are those of js-tiktoken's pattern", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const bytes = Buffer.from(text);
      const pieces = [];
      for (let at = 0, end; at < bytes.length; at = end)
        pieces.push(bytes.toString('utf8', at, (end = pieceEnd(bytes, at, bytes.length))));
      expect(pieces).toEqual(text.toWellFormed().match(new RegExp(vocabulary.pat_str, 'gu')) ?? []);
    }),
    { seed: 1, numRuns: 20_000 },
  );
});

test("counts equal js-tiktoken's", () => {
  fc.assert(
    fc.property(anyText, (text) => countTokens(text) === oracleCount(text)),
    { seed: 2, numRuns: 3000 },
  );
});

test('a piece is not mistaken for a remembered one that starts like it', () => {
  const words = ['internationalisation', '\0'.repeat(14), '='.repeat(14)];
  const starts = words.flatMap((word) => Array.from(word, (_, length) => word.slice(0, length + 1)));
  for (const text of [...starts, ...starts.toReversed()]) expect(countTokens(text)).toBe(oracleCount(text));
});

test.each(['a', '=', ' ', '中', 'Ab'])('a long run of %j is counted exactly', (unit) => {
  expect(countTokens(unit.repeat(450))).toBe(oracleCount(unit.repeat(450)));
});

test('a text is past a limit exactly when its count is', () => {
  fc.assert(
    fc.property(
      anyText,
      fc.nat(30),
      (text, limit) => (offsetPastTokens(text, limit) !== undefined) === oracleCount(text) > limit,
    ),
    { seed: 3, numRuns: 1000 },
  );
});

test('the limit is crossed at the first token too many', () => {
  expect(offsetPastTokens('中 one two three', 3)).toBe('中 one two'.length);
});
