import { listingEntry, renderEntry } from '../agents/listing';
import { PROFILES, type Profile } from '../agents/profiles';
import type { AgentId } from '../agents/types';
import { costedEntry, inspect, type AgentView, type CostedEntry, type Inspection } from '../assist/inspect';
import type { Cure } from '../assist/lenses';
import { costliestListing, tokensOfFields } from '../skill/listingCost';
import type { Skill } from '../skill/skill';
import { answerFor, type AgentAnswer } from './answer';
import type { Decision, InstalledStatus } from './decisions';
import type { Inventory } from './inventory';
import { listersAt } from './listers';
import { listedAs, toListed } from './listings';
import type { Place } from './places';
import { stateWords, type StateKind } from './state';

/** What an agent does with a skill where it lies. */
export interface Here extends CostedEntry {
  /** As in `list`, and like there absent if the agent does not find the skill. */
  readonly status?: InstalledStatus;
  readonly outcome: StateKind;
  readonly reason: string;
}

export interface PlacedView extends AgentView {
  /** Whether it looks where the skill lies. Null in a folder that no agent reads. */
  readonly found: boolean | null;
  /** False if `targets` leaves it out. */
  readonly isTarget: boolean;
  /** Absent for an upload, and in a folder that no agent reads. */
  readonly here?: Here;
  readonly cures: readonly Cure[];
}

export interface PlacedInspection extends Inspection {
  readonly summary: string;
  readonly agents: Readonly<Record<string, PlacedView>>;
  /** Why it is unknown what the agents without a full profile do with it. */
  readonly otherAgents: readonly string[];
  readonly isInstalled: boolean;
  readonly stateWords: Readonly<Record<StateKind, string>>;
}

/** There is none where the budget cuts it: how far depends on all the other skills. */
function entryOf(inventory: Inventory, profile: Profile, decision: Decision | undefined): string | undefined {
  if (decision?.status !== 'listed' || profile.listing === 'unknown') return undefined;
  const share = listedAs(inventory, decision);
  if (share === undefined || share === 'cut') return undefined;
  const { reading, skill } = toListed(decision, profile);
  return share === 'name-only'
    ? renderEntry(profile.listing, reading, skill, undefined)
    : listingEntry(profile, reading, skill);
}

function hereOf({ inventory }: Place, profile: Profile, { kind, reason, decision }: AgentAnswer): Here {
  const entry = costedEntry(profile, entryOf(inventory, profile, decision));
  return { status: decision?.status, outcome: kind, reason, ...entry };
}

/** Each agent's reading of the text, beside what it does with the skill where it lies. */
export function inspectInPlace(place: Place, skill: Skill, targets?: readonly AgentId[]): PlacedInspection {
  const inspection = inspect(skill, place.real);
  const { summary, isInstalled, agents } = answerFor(place, skill, targets);
  const placed = (profile: Profile): PlacedView => {
    const answer = agents.find(({ agent }) => agent === profile.id);
    return {
      ...inspection.agents[profile.id]!,
      found: isInstalled ? answer?.decision !== undefined : null,
      isTarget: targets?.includes(profile.id) ?? true,
      here: isInstalled && answer ? hereOf(place, profile, answer) : undefined,
      cures: answer?.cures ?? [],
    };
  };
  const others = targets ? [] : agents.filter(({ agent }) => !(agent in inspection.agents));
  return {
    ...inspection,
    tokens: {
      ...inspection.tokens,
      listing: tokensOfFields(costliestListing(skill, listersAt(place, skill))),
    },
    summary,
    agents: Object.fromEntries(PROFILES.map((profile) => [profile.id, placed(profile)])),
    otherAgents: others.map(({ reason }) => reason),
    isInstalled,
    stateWords: stateWords(),
  };
}
