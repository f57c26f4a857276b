// Two ways to keep a span from cutting an HTML comment or a pair of tags.
import { findEnclosures } from '../parse/enclosures';
import type { SkillDocument } from '../skill/document';
import { oncePer } from '../text/oncePer';
import { lastStartingBy, type Span } from '../text/span';
import { holds } from './extraction';

/** One end of an enclosure. */
interface Mark {
  readonly span: Span;
  readonly partner: Span;
}

const enclosuresOf = oncePer(({ file, markdown, bodyStart }: SkillDocument) =>
  findEnclosures(file, markdown, bodyStart),
);

const marksOf = oncePer((document: SkillDocument): Mark[] =>
  enclosuresOf(document)
    .flatMap(({ opening, closing }) => [
      { span: opening, partner: closing },
      { span: closing, partner: opening },
    ])
    .sort((a, b) => a.span.start - b.span.start),
);

function countBefore(marks: readonly Mark[], offset: number): number {
  return lastStartingBy(marks, offset - 1, ({ span }) => span.start) + 1;
}

function blockAt({ markdown: { blocks } }: SkillDocument, offset: number): Span {
  return blocks[lastStartingBy(blocks, offset, ({ start }) => start)]!;
}

/** Widens whole blocks until they hold both ends of every enclosure that they hold one end of. */
export function grownToEnclosures(document: SkillDocument, span: Span): Span {
  const marks = marksOf(document);
  let { start, end } = span;
  let low = countBefore(marks, start);
  let high = low;
  for (;;) {
    const mark =
      (marks[high]?.span.start ?? Infinity) < end
        ? marks[high++]
        : (marks[low - 1]?.span.start ?? -1) >= start
          ? marks[--low]
          : undefined;
    if (!mark) return { start, end };
    start = Math.min(start, blockAt(document, mark.partner.start).start);
    end = Math.max(end, blockAt(document, mark.partner.end - 1).end);
  }
}

/** Ends a span before the first tag or comment mark whose partner lies outside it. */
export function shrunkToEnclosures(document: SkillDocument, { start, end }: Span): Span {
  const marks = marksOf(document);
  for (const { span, partner } of marks.slice(countBefore(marks, start), countBefore(marks, end)).reverse()) {
    if (span.start >= end || holds({ start, end }, partner)) continue;
    // To Markdown, a tag on the line under a paragraph or a list is part of it.
    const startsLine = document.file.lines.spanOfLineAt(span.start).start === span.start;
    end =
      startsLine && !document.markdown.codeBlockAt(span.start)
        ? span.start
        : blockAt(document, span.start).start;
  }
  return { start, end };
}

/** Whether a span lies inside a comment or the like, from which its text would come out into the open. */
export function isHidden(document: SkillDocument, { start }: Span): boolean {
  return enclosuresOf(document).some(
    ({ opening, closing, isOpaque }) => isOpaque && opening.start < start && start < closing.end,
  );
}
