import type { Span } from '../text/span';
import type { Heading, Markdown } from './markdown';

export interface Section {
  readonly heading: Heading;
  /** From the heading to the next heading of its level or above. */
  readonly span: Span;
  readonly children: Section[];
}

/** The tree of sections in a text that ends at `end`. */
export function sectionTree(markdown: Markdown, end: number): Section[] {
  const roots: Section[] = [];
  const open: { heading: Heading; span: { start: number; end: number }; children: Section[] }[] = [];
  for (const heading of markdown.headings) {
    if (!heading.isTopLevel) continue;
    while ((open.at(-1)?.heading.level ?? 0) >= heading.level) open.pop()!.span.end = heading.span.start;
    const section = { heading, span: { start: heading.span.start, end }, children: [] };
    (open.at(-1)?.children ?? roots).push(section);
    open.push(section);
  }
  return roots;
}

/** The sections that a reader would call the document's parts: a title that wraps the others is skipped. */
export function mainSections(markdown: Markdown, end: number): Section[] {
  let sections = sectionTree(markdown, end);
  while (sections.length === 1 && sections[0]!.children.length > 0) sections = sections[0]!.children;
  return sections;
}
