import * as l10n from '@vscode/l10n';

/** Whole sentences as one message, without those that are absent. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** A fix's title or a whole clause, as a sentence. */
export function withFullStop(sentence: string): string {
  return l10n.t('{sentence}.', { sentence });
}
