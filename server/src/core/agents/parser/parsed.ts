import * as l10n from '@vscode/l10n';
import { alternatives } from '../../text/wording';
import type { ValueKind } from '../profileTypes';

export type Fields = ReadonlyMap<string, unknown>;

/** Why a parser gave up. */
export interface Fault {
  readonly cause: 'syntax' | 'type';
  readonly key?: string;
  /** What is wrong, where more can be said than that the YAML is invalid. */
  readonly reason?: string;
}

export type Parsed =
  | { readonly fields: Fields; readonly stoppedEarly?: boolean; readonly fault?: undefined }
  | { readonly fault: Fault };

export const SYNTAX_FAULT: Parsed = { fault: { cause: 'syntax' } };

/** Aliases can make a short text stand for an endless value. Real frontmatter has a few dozen values. */
export const MAX_VALUES = 20_000;

/** Thrown where Skillwright stops reading, so that the skill's fate is unknown. The message is the reason. */
export class ReadingRefused extends Error {}

export function tooManyValues(): ReadingRefused {
  return new ReadingRefused(l10n.t('The aliases in the YAML expand too far for Skillwright to follow.'));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

export function valueAt(data: unknown, ...key: readonly string[]): unknown {
  return key.reduce(
    (value, part) => (isRecord(value) && Object.hasOwn(value, part) ? value[part] : undefined),
    data,
  );
}

export function fieldsOf(value: unknown): Fields {
  return new Map(isRecord(value) ? Object.entries(value) : []);
}

export function isOfKind(value: unknown, kinds: readonly ValueKind[]): boolean {
  if (value === null) return kinds.includes('null');
  if (value instanceof Date) return kinds.includes('date');
  if (Array.isArray(value)) {
    return (
      kinds.includes('list') || (kinds.includes('strings') && value.every((item) => typeof item === 'string'))
    );
  }
  return kinds.some((kind) => kind === (isRecord(value) ? 'map' : typeof value));
}

export function wrongTypeReason(key: string, kinds: readonly ValueKind[]): string {
  const labels: Partial<Record<ValueKind, string>> = {
    string: l10n.t('text'),
    boolean: l10n.t('true or false, unquoted'),
    strings: l10n.t('a list of texts'),
    list: l10n.t('a list'),
    map: l10n.t('a map'),
  };
  const types = alternatives(kinds.flatMap((kind) => labels[kind] ?? []));
  return l10n.t('The value of "{key}" must be {types}.', { key, types });
}

export function repeatedKeyReason(key: string): string {
  return l10n.t('The key "{key}" is given twice.', { key });
}
