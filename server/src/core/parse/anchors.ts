import GithubSlugger from 'github-slugger';
import { spanAt, type Span } from '../text/span';
import { markdownIt } from './inline';
import type { Markdown } from './markdown';

export interface Anchor {
  readonly id: string;
  readonly span: Span;
}

const EXPLICIT_ANCHOR = /<\w+\s[^<>]{0,200}?\b(?:id|name)=["']([^"'<>]+)["']|\{#([\w-]+)\}/g;

/** A heading as it is shown: without link destinations, tags or emphasis marks. */
export function plainTitle(title: string): string {
  return title
    .slice(0, 1000)
    .split('`')
    .map((part, index) =>
      index % 2 === 1
        ? part
        : markdownIt.utils.unescapeAll(
            part
              .replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1')
              .replace(/<\/?[a-z][^<>]*>|\*+|(?<![\w\\])_+|_+(?!\w)/g, ''),
          ),
    )
    .join('');
}

/** Renderers differ on punctuation and emoji, authors write what theirs takes, and a model finds the heading either way. */
export function looseAnchor(id: string): string {
  return id.toLowerCase().replace(/^user-content-|[^\p{L}\p{N}]/gu, '');
}

/** What a `#fragment` can point at: headings, slugged as GitHub and VS Code do, and explicit ids. */
export function findAnchors(markdown: Markdown, text: string): Anchor[] {
  const slugger = new GithubSlugger();
  const anchors = markdown.headings.map(({ title, span }) => ({ id: slugger.slug(plainTitle(title)), span }));
  for (const match of text.matchAll(EXPLICIT_ANCHOR)) {
    anchors.push({ id: match[1] ?? match[2]!, span: spanAt(match.index, match[0].length) });
  }
  return anchors;
}
