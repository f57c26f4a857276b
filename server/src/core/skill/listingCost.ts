import { descriptionToList, withinLimit } from '../agents/description';
import { LOCAL_AGENTS, type Profile } from '../agents/profiles';
import { countTokens } from '../tokens/count';
import { readingOf } from './readings';
import type { Skill } from './skill';

/** What one field adds to a listing. */
export interface ListedField {
  readonly key: string;
  readonly text: string;
}

/** The skill's own words in an agent's listing, after its cut. Empty if the agent would not list the skill. */
export function listedFields(skill: Skill, profile: Profile): ListedField[] {
  const { status, name, descriptionToList: whole = '', fields } = readingOf(skill, profile);
  if (status !== 'listed') return [];
  const { listing, limits, description: rules } = profile;
  const shown = listing !== 'unknown' && listing.omitsDescriptions ? '' : whole;
  const text = limits.description?.over === 'cuts' ? withinLimit(shown, limits.description) : shown;
  const ownLength = whole.length - descriptionToList(rules, '', fields).length;
  return [
    { key: 'name', text: name ?? skill.name },
    { key: 'description', text: text.slice(0, ownLength).trim() },
    ...(rules.appends ? [{ key: rules.appends.key, text: text.slice(ownLength) }] : []),
  ].filter((field) => field.text !== '');
}

export function tokensOfFields(
  fields: readonly ListedField[],
  count: (text: string) => number = countTokens,
): number {
  return fields.reduce((sum, { text }) => sum + count(text), 0);
}

/** An agent that may list a skill. */
export interface Lister {
  readonly profile: Profile;
  readonly isNameOnly?: boolean;
}

const ALL_AGENTS: readonly Lister[] = LOCAL_AGENTS.map((profile) => ({ profile }));

/** The first tier, paid in every conversation: what the costliest of `listers` lists. */
export function costliestListing(skill: Skill, listers: readonly Lister[] = ALL_AGENTS): ListedField[] {
  const listings = listers.map(({ profile, isNameOnly }) =>
    listedFields(skill, profile).filter(({ key }) => !isNameOnly || key === 'name'),
  );
  const sizes = listings.map((fields) => tokensOfFields(fields));
  return listings[sizes.indexOf(Math.max(...sizes))] ?? [];
}
