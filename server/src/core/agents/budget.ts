import * as l10n from '@vscode/l10n';
import { figure } from '../text/wording';
import { listedDescription, renderEntry, type ListedReading, type SkillLocation } from './listing';
import { cutTo, measure } from './measure';
import type { Budget, ListingFormat, Profile } from './profileTypes';

type Limited = Extract<Budget, { kind: 'limited' }>;

export interface ListedSkill {
  readonly reading: ListedReading;
  readonly skill: SkillLocation;
  /** The folder of skills that it was found in. */
  readonly root?: { readonly scope: string; readonly rank: number };
  /** Whether a setting leaves its description out. */
  readonly isNameOnly?: boolean;
}

export interface BudgetOptions {
  /** In tokens. Matters only where the result has a `contextSize`. */
  readonly contextSize?: number;
  /** Counts descriptions for an agent that leaves them out by default. */
  readonly withDescriptions?: boolean;
}

export interface BudgetedSkill extends ListedSkill {
  /** `cut` has a shortened description, `name-only` has lost it, and `dropped` is not listed at all. */
  readonly fate: 'kept' | 'cut' | 'name-only' | 'dropped';
  /** What the model gets. */
  readonly entry: string;
  readonly size: number;
  /** The size it would have with room to spare. */
  readonly fullSize: number;
}

export interface BudgetReport {
  /** Undefined where the agent has none, or none is known. */
  readonly budget: number | undefined;
  readonly unit: Limited['unit'];
  /** The context size used, where the budget depends on one. */
  readonly contextSize: number | undefined;
  /** What the agent's bundled skills take; part of both totals. */
  readonly reserved: number;
  /** The listing as sent, and as it would be with room to spare. */
  readonly total: number;
  readonly fullTotal: number;
  /** In the order of the listing. */
  readonly skills: readonly BudgetedSkill[];
  /** Whether the files alone decide which skills lose out. */
  readonly deterministic: boolean;
  /** A sentence, where the listing would be over budget however short the descriptions were. */
  readonly beyondCutting?: string;
  /** What cannot be known, as sentences. */
  readonly caveats: readonly string[];
}

/** A skill that can be listed with any description, or none. */
interface Candidate {
  readonly description: string | undefined;
  readonly full: BudgetedSkill;
  as(fate: BudgetedSkill['fate'], description?: string): BudgetedSkill;
}

const BYTES_PER_TOKEN = 4;
const ASSUMED_LISTING: ListingFormat = { entry: '{name}: {description}' };

/** An agent's listing against its budget. Skills that it does not list are left out. */
export function listingBudget(
  profile: Profile,
  listed: readonly ListedSkill[],
  options: BudgetOptions = {},
): BudgetReport {
  const rules =
    profile.budget !== 'unknown' && profile.budget.kind === 'limited' ? profile.budget : undefined;
  const unit = rules?.unit ?? 'characters';
  const reserved = rules?.reserved ?? 0;
  const ordered = listed.filter(({ reading }) => reading.status === 'listed');
  if (rules?.sortsByName) ordered.sort((a, b) => byGroup(rules, a, b) || byName(a, b));
  const candidates = ordered.map((item) => toCandidate(profile, item, unit, options));
  const full = candidates.map((candidate) => candidate.full);
  const fullTotal = reserved + totalSize(full);

  const { budget, contextSize } = rules
    ? budgetOf(rules, options)
    : { budget: undefined, contextSize: undefined };
  const overflows = rules !== undefined && budget !== undefined && fullTotal > budget;
  const skills = overflows ? OVERFLOWS[rules.overflow](candidates, budget - reserved, rules) : full;
  const dependsOnUse = overflows && rules.overflow === 'least-used-lose-descriptions';
  const dependsOnOrder = overflows && rules.overflow === 'later-lose-descriptions' && !rules.sortsByName;
  // Where not one description fits, the order makes no difference.
  const keepsSome = skills.some(
    ({ fate }, index) => fate === 'kept' && candidates[index]!.description !== undefined,
  );
  const deterministic = !dependsOnOrder && !(dependsOnUse && keepsSome);
  const caveats = [
    ...(profile.budget === 'unknown'
      ? [l10n.t('Whether {agent} limits its listing is unknown.', { agent: profile.label })]
      : []),
    ...(profile.listing === 'unknown'
      ? [l10n.t('The shape of its listing is unknown, so only names and descriptions are counted.')]
      : []),
    ...(dependsOnOrder
      ? [l10n.t('The skills that it finds last lose their descriptions, and the order is unknown.')]
      : []),
    ...(dependsOnUse && keepsSome
      ? [
          l10n.t(
            'The least used skills lose their descriptions first, so which ones do cannot be known from the files.',
          ),
        ]
      : []),
    ...(reserved > 0
      ? [
          l10n.t('Bundled skills are taken to use {size}, as measured in {version}.', {
            size: sizeLabel(reserved, unit),
            version: profile.checked.version,
          }),
        ]
      : []),
    ...(rules?.caveats ?? []),
  ];
  const total = reserved + totalSize(skills);
  return {
    budget,
    unit,
    contextSize,
    reserved,
    total,
    fullTotal,
    skills,
    deterministic,
    beyondCutting: overflows ? beyondCutting(candidates, budget, rules) : undefined,
    caveats,
  };
}

function beyondCutting(
  candidates: readonly Candidate[],
  budget: number,
  { reserved, unit }: Limited,
): string | undefined {
  if (candidates.length === 0) return undefined;
  if (reserved >= budget)
    return l10n.t('No cut can help: the bundled skills alone take {size}. Only a larger budget makes room.', {
      size: sizeLabel(reserved, unit),
    });
  const least =
    reserved +
    totalSize(candidates.map((each) => (each.description === undefined ? each.full : each.as('cut', ''))));
  return least > budget
    ? l10n.t(
        'Shorter descriptions cannot make all fit: even empty, the entries take {size}. Turn some skills off.',
        { size: sizeLabel(least, unit) },
      )
    : undefined;
}

export function sizeLabel(size: number, unit: Limited['unit']): string {
  const count = figure(size);
  return unit === 'tokens' ? l10n.t('{count} tokens', { count }) : l10n.t('{count} characters', { count });
}

function budgetOf({ size }: Limited, options: BudgetOptions): Pick<BudgetReport, 'budget' | 'contextSize'> {
  if ('fixed' in size) return { budget: size.fixed, contextSize: undefined };
  const contextSize = options.contextSize ?? size.defaultContext;
  return { budget: Math.floor(contextSize * size.shareOfContext * size.unitsPerToken), contextSize };
}

function toCandidate(
  profile: Profile,
  { reading, skill, isNameOnly }: ListedSkill,
  unit: Limited['unit'],
  options: BudgetOptions,
): Candidate {
  const listing = profile.listing === 'unknown' ? ASSUMED_LISTING : profile.listing;
  const description =
    isNameOnly || (listing.omitsDescriptions && !options.withDescriptions)
      ? undefined
      : listedDescription(profile, reading);
  const fullEntry = renderEntry(listing, reading, skill, description);
  const fullSize = sizeOf(fullEntry, unit);
  return {
    description,
    full: { reading, skill, fate: 'kept', entry: fullEntry, size: fullSize, fullSize },
    as(fate, text) {
      if (fate === 'dropped') return { reading, skill, fate, entry: '', size: 0, fullSize };
      const entry = renderEntry(listing, reading, skill, text);
      return { reading, skill, fate, entry, size: sizeOf(entry, unit), fullSize };
    },
  };
}

/** With the line break or space that follows it. */
function sizeOf(entry: string, unit: Limited['unit']): number {
  return unit === 'characters'
    ? entry.length + 1
    : Math.ceil((measure(entry, 'bytes') + 1) / BYTES_PER_TOKEN);
}

function totalSize(skills: readonly BudgetedSkill[]): number {
  return skills.reduce((total, { size }) => total + size, 0);
}

/** A scope that the agent's order does not name comes last. */
function byGroup({ groups }: Limited, { root: a }: ListedSkill, { root: b }: ListedSkill): number {
  if (!groups || !a || !b) return 0;
  if (a.scope === b.scope) return groups.rootByRoot?.includes(a.scope) ? a.rank - b.rank : 0;
  const placeOf = (scope: string): number =>
    groups.scopes.includes(scope) ? groups.scopes.indexOf(scope) : groups.scopes.length;
  return placeOf(a.scope) - placeOf(b.scope);
}

function byName(a: ListedSkill, b: ListedSkill): number {
  const [first = '', second = ''] = [a.reading.name, b.reading.name];
  return Number(first > second) - Number(first < second);
}

const OVERFLOWS: Record<
  Limited['overflow'],
  (candidates: readonly Candidate[], room: number, rules: Limited) => BudgetedSkill[]
> = {
  'least-used-lose-descriptions': describeWhatFits,
  'descriptions-shrink': shrinkEvenly,
  'later-lose-descriptions': describeUntilFull,
};

/** Every name is listed, and descriptions take what room is left. */
function describeWhatFits(candidates: readonly Candidate[], room: number): BudgetedSkill[] {
  let left = room - totalSize(candidates.map(withoutDescription));
  return candidates.map((candidate) => {
    const bare = withoutDescription(candidate);
    const extra = candidate.full.size - bare.size;
    if (extra > left) return bare;
    left -= extra;
    return candidate.full;
  });
}

/** All descriptions are cut to the longest length that fits; if even the names do not fit, skills are dropped. */
function shrinkEvenly(candidates: readonly Candidate[], room: number): BudgetedSkill[] {
  const cutAll = (length: number): BudgetedSkill[] =>
    candidates.map((candidate) => cutDescription(candidate, length));
  if (totalSize(cutAll(0)) > room) return namesThatFit(candidates, room);
  let fits = 0;
  let tooLong = candidates.reduce(
    (longest, { description }) => Math.max(longest, description?.length ?? 0),
    0,
  );
  while (tooLong - fits > 1) {
    const middle = Math.floor((fits + tooLong) / 2);
    if (totalSize(cutAll(middle)) <= room) fits = middle;
    else tooLong = middle;
  }
  return cutAll(fits);
}

/** Whole entries until one does not fit, then names alone. */
function describeUntilFull(candidates: readonly Candidate[], room: number, rules: Limited): BudgetedSkill[] {
  let left = room;
  const count = candidates.findIndex(({ full }) => (left -= full.size) < 0);
  const described = candidates.slice(0, count).map(({ full }) => full);
  return [...described, ...namesThatFit(candidates.slice(count), rules.namesSize ?? Infinity)];
}

function namesThatFit(candidates: readonly Candidate[], room: number): BudgetedSkill[] {
  let left = room;
  return candidates.map((candidate) => {
    const bare = withoutDescription(candidate);
    if (bare.size > left) return candidate.as('dropped');
    left -= bare.size;
    return bare;
  });
}

function withoutDescription(candidate: Candidate): BudgetedSkill {
  return candidate.description === undefined ? candidate.full : candidate.as('name-only');
}

function cutDescription(candidate: Candidate, length: number): BudgetedSkill {
  const text = cutTo(candidate.description ?? '', length, 'code points');
  if (text === '') return withoutDescription(candidate);
  return text === candidate.description ? candidate.full : candidate.as('cut', text);
}
