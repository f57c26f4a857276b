import type { Env, Token } from 'markdown-it';
import { itemAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { markdownIt, parseInline, readDestination, type CodeSpan, type Inline, type Link } from './inline';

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

interface Structure {
  readonly blocks: Span[];
  readonly leaves: Leaf[];
  readonly headings: Heading[];
}

/** A file's Markdown from `start` on. Nothing is parsed until it is asked for, and then only that much. */
export class Markdown {
  readonly #file: TextFile;
  readonly #start: number;
  readonly #env: Env = {};
  readonly #inlines = new Map<Leaf, Inline>();
  #structure?: Structure;

  /** `start` is the start of a line. */
  constructor(file: TextFile, start: number) {
    this.#file = file;
    this.#start = start;
  }

  /** Top-level blocks, as whole lines: a list, table or fence is one block. */
  get blocks(): readonly Span[] {
    return this.#parsed.blocks;
  }

  get leaves(): readonly Leaf[] {
    return this.#parsed.leaves;
  }

  get headings(): readonly Heading[] {
    return this.#parsed.headings;
  }

  leafAt(offset: number): Leaf | undefined {
    return itemAt(this.leaves, offset);
  }

  codeBlockAt(offset: number): Leaf | undefined {
    const leaf = this.leafAt(offset);
    return leaf?.kind === 'code' ? leaf : undefined;
  }

  codeSpanAt(offset: number): CodeSpan | undefined {
    const leaf = this.leafAt(offset);
    return leaf && itemAt(this.inlineOf(leaf).codeSpans, offset);
  }

  /** The links, images and definitions whose destination starts after a match of `opening`, a global pattern. */
  linksAfter(opening: RegExp): Link[] {
    const { text } = this.#file;
    const links: Link[] = [];
    opening.lastIndex = this.#start;
    while (opening.test(text)) {
      const leaf = this.leafAt(opening.lastIndex - 1);
      if (!leaf) continue;
      for (const link of this.inlineOf(leaf).links) links.push(link);
      opening.lastIndex = leaf.span.end;
    }
    return links;
  }

  inlineOf(leaf: Leaf): Inline {
    let inline = this.#inlines.get(leaf);
    if (!inline) this.#inlines.set(leaf, (inline = this.#parseLeaf(leaf)));
    return inline;
  }

  #parseLeaf({ kind, span }: Leaf): Inline {
    const source = this.#file.slice(span);
    if (kind === 'text') return parseInline(source, span.start, this.#env);
    const label = { start: source.indexOf('[') + 1, end: source.indexOf(']:') };
    // `[^1]: Word` is a footnote, although it parses as a definition.
    const isLink = kind === 'definition' && source[label.start] !== '^';
    const link = isLink ? readDestination(source, label, span.start) : undefined;
    return { links: link ? [link] : [], codeSpans: [] };
  }

  get #parsed(): Structure {
    return (this.#structure ??= this.#readStructure(
      markdownIt.parse(this.#file.text.slice(this.#start), this.#env),
    ));
  }

  #readStructure(tokens: readonly Token[]): Structure {
    const { lines } = this.#file;
    const firstLine = lines.lineAt(this.#start);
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
}

const LEAF_KINDS = new Map<string, Leaf['kind']>([
  ['paragraph_open', 'text'],
  ['heading_open', 'text'],
  ['tr_open', 'text'],
  ['reference_definition', 'definition'],
  ['fence', 'code'],
  ['code_block', 'code'],
]);

/** The language a code block declares, in lower case; empty if none. */
export function languageOf(block: Leaf): string {
  return /^[\w+#!-]*/.exec(block.info)![0].toLowerCase();
}

/** Whether a code block holds shell commands, or may because it does not say. */
export function mayBeShell(block: Leaf): boolean {
  return /^(|!|(ba|z|da|k|fi)?sh|shell(script|-session)?|console|terminal)$/.test(languageOf(block));
}
