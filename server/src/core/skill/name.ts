import * as l10n from '@vscode/l10n';

const MAX_NAME_LENGTH = 64;
export const MAX_DESCRIPTION_LENGTH = 1024;

export function sameName(a: string, b: string): boolean {
  return a === b || a.normalize('NFKC') === b.normalize('NFKC');
}

/** What the format has against a name, as a sentence. */
export function nameFault(name: string): string | undefined {
  const normal = name.normalize('NFKC');
  const length = Array.from(normal).length;
  if (length === 0) return l10n.t('The name is empty.');
  if (length > MAX_NAME_LENGTH)
    return l10n.t('The name has {length} characters, and the limit is {limit}.', {
      length,
      limit: MAX_NAME_LENGTH,
    });
  if (normal !== normal.toLowerCase()) return l10n.t('The name has capital letters.');
  if (/\s/.test(normal)) return l10n.t('The name has a space.');
  if (/[^\p{L}\p{N}-]/u.test(normal))
    return l10n.t('The name may hold only lower-case letters, digits and hyphens.');
  if (/^-|-$/.test(normal)) return l10n.t('The name starts or ends with a hyphen.');
  return normal.includes('--') ? l10n.t('The name has two hyphens in a row.') : undefined;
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
