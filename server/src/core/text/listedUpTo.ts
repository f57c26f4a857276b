import * as l10n from '@vscode/l10n';
import { listed } from './wording';

/** "a, b and 3 more". */
export function listedUpTo(limit: number, items: readonly string[]): string {
  const count = items.length - limit;
  return listed(count > 0 ? [...items.slice(0, limit), l10n.t('{count} more', { count })] : items);
}
