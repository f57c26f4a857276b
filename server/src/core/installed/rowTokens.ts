import { estimateClaudeTokens } from '../tokens/claude';
import { countTokens } from '../tokens/count';
import type { InstalledCache } from './cache';
import type { InstalledSkill, Inventory } from './inventory';
import { listedAs } from './listings';

/** Each is absent until it has been counted. */
export interface Tokens {
  /** In every conversation: 0 where the skill is not listed. */
  readonly listing?: number;
  readonly body?: number;
}

/** By o200k_base, in the costliest agent. */
export interface RowTokens extends Tokens {
  /** By agent id and in that agent's tokens, for those that find the skill and have a full profile. */
  readonly byAgent: Readonly<Record<string, Tokens & { readonly isClaude?: boolean }>>;
}

export function rowTokensOf(
  cache: InstalledCache,
  inventory: Inventory,
  { real, summary, decisions }: InstalledSkill,
): RowTokens {
  const { bodyTokens: body, claudeBodyTokens } = cache.measuresOf(real);
  const byAgent: Record<string, RowTokens['byAgent'][string]> = {};
  let most = 0;
  for (const [id, decision] of decisions) {
    const reading = decision.summary.readings[id];
    if (!reading) continue;
    const share = listedAs(inventory, decision);
    const paid = (whole: number, count: (text: string) => number): number => {
      if (!share) return 0;
      return share === 'name-only' ? count(decision.name) : whole;
    };
    const listing = paid(reading.tokens, countTokens);
    most = Math.max(most, listing);
    byAgent[id] =
      reading.claudeTokens === undefined
        ? { listing, body }
        : {
            listing: paid(reading.claudeTokens, estimateClaudeTokens),
            body: claudeBodyTokens,
            isClaude: true,
          };
  }
  return { listing: summary.isPending ? undefined : most, body, byAgent };
}
