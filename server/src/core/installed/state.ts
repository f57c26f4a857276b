import { SEARCHING_AGENTS } from '../agents/profiles';
import { counted, listed } from '../text/wording';
import type { InstalledSkill, Inventory } from './inventory';

/** Worst first. `harmed` loads with its fields lost, and `loose` lies where no agent looks. */
const KINDS = [
  'rejected',
  'harmed',
  'shadowed',
  'disabled',
  'overlooked',
  'manual',
  'unlisted',
  'listed',
  'unknown',
  'loose',
] as const;
export type StateKind = (typeof KINDS)[number];

/** A standing in a few words. */
export interface State {
  readonly kind: StateKind;
  readonly text: string;
}

export interface AgentState extends State {
  readonly agent: string;
  readonly label: string;
  readonly reason: string;
}

export const STATE_WORDS: Readonly<Record<StateKind, string>> = {
  rejected: 'rejected',
  harmed: 'fields lost',
  shadowed: 'shadowed',
  disabled: 'disabled',
  overlooked: 'not seen',
  manual: 'manual only',
  unlisted: 'not listed',
  listed: 'listed',
  unknown: 'unknown',
  loose: 'not installed',
};

/** For each agent worth showing that finds the skill or passes over it. */
export function agentStatesOf({ shownAgents }: Inventory, skill: InstalledSkill): AgentState[] {
  return SEARCHING_AGENTS.filter(({ id }) => shownAgents.has(id)).flatMap(({ id, label }) => {
    const as = (kind: StateKind, reason: string): AgentState[] => [
      { agent: id, label, kind, text: STATE_WORDS[kind], reason },
    ];
    const standing = skill.standings.get(id);
    const passedOver = skill.overlooked.get(id);
    if (!standing) return passedOver ? as('overlooked', passedOver) : [];
    const { status, reason, isManualOnly } = standing;
    const loads = status === 'listed' || status === 'unlisted';
    if (loads && skill.summary.readings[id]?.outcome === 'harmed') return as('harmed', reason);
    return as(isManualOnly ? 'manual' : status, reason);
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
export function overallStateOf(skill: InstalledSkill, states: readonly AgentState[]): State {
  if (skill.summary.isPending) return { kind: 'unknown', text: 'reading…' };
  if (skill.summary.unreadable) return { kind: 'rejected', text: 'unreadable' };
  const known = states.filter(({ kind }) => kind !== 'unknown');
  const kind = KINDS.find((each) => known.some((state) => state.kind === each));
  if (!kind) {
    if (faultOf(skill, states)) return { kind: 'rejected', text: 'broken' };
    const fallback = states.length > 0 ? 'unknown' : 'loose';
    return { kind: fallback, text: STATE_WORDS[fallback] };
  }
  const word = STATE_WORDS[kind];
  const joiner = kind === 'rejected' || kind === 'overlooked' ? 'by' : 'in';
  const labels = known.filter((state) => state.kind === kind).map(({ label }) => label);
  if (labels.length === known.length) return { kind, text: word };
  return {
    kind,
    text: `${word} ${joiner} ${labels.length > 2 ? counted(labels.length, 'agent') : listed(labels)}`,
  };
}
