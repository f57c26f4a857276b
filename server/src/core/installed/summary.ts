import type { ListedReading } from '../agents/listing';
import { isManualOnly, outcomeOf, type Outcome } from '../agents/outcome';
import { LOCAL_AGENTS, type Profile } from '../agents/profiles';
import { SKILL_FILE } from '../skill/folder';
import { costliestListing, tokensOfFields } from '../skill/listingCost';
import { readingOf } from '../skill/readings';
import type { Skill } from '../skill/skill';

/** The little that is kept of an installed skill. Plain data, so that it can be stored as JSON. */
export interface Summary {
  readonly name: string;
  readonly description: string;
  readonly mainName: string;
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
  const keep = (profile: Profile): KeptReading => {
    const reading = readingOf(skill, profile);
    const { status, reason, name, declaredName, descriptionToList } = reading;
    return {
      status,
      outcome: outcomeOf(reading),
      isManualOnly: (status === 'unlisted' && isManualOnly(reading)) || undefined,
      reason,
      name,
      declaredName,
      descriptionToList: descriptionToList === description ? undefined : descriptionToList,
    };
  };
  const summary: Summary = {
    name: skill.name,
    description,
    mainName: skill.main.path,
    listingTokens: tokensOfFields(costliestListing(skill)),
    unreadable: skill.unreadable?.explain(skill.main.path),
    readings: Object.fromEntries(LOCAL_AGENTS.map((profile) => [profile.id, keep(profile)])),
  };
  // A slice of a text keeps the whole file alive, and a copy does not.
  return JSON.parse(JSON.stringify(summary)) as Summary;
}
