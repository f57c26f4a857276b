import { listingEntry } from '../agents/listing';
import { LOCAL_AGENTS, PROFILES, type Profile } from '../agents/profiles';
import type { LoadStatus, Reading } from '../agents/types';
import { bodyLines, descriptionTokens, tiersOf } from '../skill/cost';
import { readingOf } from '../skill/readings';
import type { Skill } from '../skill/skill';
import { countTokens } from '../tokens/count';

/** Tokens loaded always, when the skill is chosen, and when its files are read. */
export type Tiers = ReturnType<typeof tiersOf>;

export interface AgentView {
  readonly label: string;
  readonly version: string;
  /** True for a service that skills are uploaded to. It is not counted among the agents. */
  readonly isUpload: boolean;
  readonly status: LoadStatus;
  /** True when the skill loads with fields or text lost. */
  readonly isHarmed: boolean;
  readonly description?: string;
  readonly reason: string;
  /** The listing entry that the model gets, cuts and escapes applied. */
  readonly entry?: string;
  readonly entryTokens?: number;
}

export interface Inspection {
  readonly path: string;
  readonly name: string;
  readonly summary: string;
  readonly bodyLines: number;
  readonly tokens: {
    readonly description: number;
    readonly listing: number;
    readonly body: number;
    readonly resources: number;
  };
  readonly agents: Readonly<Record<string, AgentView>>;
}

function isHarmed({ effects }: Reading): boolean {
  return effects.some(({ kind }) => kind === 'loses-fields' || kind === 'cuts');
}

/** Such as "Loads in 5 of 7 agents". An upload is not counted among the agents. */
export function loadSummary(skill: Skill): string {
  const readings = LOCAL_AGENTS.map((profile) => readingOf(skill, profile));
  const loading = readings.filter(({ status }) => status === 'listed' || status === 'unlisted');
  const harmed = loading.filter(isHarmed).length;
  const unknown = readings.filter(({ status }) => status === 'unknown').length;
  const notes = [harmed > 0 && `${harmed} with text lost`, unknown > 0 && `${unknown} unknown`]
    .filter(Boolean)
    .join(', ');
  return `Loads in ${loading.length} of ${readings.length} agents${notes && ` (${notes})`}`;
}

function viewOf(skill: Skill, profile: Profile): AgentView {
  const reading = readingOf(skill, profile);
  const { status, description, reason } = reading;
  const entry = listingEntry(profile, reading, skill.onDisk);
  const { version, date } = profile.checked;
  return {
    label: profile.label,
    version: version === 'unknown' ? `by its docs, checked ${date}` : version,
    isUpload: profile.upload !== undefined,
    status,
    isHarmed: isHarmed(reading),
    description,
    reason,
    entry,
    entryTokens: entry === undefined ? undefined : countTokens(entry),
  };
}

export function inspect(skill: Skill, realPath: string): Inspection {
  const { listing, instructions, resources } = tiersOf(skill);
  return {
    path: realPath,
    name: skill.name,
    summary: loadSummary(skill),
    bodyLines: bodyLines(skill.main),
    tokens: { description: descriptionTokens(skill), listing, body: instructions, resources },
    agents: Object.fromEntries(PROFILES.map((profile) => [profile.id, viewOf(skill, profile)])),
  };
}
