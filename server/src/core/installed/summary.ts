import type { ListedReading } from '../agents/listing';
import { isManualOnly, outcomeOf, type Outcome } from '../agents/outcome';
import { LOCAL_AGENTS, type Profile } from '../agents/profiles';
import { SKILL_FILE } from '../skill/folder';
import { listedFields, tokensOfFields } from '../skill/listingCost';
import { readingOf } from '../skill/readings';
import type { Skill } from '../skill/skill';
import { estimateClaudeTokens } from '../tokens/claude';
import { countTokens } from '../tokens/count';

/** The little that is kept of an installed skill. Plain data, so that it can be stored as JSON. */
export interface Summary {
  readonly name: string;
  readonly description: string;
  readonly mainName: string;
  /** In the costliest agent that would list it. */
  readonly listingTokens: number;
  readonly unreadable?: string;
  /** Not read yet: only the folder's name is known. */
  readonly isPending?: boolean;
  /** By agent id. A `descriptionToList` that is the same as `description` is left out. */
  readonly readings: Readonly<Record<string, KeptReading>>;
}

interface KeptReading extends ListedReading {
  readonly outcome: Outcome;
  readonly isManualOnly?: boolean;
  readonly reason: string;
  /** Of its own words in the listing. */
  readonly tokens: number;
  /** Only for an agent that counts so. */
  readonly claudeTokens?: number;
}

export function pendingSummary(folderName: string): Summary {
  return {
    name: folderName,
    description: '',
    mainName: SKILL_FILE,
    listingTokens: 0,
    isPending: true,
    readings: {},
  };
}

export function summarise(skill: Skill): Summary {
  const { description } = skill;
  // Most agents list the same words.
  const counts = new Map<string, number>();
  const count = (text: string): number => {
    if (!counts.has(text)) counts.set(text, countTokens(text));
    return counts.get(text)!;
  };
  const keep = (profile: Profile): KeptReading => {
    const reading = readingOf(skill, profile);
    const { status, reason, name, declaredName, descriptionToList } = reading;
    const fields = listedFields(skill, profile);
    return {
      status,
      outcome: outcomeOf(reading),
      isManualOnly: (status === 'unlisted' && isManualOnly(reading)) || undefined,
      reason,
      name,
      declaredName,
      tokens: tokensOfFields(fields, count),
      claudeTokens:
        profile.counter && tokensOfFields(fields, (text) => estimateClaudeTokens(text, count(text))),
      descriptionToList: descriptionToList === description ? undefined : descriptionToList,
    };
  };
  const readings = Object.fromEntries(LOCAL_AGENTS.map((profile) => [profile.id, keep(profile)]));
  const summary: Summary = {
    name: skill.name,
    description,
    mainName: skill.main.path,
    listingTokens: Math.max(...Object.values(readings).map(({ tokens }) => tokens)),
    unreadable: skill.unreadable?.explain(skill.main.path),
    readings,
  };
  // A slice of a text keeps the whole file alive, and a copy does not.
  return JSON.parse(JSON.stringify(summary)) as Summary;
}
