import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import type { Setting } from '../agents/discoveryTypes';
import { isRecord } from '../agents/parser/parsed';
import type { TextFile } from '../text/textFile';

/** The way to a value: the names of tables and the indexes in lists. */
export type KeyPath = readonly (string | number)[];

/** Where a setting is written. */
export interface SettingPlace {
  readonly file: string;
  /** From 0. */
  readonly line: number;
}

/** Finds the line of a value, or else of the nearest table or list that holds it. */
export function lineFinderFor(file: TextFile, format: Setting['format']): (key: KeyPath) => number {
  const exactLineOf = format === 'toml' ? tomlLines(file) : jsonLines(file);
  const lineOf = (key: KeyPath): number => (key.length ? (exactLineOf(key) ?? lineOf(key.slice(0, -1))) : 0);
  return lineOf;
}

function jsonLines({ text, lines }: TextFile): (key: KeyPath) => number | undefined {
  const tree: Node | undefined = parseTree(text);
  return (key) => {
    const node = tree && findNodeAtLocation(tree, [...key]);
    return node && lines.lineAt(node.parent?.type === 'property' ? node.parent.offset : node.offset);
  };
}

/** The parser keeps no positions, so each header and key is read again by itself. */
function tomlLines({ text }: TextFile): (key: KeyPath) => number | undefined {
  const lines = new Map<string, number>();
  const counts = new Map<string, number>();
  let table: KeyPath = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const isHeader = line.trimStart().startsWith('[');
    const names = namesIn(isHeader ? line : `${line.split('=')[0]}= 0`);
    if (names.length === 0) continue;
    if (isHeader) table = names;
    if (line.trimStart().startsWith('[[')) {
      const count = counts.get(JSON.stringify(names)) ?? 0;
      counts.set(JSON.stringify(names), count + 1);
      table = [...names, count];
    }
    lines.set(JSON.stringify(isHeader ? table : [...table, ...names]), index);
  }
  return (key) => lines.get(JSON.stringify(key));
}

function namesIn(line: string): string[] {
  const descend = (value: unknown): string[] =>
    Object.entries(isRecord(value) ? value : {}).flatMap(([name, inner]) => [name, ...descend(inner)]);
  try {
    return descend(parseToml(line));
  } catch {
    return [];
  }
}
