import type { Steps } from '../files/files';
import { HTML_LINK_OPENING, type Link } from '../parse/inline';
import { findPathTokens } from '../parse/pathTokens';
import { itemAt, lastStartingBy, spanAt, type Span } from '../text/span';
import type { SkillDocument } from './document';
import type { SkillFiles } from './files';
import { resolveByName, resolvePath, type Resolution } from './resolve';

/** A place where a document names a file, a folder or a pattern of files. */
export interface Mention extends Resolution {
  readonly document: SkillDocument;
  /** The path as written, prefix included and `#anchor` left out. Empty for a link to an anchor in the same document. */
  readonly span: Span;
  readonly anchor?: { readonly id: string; readonly span: Span };
  readonly link?: Link;
}

export type MentionForm = 'link' | 'code-span' | 'code-block' | 'prose';

/** Asking may parse the document, so rules ask last. */
export function formOf({ document: { markdown }, span, link }: Mention): MentionForm {
  if (link) return 'link';
  if (markdown.codeBlockAt(span.start)) return 'code-block';
  return markdown.codeSpanAt(span.start) ? 'code-span' : 'prose';
}

export function writtenPath({ document, span }: Mention): string {
  return document.file.slice(span);
}

/** Whether the mention is a link's text, as in `[a.md](a.md)`. The link speaks for it. */
export function isLinkText({ document, span, link }: Mention): boolean {
  return !link && /^(?:#[\w-]*)?[`*]*\][([]/.test(document.file.text.slice(span.end, span.end + 80));
}

/** The mention that is a link's destination, if this one is in the link's text and names the same file. */
export function linkRepeatedBy(text: Mention): Mention | undefined {
  if (text.link) return undefined;
  const { mentions } = text.document;
  const next = lastStartingBy(mentions, text.span.start, ({ span }) => span.start) + 1;
  const mention = mentions.slice(next, next + MAX_PATHS_IN_LABEL).find(({ link }) => link);
  if (!mention || mention.link!.label.start > text.span.start) return undefined;
  const isSame = text.state === mention.state && text.target === mention.target;
  return isSame || mention.target.endsWith(`/${writtenPath(text)}`) ? mention : undefined;
}

export function usesBackslashes(mention: Mention): boolean {
  return /\\(?![_*()<>[\] ])/.test(writtenPath(mention));
}

const MAX_PATHS_IN_LABEL = 5;
const LOCAL_LINK = new RegExp(
  String.raw`(?:\](?:\(|:(?<=^ {0,3}\[[^\]\n]{1,200}\]:))|${HTML_LINK_OPENING})(?!\s*<?(?:https?|mailto):)`,
  'gm',
);
const NOT_A_FILE = /^(?:[a-z][a-z\d+.-]+:|\/\/|www\.)/i;
const MENTIONS_PER_STEP = 50;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Field by field: spreading is several times slower, and a document may have thousands of mentions. */
function mentionOf(
  { state, target, base, prefix }: Resolution,
  document: SkillDocument,
  span: Span,
  anchor: Mention['anchor'],
  link?: Link,
): Mention {
  return { state, target, base, prefix, document, span, anchor, link };
}

function linkMention(link: Link, document: SkillDocument, files: SkillFiles): Mention | undefined {
  if (!link.destination || NOT_A_FILE.test(link.destination)) return undefined;
  const written = document.file.slice(link.span);
  const path = decoded(link.destination.split(/[#?]/, 1)[0]!).replaceAll('\\', '/');
  const resolution: Resolution | undefined = path
    ? resolvePath(path, document.path, files)
    : { state: 'file', target: document.path, base: 'document', prefix: '' };
  if (!resolution) return undefined;
  const pathLength = written.split(/[#?]/, 1)[0]!.length;
  const hash = written.indexOf('#') + 1;
  const anchor =
    hash > 0
      ? { id: decoded(written.slice(hash)), span: { start: link.span.start + hash, end: link.span.end } }
      : undefined;
  return mentionOf(resolution, document, spanAt(link.span.start, pathLength), anchor, link);
}

function tokenMention(span: Span, document: SkillDocument, files: SkillFiles): Mention | undefined {
  const written = document.file.slice(span);
  const resolve = (path: string): Resolution | undefined => {
    const resolution = resolvePath(path, document.path, files);
    return resolution?.state === 'missing' ? (resolveByName(path, files) ?? resolution) : resolution;
  };
  // In `my\_file.md` the backslash is Markdown's escape, not a separator.
  const resolution = resolve(
    written.includes('\\') ? written.replace(/(?<=\w)\\_(?=.*\.)/g, '_').replaceAll('\\', '/') : written,
  );
  // Chinese and Japanese prose runs into a path without a space.
  const prose =
    resolution?.state === 'missing' ? /^[^/]*[^\0-\x7f](?=[\w${.-]{2})/.exec(written)?.[0].length : 0;
  if (prose) return tokenMention({ start: span.start + prose, end: span.end }, document, files);
  if (!resolution || (resolution.state === 'pattern' && !written.includes('/'))) return undefined;
  const id = /^#([\p{L}\p{N}_-]+)/u.exec(document.file.text.slice(span.end, span.end + 200))?.[1];
  const anchor = id ? { id, span: { start: span.end + 1, end: span.end + 1 + id.length } } : undefined;
  return mentionOf(resolution, document, span, anchor);
}

/** Every mention in a document's Markdown, in order. Many of those that are `missing` name the user's own files. */
export function* findMentions(document: SkillDocument, files: SkillFiles): Steps<Mention[]> {
  const links = document.markdown.linksAfter(LOCAL_LINK);
  const tokens = findPathTokens(document.file.text, document.bodyStart, files.hints).filter(
    ({ start, end }) => !itemAt(links, start) && !itemAt(links, end - 1),
  );
  const found: (Mention | undefined)[] = [];
  for (const link of links)
    if (found.push(linkMention(link, document, files)) % MENTIONS_PER_STEP === 0) yield;
  for (const span of tokens)
    if (found.push(tokenMention(span, document, files)) % MENTIONS_PER_STEP === 0) yield;
  return found.filter((mention) => mention !== undefined).sort((a, b) => a.span.start - b.span.start);
}
