import * as l10n from '@vscode/l10n';
import { collapseWhitespace } from '../text/wording';
import { checkCharacters, checkLength, textOf } from './checks';
import { cutTo, measure } from './measure';
import type { Fields } from './parser/parsed';
import type { BodyFallback, DescriptionRules, Limit, Profile } from './profileTypes';
import type { Problem } from './types';

const TIDY: Record<DescriptionRules['whitespace'], (text: string) => string> = {
  kept: (text) => text,
  trimmed: (text) => text.trim(),
  collapsed: collapseWhitespace,
};

/** The description in the frontmatter, if the agent can use it. */
export function declaredDescription(rules: DescriptionRules, fields: Fields): string | undefined {
  const text = textOf(fields.get('description'));
  if (text === undefined) return undefined;
  const description = TIDY[rules.whitespace](text);
  return description === '' && rules.emptyIsMissing ? undefined : description;
}

export function descriptionFromBody(fallback: BodyFallback, body: string): string {
  const lines: string[] = [];
  for (const [line] of body.matchAll(/\S[^\n]*/g)) {
    if (fallback.headings === 'skipped' && line.startsWith('#')) continue;
    lines.push(line.trimEnd().replace(/^#+\s+/, ''));
    if (lines.length === fallback.lines) break;
  }
  return withinLimit(lines.join(' '), fallback.limit) || fallback.whenEmpty;
}

/** The description with what the agent adds or deletes, before any cut or escaping. */
export function descriptionToList(rules: DescriptionRules, description: string, fields: Fields): string {
  const added = rules.appends && [fields.get(rules.appends.key)].flat().map(textOf).join(',');
  const text = added ? `${description}${rules.appends?.separator}${added}` : description;
  return rules.deletesTags ? withoutTags(text) : text;
}

function withoutTags(text: string): string {
  // Past the last `>` no tag can close, and searching there would take quadratic time.
  const end = text.lastIndexOf('>') + 1;
  return text.slice(0, end).replace(/<[^>]+>/g, '') + text.slice(end);
}

export function escapeForListing(text: string, listing: Profile['listing']): string {
  if (listing === 'unknown') return text;
  const flat = listing.singleLine ? text.replace(/[\p{Cc}\p{Cf}\u2028\u2029]+/gu, ' ') : text;
  return flat.replace(/["&'<>]/g, (character) => listing.escapes?.[character] ?? character);
}

export function withinLimit(text: string, limit: Limit | undefined): string {
  if (!limit || measure(text, limit.unit) <= limit.max) return text;
  const ellipsis = limit.ellipsis ?? '';
  return cutTo(text, limit.max - measure(ellipsis, limit.unit), limit.unit) + ellipsis;
}

export function* checkDescription(profile: Profile, fields: Fields, source: string): Iterable<Problem> {
  const key = 'description';
  const rules = profile.description;
  const description = declaredDescription(rules, fields);
  if (description === undefined) {
    if (!(fields.has(key) && key in profile.types) || typeof fields.get(key) === 'string')
      yield unusable(rules, fields);
    return;
  }
  if (!description.trim()) {
    yield {
      kind: 'ignores',
      key,
      cause: 'missing',
      reason: l10n.t('The description is empty, so the model has only the name to go by.'),
    };
  }
  const listed = descriptionToList(rules, description, fields);
  yield* checkCharacters(key, description, rules.allowed);
  const limit = profile.limits.description;
  yield* checkLength(key, limit?.over === 'cuts' ? escapeForListing(listed, profile.listing) : listed, limit);
  if (rules.deletesTags && listed !== description) {
    yield {
      kind: listed ? 'cuts' : 'unlists',
      key,
      cause: 'characters',
      reason: l10n.t('Text between < and > is deleted from the description.'),
    };
  }
  const comment = /^description:[ \t]+[^\s"'>|].*?[ \t](#.*)/m.exec(source)?.[1];
  if (comment && !collapseWhitespace(description).includes(collapseWhitespace(comment))) {
    yield {
      kind: 'cuts',
      key,
      cause: 'syntax',
      reason: l10n.t('A # starts a comment, which cuts the description short.'),
    };
  }
}

function unusable({ whenMissing }: DescriptionRules, fields: Fields): Problem {
  const value = fields.get('description');
  const cause = typeof value === 'object' && value !== null ? 'type' : 'missing';
  const fault = cause === 'type' ? 'notText' : fields.has('description') ? 'empty' : 'missing';
  const kind = typeof whenMissing === 'object' ? 'ignores' : whenMissing;
  const reasons = {
    rejects: {
      notText: l10n.t('The description is not text.'),
      empty: l10n.t('The description is empty.'),
      missing: l10n.t('The description is missing.'),
    },
    unlists: {
      notText: l10n.t('The description is not text, so the model is not told of the skill.'),
      empty: l10n.t('The description is empty, so the model is not told of the skill.'),
      missing: l10n.t('The description is missing, so the model is not told of the skill.'),
    },
    ignores: {
      notText: l10n.t('The description is not text, so the start of the body stands in.'),
      empty: l10n.t('The description is empty, so the start of the body stands in.'),
      missing: l10n.t('The description is missing, so the start of the body stands in.'),
    },
  };
  return { kind, key: 'description', cause, reason: reasons[kind][fault] };
}
