import type { Env } from 'markdown-it';
import type { Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { markdownIt } from './inline';

/** A run of whole lines that holds text: a paragraph, heading, table row, link definition or code block. */
export interface Leaf {
  readonly kind: 'text' | 'definition' | 'code';
  readonly span: Span;
  /** A fence's info string; empty otherwise. */
  readonly info: string;
}

export interface Heading {
  readonly level: number;
  /** The heading's Markdown, without its `#` marks. */
  readonly title: string;
  /** The heading's own lines, with the line ending. */
  readonly span: Span;
  /** False inside a list or a quote, where a heading opens no section. */
  readonly isTopLevel: boolean;
}

export interface Structure {
  readonly blocks: Span[];
  readonly leaves: Leaf[];
  readonly headings: Heading[];
}

const LEAF_KINDS = new Map<string, Leaf['kind']>([
  ['paragraph_open', 'text'],
  ['heading_open', 'text'],
  ['tr_open', 'text'],
  ['reference_definition', 'definition'],
  ['fence', 'code'],
  ['code_block', 'code'],
]);

/** The blocks of a file from `start`, the start of a line, on. Its link definitions are added to `env`. */
export function readStructure(file: TextFile, start: number, env: Env): Structure {
  const { lines } = file;
  const tokens = markdownIt.parse(file.text.slice(start), env);
  const firstLine = lines.lineAt(start);
  const structure: Structure = { blocks: [], leaves: [], headings: [] };
  for (let index = 0; index < tokens.length; index++) {
    const { map, type, level, tag, info } = tokens[index]!;
    if (!map) continue;
    const span = { start: lines.startOf(firstLine + map[0]), end: lines.startOf(firstLine + map[1]) };
    if (level === 0) structure.blocks.push(span);
    const kind = LEAF_KINDS.get(type);
    if (kind) structure.leaves.push({ kind, span, info: info.trim() });
    if (type === 'heading_open') {
      const title = tokens[index + 1]!.content;
      structure.headings.push({ level: Number(tag[1]), title, span, isTopLevel: level === 0 });
    }
  }
  return structure;
}
