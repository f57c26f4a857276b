import * as l10n from '@vscode/l10n';

const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u{E0000}-\u{E007F}]/gu;

/** Spells out control and direction characters, so that a skill's text cannot steer a terminal or a reader. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`);
}

export function collapseWhitespace(text: string): string {
  return text.replace(/[\s\u0085]+/g, ' ').trim();
}

export function shorten(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}

/** A user's text as it appears inside a message: on one line, short and in quotes. */
export function quoted(text: string, maxLength = 80): string {
  return `"${printable(shorten(text.slice(0, maxLength * 4).replace(/\s+/g, ' '), maxLength))}"`;
}

// By hand rather than with Intl, whose first use costs a short run more than the checks do.
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

function series(
  items: readonly string[],
  joinLast: (parts: { first: string; last: string }) => string,
): string {
  if (items.length < 2) return items.join('');
  const first = items.slice(0, -1).reduce((all, next) => l10n.t('{all}, {next}', { all, next }));
  return joinLast({ first, last: items.at(-1)! });
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[]): string {
  return series(items, (parts) => l10n.t('{first} and {last}', parts));
}

/** "a", "a or b", "a, b or c". */
export function alternatives(items: readonly string[]): string {
  return series(items, (parts) => l10n.t('{first} or {last}', parts));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
