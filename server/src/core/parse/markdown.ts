import type { Env } from 'markdown-it';
import { itemAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { parseInline, readDestination, type CodeSpan, type Inline, type Link } from './inline';
import { readStructure, type Heading, type Leaf, type Structure } from './structure';

export type { Heading, Leaf };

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

  /** Where the code block, or the paragraph of the code span, that holds `offset` starts. Undefined in prose. */
  startOfCommands(offset: number): number | undefined {
    return this.codeBlockAt(offset) || this.codeSpanAt(offset) ? this.leafAt(offset)!.span.start : undefined;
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
    return (this.#structure ??= readStructure(this.#file, this.#start, this.#env));
  }
}

/** The language a code block declares, in lower case; empty if none. */
export function languageOf(block: Leaf): string {
  return /^[\w+#!-]*/.exec(block.info)![0].toLowerCase();
}

/** Whether a code block holds shell commands, or may because it does not say. */
export function mayBeShell(block: Leaf): boolean {
  return /^(|!|(ba|z|da|k|fi)?sh|shell(script|-session)?|console|terminal)$/.test(languageOf(block));
}

/** Whether a code block holds a program that an agent may run. */
export function isProgram(block: Leaf): boolean {
  return /^(?:py(?:thon)?|js|javascript|ts|typescript|r|powershell|pwsh)$/.test(languageOf(block));
}
