import GithubSlugger from 'github-slugger';
import { plainTitle } from '../parse/anchors';
import type { SkillDocument } from '../skill/document';
import type { Excerpt } from './excerpt';
import { holds } from './extraction';

export interface AnchorPlace {
  readonly isMoved: boolean;
  /** Set when the id changes. */
  readonly id?: string;
}

/** Renderers differ on punctuation and emoji, and authors write what theirs takes. */
function loosely(id: string): string {
  return id.toLowerCase().replace(/^user-content-|[^\p{L}\p{N}]/gu, '');
}

/** Where each anchor of a document is once an excerpt has left it. Repeated headings are numbered afresh in both parts. */
export function splitAnchors(document: SkillDocument, excerpt: Excerpt): Map<string, AnchorPlace> {
  const staying = new GithubSlugger();
  const moving = new GithubSlugger();
  const places = new Map<string, AnchorPlace>();
  for (const [index, { id, span }] of document.anchors.entries()) {
    const isMoved = holds(excerpt.span, span);
    // The headings come first among the anchors.
    const heading = document.markdown.headings[index];
    const after = heading ? (isMoved ? moving : staying).slug(plainTitle(heading.title)) : id;
    if (heading && heading === excerpt.heading) staying.slug(plainTitle(heading.title));
    const place = { isMoved, id: after === id ? undefined : after };
    for (const key of [`#${id}`, loosely(id)]) if (!places.has(key)) places.set(key, place);
  }
  return places;
}

export function placeOfAnchor(places: ReadonlyMap<string, AnchorPlace>, id: string): AnchorPlace | undefined {
  return places.get(`#${id}`) ?? places.get(loosely(id));
}
