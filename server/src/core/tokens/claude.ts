// Claude's tokenizer is not public, so its counts are estimated. docs/accuracy.md gives the error.
import { countTokens } from './count';
import { textCounts, type TextCounts } from './textCounts';

export type Weights = Readonly<TextCounts>;

/** For the tokenizer of Opus 4.7 and later. Printed by scripts/fitClaudeTokens.ts, from counts by sanderland/ctok. */
export const CLAUDE_WEIGHTS: Weights = {
  tokens: 1.052,
  words: -0.603,
  letters: 0.215,
  capitals: 0.468,
  digits: 0.216,
  han: 0.33,
  lineBreakRuns: 0.218,
  punctuationRuns: 0.42,
  others: 0.13,
};

export function weigh(counts: TextCounts, weights: Weights): number {
  const keys = Object.keys(weights) as (keyof Weights)[];
  return Math.round(keys.reduce((sum, key) => sum + weights[key] * counts[key], 0));
}

/** Pass the o200k_base count where it is at hand. */
export function estimateClaudeTokens(text: string, tokens: number = countTokens(text)): number {
  return weigh(textCounts(text, tokens), CLAUDE_WEIGHTS);
}
