// Tables and cells for docs/agents.md.
import type { Known } from '../../server/src/core/agents/discoveryTypes';

export function table<T>(
  header: readonly string[],
  items: readonly T[],
  cells: (item: T) => string[],
): string {
  const rows = [header, header.map(() => '---'), ...items.map(cells)];
  return rows.map((row) => `| ${row.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`).join('\n');
}

export function known(value: Known<boolean | number>): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value === Infinity ? 'no limit found' : String(value);
}

export function codes(texts: readonly (string | undefined)[]): string {
  return texts.flatMap((text) => (text ? code(text) : [])).join(', ');
}

export function code(text: string): string {
  return `\`${text}\``;
}
