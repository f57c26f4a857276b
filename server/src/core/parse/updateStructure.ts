import type { Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { readStructure, type Heading, type Structure } from './structure';

/** A text with the structure of its Markdown, which runs from `start`. */
export interface Version {
  readonly text: string;
  readonly start: number;
  readonly structure: Structure;
}

/**
 * The structure of an edited file, parsed only between the `#` headings around the edit: nothing before such a
 * heading bears on what follows it. Undefined where the edit may reach further, as when it opens a fence.
 */
export function updateStructure(old: Version, file: TextFile, start: number): Structure | undefined {
  const { text } = file;
  const { blocks, leaves, headings } = old.structure;
  // A link definition bears on the whole document.
  if (text.includes(']:') || old.text.includes(']:')) return undefined;

  const headShift = start - old.start;
  const tailShift = text.length - old.text.length;
  const seams = headings.filter(
    ({ isTopLevel, span }) => isTopLevel && /^#+ .*\n$/s.test(old.text.slice(span.start, span.end)),
  );
  const [first, last] = unchangedAround(old, text, start, seams);
  const oldPart = { start: first?.span.start ?? old.start, end: last?.span.end ?? old.text.length };
  const part = { start: oldPart.start + headShift, end: oldPart.end + tailShift };
  if (first && last && first.span.end + headShift > last.span.start + tailShift) return undefined;

  const middle = readStructure(file, part, {});
  const isSeam = (found: Heading | undefined, seam: Heading | undefined, shift: number): boolean =>
    !seam ||
    (found?.isTopLevel === true &&
      found.span.start === seam.span.start + shift &&
      found.span.end === seam.span.end + shift);
  if (!isSeam(middle.headings[0], first, headShift) || !isSeam(middle.headings.at(-1), last, tailShift))
    return undefined;

  const splice = <Item>(
    items: Item[],
    fresh: Item[],
    spanOf: (item: Item) => Span,
    at: (item: Item, span: Span) => Item,
  ): Item[] => {
    const shifted =
      (by: number) =>
      (item: Item): Item =>
        by === 0 ? item : at(item, { start: spanOf(item).start + by, end: spanOf(item).end + by });
    const before = items.filter((item) => spanOf(item).start < oldPart.start).map(shifted(headShift));
    return before.concat(
      fresh,
      items.filter((item) => spanOf(item).start >= oldPart.end).map(shifted(tailShift)),
    );
  };
  return {
    blocks: splice(
      blocks,
      middle.blocks,
      (span) => span,
      (_, span) => span,
    ),
    leaves: splice(
      leaves,
      middle.leaves,
      ({ span }) => span,
      ({ kind, info }, span) => ({ kind, span, info }),
    ),
    headings: splice(
      headings,
      middle.headings,
      ({ span }) => span,
      (heading, span) => ({ ...heading, span }),
    ),
  };
}

/** The last seam up to which the body is as it was, and the first from which it is. */
function unchangedAround(
  old: Version,
  text: string,
  start: number,
  seams: readonly Heading[],
): [Heading?, Heading?] {
  const isSame = (from: number, to: number, shift: number): boolean =>
    from + shift >= start && text.slice(from + shift, to + shift) === old.text.slice(from, to);
  let head = 0;
  while (
    head < seams.length &&
    isSame(seams[head - 1]?.span.end ?? old.start, seams[head]!.span.end, start - old.start)
  )
    head++;
  let tail = seams.length;
  while (
    tail > head &&
    isSame(
      seams[tail - 1]!.span.start,
      seams[tail]?.span.start ?? old.text.length,
      text.length - old.text.length,
    )
  )
    tail--;
  return [seams[head - 1], seams[tail]];
}
