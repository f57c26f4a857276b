const MAX_NAME_LENGTH = 64;
export const MAX_DESCRIPTION_LENGTH = 1024;

export function sameName(a: string, b: string): boolean {
  return a === b || a.normalize('NFKC') === b.normalize('NFKC');
}

/** What the format has against a name, as the end of a sentence that starts "The name …". */
export function nameFault(name: string): string | undefined {
  const normal = name.normalize('NFKC');
  const length = Array.from(normal).length;
  if (length === 0) return 'is empty';
  if (length > MAX_NAME_LENGTH) return `has ${length} characters, and the limit is ${MAX_NAME_LENGTH}`;
  if (normal !== normal.toLowerCase()) return 'has capital letters';
  if (/\s/.test(normal)) return 'has a space';
  if (/[^\p{L}\p{N}-]/u.test(normal)) return 'may hold only lower-case letters, digits and hyphens';
  if (/^-|-$/.test(normal)) return 'starts or ends with a hyphen';
  return normal.includes('--') ? 'has two hyphens in a row' : undefined;
}

/** The nearest valid name; empty if nothing of it can be kept. */
export function toValidName(text: string): string {
  const words = text
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1-$2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-/, '');
  return Array.from(words).slice(0, MAX_NAME_LENGTH).join('').replace(/-$/, '');
}
