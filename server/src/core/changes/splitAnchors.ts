import GithubSlugger from 'github-slugger';
import { looseAnchor, plainTitle } from '../parse/anchors';
import type { SkillDocument } from '../skill/document';
import { oncePer } from '../text/oncePer';
import type { Excerpt } from './excerpt';
import { holds } from './extraction';

export interface AnchorAfterSplit {
  readonly isMoved: boolean;
  /** Set when the id changes. */
  readonly id?: string;
}

/** The same for every excerpt. The headings come first among the anchors, so one index serves both. */
const indexOf = oncePer(({ anchors, markdown }: SkillDocument) => {
  const backwards = [...anchors.entries()].reverse();
  return {
    titles: markdown.headings.map(({ title }) => plainTitle(title)),
    exact: new Map(backwards.map(([index, { id }]) => [id, index])),
    loose: new Map(backwards.map(([index, { id }]) => [looseAnchor(id), index])),
  };
});

/** Finds where an anchor is once an excerpt has left its document. Repeated headings are numbered afresh in both parts. */
export function splitAnchors(
  document: SkillDocument,
  excerpt: Excerpt,
): (id: string) => AnchorAfterSplit | undefined {
  const { titles, exact, loose } = indexOf(document);
  const staying = new GithubSlugger();
  const moving = new GithubSlugger();
  const idsAfter = document.markdown.headings.map((heading, index) => {
    if (heading === excerpt.heading) staying.slug(titles[index]!);
    return (holds(excerpt.span, heading.span) ? moving : staying).slug(titles[index]!);
  });
  return (written) => {
    const index = exact.get(written) ?? loose.get(looseAnchor(written));
    if (index === undefined) return undefined;
    const { id, span } = document.anchors[index]!;
    return { isMoved: holds(excerpt.span, span), id: idsAfter[index] === id ? undefined : idsAfter[index] };
  };
}
