import { type PlainEntry, type PlainValue, readPlainYaml } from '../../parse/plainYaml';
import type { Parser } from '../profileTypes';
import { memoized } from './memo';
import { fieldsOf, isOfKind, type Parsed, valueAt } from './parsed';
import { resolvePlain } from './scalars';

const readOnce = memoized((source) => ({ entries: readPlainYaml(source) }), 4);

/** What an agent's parser would make of plain YAML, without running it. Undefined for any other. */
export function parsePlain(source: string, syntax: Parser['syntax']): Parsed | undefined {
  const { entries } = readOnce(source);
  if (!entries) return undefined;
  const dialect = typeof syntax === 'object' ? syntax : undefined;
  const scalars = dialect?.scalars ?? (syntax === 'forgiving' ? 'text' : 'core');
  const recordOf = (map: readonly PlainEntry[]): Record<string, unknown> =>
    Object.fromEntries(map.map(({ key, value }) => [key, dataOf(value)]));
  const dataOf = (value: PlainValue): unknown => {
    if (value.kind === 'map') return recordOf(value.entries);
    if (value.kind === 'list') return value.items.map(dataOf);
    if (value.kind === 'literal') return resolvePlain(value.text, scalars);
    // The last line of frontmatter has no line break, and libyaml does not supply one.
    const lacksBreak = dialect?.family === 'libyaml' && value.span.end === source.length;
    return lacksBreak ? value.text.replace(/\n$/, '') : value.text;
  };
  const data = recordOf(entries);
  const fitsShape = Object.entries(dialect?.shape ?? {}).every(([path, kinds]) => {
    const value = valueAt(data, ...path.split('.'));
    return value === undefined || isOfKind(value, kinds);
  });
  return fitsShape ? { fields: fieldsOf(data) } : undefined;
}
