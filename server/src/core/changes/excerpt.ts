import { plainTitle } from '../parse/anchors';
import type { Heading } from '../parse/markdown';
import { sectionTree, type Section } from '../parse/sections';
import type { SkillDocument } from '../skill/document';
import { oncePer } from '../text/oncePer';
import { lastStartingBy, type Span } from '../text/span';
import { grownToEnclosures, isHidden, shrunkToEnclosures } from './keepEnclosures';

/** Whole blocks of a document, so that no fence, table, list, comment or pair of tags is cut. */
export interface Excerpt {
  /** From the start of a line to the end of a line, without its line ending. */
  readonly span: Span;
  /** The heading that it starts with. */
  readonly heading?: Heading;
  /** What it is about: its own heading, else the one above. May be empty. */
  readonly title: string;
}

/** A rule or a bare anchor stands between sections, and belongs to neither. */
const DIVIDER = /^(?:[-*_][-*_ \t]{2,}|<a\s[^<>]*>(?:<\/a>)?)$/;

const sectionsOf = oncePer(({ markdown, file }: SkillDocument): Section[] => {
  const flatten = (section: Section): Section[] => [section, ...section.children.flatMap(flatten)];
  return sectionTree(markdown, file.text.length).flatMap(flatten);
});

/** The innermost section that holds `offset`. */
function sectionAt(document: SkillDocument, offset: number): Section | undefined {
  const sections = sectionsOf(document);
  return sections[lastStartingBy(sections, offset, ({ span }) => span.start)];
}

export function titleAt(document: SkillDocument, offset: number): string {
  const title = plainTitle(sectionAt(document, offset)?.heading.title ?? '');
  return title
    .replace(/\{#[\w-]+\}|[[\]<>*|\\]/g, '')
    .replace(/^[^\p{L}\p{N}]*(?:\d[\d.]*[.):、]? +|\d+[.、](?=\D))?/u, '')
    .replace(/[\s.:?!。：]+/g, (run, at: number, whole: string) =>
      at + run.length === whole.length ? '' : run.replace(/\s+/g, ' '),
    );
}

/** The whole blocks that a span touches. */
function blocksTouched({ markdown, file }: SkillDocument, { start, end }: Span): Span[] {
  const indexAt = (offset: number): number => lastStartingBy(markdown.blocks, offset, (block) => block.start);
  return markdown.blocks
    .slice(Math.max(0, indexAt(start)), indexAt(end - 1) + 1)
    .filter((block, index) => index > 0 || start < block.start + file.slice(block).trimEnd().length);
}

/**
 * A span that starts with a block, without dividers at either end, and without a tag or comment that goes on outside it.
 * Undefined if that leaves nothing but headings.
 */
export function excerptOf(document: SkillDocument, span: Span): Excerpt | undefined {
  const { file } = document;
  const { start, end } = shrunkToEnclosures(document, span);
  const textOf = (block: Span): string => file.text.slice(block.start, Math.min(block.end, end)).trimEnd();
  const headingOf = (block: Span): Heading | undefined => {
    const heading = sectionAt(document, block.start)?.heading;
    return heading?.span.start === block.start ? heading : undefined;
  };
  const touched = end > start ? blocksTouched(document, { start, end }) : [];
  const first = touched.find((block) => !DIVIDER.test(textOf(block).trimStart()));
  const last = touched.findLast((block) => !DIVIDER.test(textOf(block).trimStart()) && !headingOf(block));
  if (!first || !last) return undefined;
  const trimmed = { start: first.start, end: file.lines.spanOfLineAt(last.start + textOf(last).length).end };
  // What was left off may itself have been one end of a pair.
  if (isHidden(document, trimmed) || shrunkToEnclosures(document, trimmed).end < trimmed.end)
    return undefined;
  return { span: trimmed, heading: headingOf(first), title: titleAt(document, first.start) };
}

/** What the user points at: a section by its heading, or selected lines. A few selected words are neither. */
export function excerptAt(document: SkillDocument, selection: Span): Excerpt | undefined {
  if (selection.start < document.bodyStart) return undefined;
  const section = sectionAt(document, selection.start);
  const heading = section?.heading.span;
  const endsInHeading = (end: number): boolean => selection.start < end && selection.end <= end;
  if (heading && endsInHeading(heading.end)) return excerptOf(document, section.span);
  const line = document.file.lines.spanOfLineAt(selection.start);
  const isWholeLine = selection.start === line.start && selection.end === line.end && line.end > line.start;
  const blocks = selection.end > line.end || isWholeLine ? blocksTouched(document, selection) : [];
  if (blocks.length === 0) return undefined;
  return excerptOf(
    document,
    grownToEnclosures(document, { start: blocks[0]!.start, end: blocks.at(-1)!.end }),
  );
}
