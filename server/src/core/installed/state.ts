import * as l10n from '@vscode/l10n';
import { outcomeWords } from '../agents/outcome';
import { labelsOf, SEARCHING_AGENTS } from '../agents/profiles';
import { outcomeOfDecision, type Decision } from './decisions';
import type { InstalledSkill, Inventory } from './inventory';
import { listedAs, squeezeOf } from './listings';

/** Worst first. Besides the outcomes of a reading, `overlooked` lies where an agent passes over it, and `loose` lies where no agent looks. */
const KINDS = [
  'rejected',
  'harmed',
  'shadowed',
  'disabled',
  'overlooked',
  'cut',
  'manual',
  'unlisted',
  'name-only',
  'listed',
  'unknown',
  'loose',
] as const;
export type StateKind = (typeof KINDS)[number];

/** What one agent does with a skill, in words. */
export interface AgentState {
  readonly agent: string;
  readonly label: string;
  readonly kind: StateKind;
  readonly text: string;
  readonly reason: string;
}

export function stateWords(): Record<StateKind, string> {
  return {
    ...outcomeWords(),
    shadowed: l10n.t('shadowed'),
    disabled: l10n.t('disabled'),
    overlooked: l10n.t('not seen'),
    'name-only': l10n.t('name only'),
    loose: l10n.t('not installed'),
  };
}

export const IN_SOME_AGENTS: Record<Exclude<StateKind, 'unknown' | 'loose'>, (agents: string) => string> = {
  rejected: (agents) => l10n.t('rejected by {agents}', { agents }),
  harmed: (agents) => l10n.t('fields lost in {agents}', { agents }),
  shadowed: (agents) => l10n.t('shadowed in {agents}', { agents }),
  disabled: (agents) => l10n.t('disabled in {agents}', { agents }),
  overlooked: (agents) => l10n.t('not seen by {agents}', { agents }),
  cut: (agents) => l10n.t('text lost in {agents}', { agents }),
  manual: (agents) => l10n.t('manual only in {agents}', { agents }),
  unlisted: (agents) => l10n.t('not listed in {agents}', { agents }),
  'name-only': (agents) => l10n.t('name only in {agents}', { agents }),
  listed: (agents) => l10n.t('listed in {agents}', { agents }),
};

/** A decision, with what the agent's budget then does. */
function stateOf(inventory: Inventory, decision: Decision): Pick<AgentState, 'kind' | 'reason'> {
  const outcome = outcomeOfDecision(decision);
  if (outcome !== 'listed' && outcome !== 'cut') return { kind: outcome, reason: decision.reason };
  const share = listedAs(inventory, decision);
  const kind = share === 'whole' || share === 'at-risk' ? outcome : (share ?? 'unlisted');
  const squeeze = squeezeOf(inventory, decision);
  if (!squeeze) return { kind, reason: decision.reason };
  return { kind, reason: kind === outcome ? `${decision.reason} ${squeeze.reason}` : squeeze.reason };
}

/** For each agent worth showing that finds the skill or passes over it. */
export function agentStatesOf(inventory: Inventory, skill: InstalledSkill): AgentState[] {
  const words = stateWords();
  return SEARCHING_AGENTS.filter(({ id }) => inventory.shownAgents.has(id)).flatMap(({ id, label }) => {
    const decision = skill.decisions.get(id);
    const { kind, reason } = decision
      ? stateOf(inventory, decision)
      : { kind: 'overlooked' as const, reason: skill.overlooked.get(id) };
    return reason === undefined ? [] : [{ agent: id, label, kind, text: words[kind], reason }];
  });
}

/** Why a skill is broken: by the agents that find it, or by any where none does. */
export function faultOf({ summary }: InstalledSkill, states: readonly AgentState[]): string | undefined {
  if (summary.unreadable) return summary.unreadable;
  const known = states.filter(({ agent }) => agent in summary.readings);
  if (known.length > 0)
    return (known.find(({ kind }) => kind === 'rejected') ?? known.find(({ kind }) => kind === 'harmed'))
      ?.reason;
  return Object.values(summary.readings).find(({ status }) => status === 'rejected')?.reason;
}

/** The worst of the states, with the agents it holds for unless it holds for all. */
export function overallStateOf(
  skill: InstalledSkill,
  states: readonly AgentState[],
): Pick<AgentState, 'kind' | 'text'> {
  if (skill.summary.isPending) return { kind: 'unknown', text: l10n.t('reading…') };
  if (skill.summary.unreadable) return { kind: 'rejected', text: l10n.t('unreadable') };
  const known = states.filter(({ kind }) => kind !== 'unknown');
  const kind = KINDS.find((each) => known.some((state) => state.kind === each));
  if (!kind || kind === 'unknown' || kind === 'loose') {
    if (faultOf(skill, states)) return { kind: 'rejected', text: l10n.t('broken') };
    const fallback = states.length > 0 ? 'unknown' : 'loose';
    return { kind: fallback, text: stateWords()[fallback] };
  }
  const matching = known.filter((state) => state.kind === kind);
  if (matching.length === known.length) return { kind, text: matching[0]!.text };
  const agents =
    matching.length > 2 ? l10n.t('{count} agents', { count: matching.length }) : labelsOf(matching);
  return { kind, text: IN_SOME_AGENTS[kind](agents) };
}
