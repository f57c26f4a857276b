import * as l10n from '@vscode/l10n';
import { figure } from '../text/wording';
import { lengthLabel, measure } from './measure';
import { type Fields, isOfKind, wrongTypeReason } from './parser/parsed';
import type { Limit, Profile, TextRule } from './profileTypes';
import type { Problem } from './types';

/** A scalar as the text an agent makes of it. */
export function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined;
}

/** Keys of the wrong type, keys that an upload refuses, and an overlong `compatibility`. */
export function* checkFields(profile: Profile, fields: Fields): Iterable<Problem> {
  for (const [key, kinds] of Object.entries(profile.types)) {
    if (fields.has(key) && !isOfKind(fields.get(key), kinds)) {
      yield { kind: 'rejects', key, cause: 'type', reason: wrongTypeReason(key, kinds) };
    }
  }
  for (const key of fields.keys()) {
    if (profile.upload && !profile.upload.allowedKeys.includes(key)) {
      yield {
        kind: 'rejects',
        key,
        cause: 'unknown-key',
        reason: l10n.t('An upload may not have the key "{key}".', { key }),
      };
    }
  }
  yield* checkLength(
    'compatibility',
    textOf(fields.get('compatibility')) ?? '',
    profile.limits.compatibility,
  );
}

export function* checkName(profile: Profile, fields: Fields, folderName: string): Iterable<Problem> {
  const { required, allowed, mustMatchFolder } = profile.name;
  const declared = textOf(fields.get('name'))?.trim();
  if (declared === undefined && required) {
    // A name of the wrong type is reported as that.
    if (!fields.has('name'))
      yield { kind: 'rejects', key: 'name', cause: 'missing', reason: l10n.t('The name is missing.') };
    return;
  }
  const name = declared ?? folderName;
  yield* checkCharacters('name', name, allowed);
  yield* checkLength('name', name, profile.limits.name);
  const reserved = profile.upload?.reservedWords.find((word) => name.toLowerCase().includes(word));
  if (reserved)
    yield {
      kind: 'rejects',
      key: 'name',
      cause: 'characters',
      reason: l10n.t('The name may not contain "{reserved}".', { reserved }),
    };
  if (mustMatchFolder && name !== folderName) {
    yield {
      kind: 'rejects',
      key: 'name',
      cause: 'setting',
      reason: l10n.t("The name differs from the folder's."),
    };
  }
}

export function* checkCharacters(key: string, text: string, rule: TextRule | undefined): Iterable<Problem> {
  if (rule && !rule.pattern.test(text))
    yield { kind: 'rejects', key, cause: 'characters', reason: rule.explain() };
}

export function* checkLength(key: string, text: string, limit: Limit | undefined): Iterable<Problem> {
  if (!limit) return;
  const length = measure(text, limit.unit);
  if (length <= limit.max) return;
  const facts = { key, length: lengthLabel(text, limit.unit), max: figure(limit.max) };
  const reason =
    limit.over === 'cuts'
      ? l10n.t('The {key} has {length}, and is cut to {max}.', facts)
      : l10n.t('The {key} has {length}, and the limit is {max}.', facts);
  yield { kind: limit.over, key, cause: 'length', reason };
}
