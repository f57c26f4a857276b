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

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
    : items.join('');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
