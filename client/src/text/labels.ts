import * as l10n from '@vscode/l10n';
import { figure } from '../../../server/src/protocol';

/** "1.2k", where there is little room. */
export function shortFigure(count: number): string {
  return count.toLocaleString('en', { notation: 'compact' }).toLowerCase();
}

export function aboutTokens(count: number, format = figure): string {
  return l10n.t('≈ {count} tokens', { count: format(count) });
}

/** Joins labels or whole sentences, without those that do not apply. */
export function joinPresent(texts: readonly (string | false | undefined)[], separator: string): string {
  return texts.filter(Boolean).join(separator);
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
