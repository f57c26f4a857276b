import { estimateClaudeTokens } from '../tokens/claude';
import { countTokens, ENCODING } from '../tokens/count';
import type { Profile } from './profileTypes';

export type Counter = typeof ENCODING | NonNullable<Profile['counter']>;

export function counterOf({ counter }: Pick<Profile, 'counter'>): Counter {
  return counter ?? ENCODING;
}

/** The tokens of a text for an agent's model. */
export function tokensFor(profile: Pick<Profile, 'counter'>, text: string): number {
  return profile.counter === 'claude' ? estimateClaudeTokens(text) : countTokens(text);
}
