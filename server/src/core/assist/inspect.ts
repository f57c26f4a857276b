import * as l10n from '@vscode/l10n';
import { tokensFor } from '../agents/counter';
import { listingEntry } from '../agents/listing';
import { losesText, outcomeOf, type Outcome } from '../agents/outcome';
import { PROFILES, type Profile } from '../agents/profiles';
import type { LoadStatus } from '../agents/types';
import { bodyLines, descriptionTokens, tiersOf } from '../skill/cost';
import { readingOf } from '../skill/readings';
import type { Skill } from '../skill/skill';
import { estimateClaudeTokens } from '../tokens/claude';

/** Tokens loaded always, when the skill is chosen, and when its files are read. */
export type Tiers = ReturnType<typeof tiersOf>;

export interface CostedEntry {
  /** The listing entry that the model gets, cuts and escapes applied. */
  readonly entry?: string;
  /** By the agent's own counter. */
  readonly entryTokens?: number;
}

/** An agent's reading of a skill, as if it lay in a skills folder of that agent's own. */
export interface AgentView extends CostedEntry {
  readonly label: string;
  readonly version: string;
  /** True for a service that skills are uploaded to. It is not counted among the agents. */
  readonly isUpload: boolean;
  readonly status: LoadStatus;
  readonly outcome: Outcome;
  /** True when the skill loads with fields or text lost. */
  readonly isHarmed: boolean;
  readonly description?: string;
  readonly reason: string;
}

export interface Inspection {
  readonly path: string;
  readonly name: string;
  readonly bodyLines: number;
  readonly tokens: {
    readonly description: number;
    readonly listing: number;
    readonly body: number;
    readonly resources: number;
    /** Estimates. */
    readonly claude: { readonly description: number; readonly body: number };
  };
  readonly agents: Readonly<Record<string, AgentView>>;
}

export function costedEntry(profile: Profile, entry: string | undefined): CostedEntry {
  return { entry, entryTokens: entry === undefined ? undefined : tokensFor(profile, entry) };
}

function viewOf(skill: Skill, profile: Profile): AgentView {
  const reading = readingOf(skill, profile);
  const { status, description, reason } = reading;
  const outcome = outcomeOf(reading);
  const { version, date } = profile.checked;
  return {
    label: profile.label,
    version: version === 'unknown' ? l10n.t('by its docs, checked {date}', { date }) : version,
    isUpload: profile.upload !== undefined,
    status,
    outcome,
    isHarmed: losesText(outcome),
    description,
    reason,
    ...costedEntry(profile, listingEntry(profile, reading, skill.onDisk)),
  };
}

export function inspect(skill: Skill, realPath: string): Inspection {
  const { listing, instructions, resources, claude } = tiersOf(skill);
  return {
    path: realPath,
    name: skill.name,
    bodyLines: bodyLines(skill.main),
    tokens: {
      description: descriptionTokens(skill),
      listing,
      body: instructions,
      resources,
      claude: { description: estimateClaudeTokens(skill.description), body: claude.instructions },
    },
    agents: Object.fromEntries(PROFILES.map((profile) => [profile.id, viewOf(skill, profile)])),
  };
}
