import { escapeForListing, withinLimit } from './description';
import type { ListingFormat, Profile } from './profileTypes';
import type { Reading, SkillOnDisk } from './types';

/** As much of a reading as a listing shows. */
export type ListedReading = Pick<Reading, 'status' | 'name' | 'declaredName' | 'descriptionToList'>;

export type SkillLocation = Pick<SkillOnDisk, 'root' | 'folderName' | 'fileName'>;

/** The entry the model gets by default, cuts and escapes applied. Undefined if there is none or its shape is unknown. */
export function listingEntry(
  profile: Profile,
  reading: ListedReading,
  skill: SkillLocation,
): string | undefined {
  const { listing } = profile;
  if (listing === 'unknown' || reading.status !== 'listed') return undefined;
  return renderEntry(
    listing,
    reading,
    skill,
    listing.omitsDescriptions ? undefined : listedDescription(profile, reading),
  );
}

/** The description as it stands in a listing that has room for it. Escapes count towards a cut. */
export function listedDescription(profile: Profile, reading: ListedReading): string {
  const escaped = escapeForListing(reading.descriptionToList ?? '', profile.listing);
  const limit = profile.limits.description;
  return limit?.over === 'cuts' ? withinLimit(escaped, limit) : escaped;
}

/** An entry with the given description, or with none. */
export function renderEntry(
  listing: ListingFormat,
  reading: ListedReading,
  skill: SkillLocation,
  description: string | undefined,
): string {
  const name = reading.name ?? skill.folderName;
  const declared = reading.declaredName ?? name;
  const values: Record<string, string> = {
    name,
    alias: declared !== name && listing.alias?.test(declared) ? ` (${declared})` : '',
    description: description ?? '',
    path: `${skill.root}/${skill.fileName}`,
    folder: skill.folderName,
  };
  const template = description === undefined ? (listing.nameOnly ?? listing.entry) : listing.entry;
  return template.replace(/\{(\w+)\}/g, (placeholder, key: string) => values[key] ?? placeholder);
}
