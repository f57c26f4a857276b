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

/** Thrown where Skillwright stops reading, so that no verdict is given. The message is the reason. */
export class ReadingRefused extends Error {}

export function tooManyValues(): ReadingRefused {
  return new ReadingRefused('The aliases in the YAML expand too far for Skillwright to follow.');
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

const KIND_NAMES: Partial<Record<ValueKind, string>> = {
  string: 'text',
  boolean: 'true or false, unquoted',
  strings: 'a list of texts',
  list: 'a list',
  map: 'a map',
};

export function wrongTypeReason(key: string, kinds: readonly ValueKind[]): string {
  return `The value of "${key}" must be ${kinds.flatMap((kind) => KIND_NAMES[kind] ?? []).join(' or ')}.`;
}
