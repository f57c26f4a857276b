import { markdownIt } from '../parse/inline';
import type { SkillDocument } from '../skill/document';
import { oncePer } from '../text/oncePer';
import type { Span } from '../text/span';
import { holds } from './extraction';

interface Definition {
  readonly labels: readonly string[];
  /** From the opening bracket, without the last line ending. */
  readonly span: Span;
}

const { normalizeReference } = markdownIt.utils;
const DEFINED = /^\s*\[([^[\]]+)\]:/gm;
const USED = /\[([^[\]]{1,999})\](?!\()/g;

/** Link definitions, and footnotes, which parse as paragraphs. */
const definitionsOf = oncePer(({ markdown, file }: SkillDocument): Definition[] =>
  markdown.leaves
    .filter(
      ({ kind, span }) =>
        kind === 'definition' || (kind === 'text' && file.text.startsWith('[^', span.start)),
    )
    .map(({ span }) => {
      const start = file.text.indexOf('[', span.start);
      const text = file.text.slice(start, span.end).trimEnd();
      const labels = [...text.matchAll(DEFINED)].map((match) => normalizeReference(match[1]!));
      return { labels, span: { start, end: start + text.length } };
    }),
);

/** Those of `candidates` that the text needs, directly or through a footnote. */
function neededBy(text: string, candidates: readonly Definition[], { file }: SkillDocument): Span[] {
  if (candidates.length === 0) return [];
  // The first definition of a label is the one that counts.
  const byLabel = new Map(
    candidates.toReversed().flatMap((each) => each.labels.map((label) => [label, each.span] as const)),
  );
  const needed = new Set<Span>();
  const texts = [text];
  for (const each of texts) {
    for (const [, label] of each.matchAll(USED)) {
      const span = byLabel.get(normalizeReference(label!));
      if (!span || needed.has(span)) continue;
      needed.add(span);
      texts.push(file.slice(span));
    }
  }
  return [...needed].sort((a, b) => a.start - b.start);
}

/** The definitions that each part of a split document must copy from the other, for `[text][label]` to stay a link. */
export function splitDefinitions(
  document: SkillDocument,
  moved: Span,
  keptHeading = '',
): { forMoved: Span[]; forRest: Span[] } {
  const { file, bodyStart } = document;
  const definitions = definitionsOf(document);
  const inside = definitions.filter(({ span }) => holds(moved, span));
  const outside = definitions.filter(({ span }) => !holds(moved, span));
  const rest = file.text.slice(bodyStart, moved.start) + keptHeading + file.text.slice(moved.end);
  return {
    forMoved: neededBy(file.slice(moved), outside, document),
    forRest: neededBy(rest, inside, document),
  };
}
