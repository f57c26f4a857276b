import { plainTitle } from '../parse/anchors';
import type { Heading } from '../parse/markdown';
import { sectionTree, type Section } from '../parse/sections';
import { oncePer, type SkillDocument } from '../skill/document';
import { lastStartingBy, type Span } from '../text/span';

/** Whole blocks of a document, so that no fence, table or list is cut. */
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

/** The blocks that a span touches, without dividers at either end. Undefined if they hold nothing but headings. */
export function excerptOf(document: SkillDocument, { start, end }: Span): Excerpt | undefined {
  const { markdown, file } = document;
  const textOf = (block: Span): string => file.slice(block).trimEnd();
  const headingOf = (block: Span): Heading | undefined => {
    const heading = sectionAt(document, block.start)?.heading;
    return heading?.span.start === block.start ? heading : undefined;
  };
  const indexAt = (offset: number): number => lastStartingBy(markdown.blocks, offset, (block) => block.start);
  const touched = markdown.blocks
    .slice(Math.max(0, indexAt(start)), indexAt(end - 1) + 1)
    .filter((block, index) => index > 0 || start < block.start + textOf(block).length);
  const first = touched.find((block) => !DIVIDER.test(textOf(block).trimStart()));
  const last = touched.findLast((block) => !DIVIDER.test(textOf(block).trimStart()) && !headingOf(block));
  if (!first || !last) return undefined;
  return {
    span: { start: first.start, end: file.lines.spanOfLineAt(last.start + textOf(last).length).end },
    heading: headingOf(first),
    title: titleAt(document, first.start),
  };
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
  return selection.end > line.end || isWholeLine ? excerptOf(document, selection) : undefined;
}
