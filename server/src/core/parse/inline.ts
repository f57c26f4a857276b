import MarkdownIt, { type Env, type StateInline } from 'markdown-it';
import { itemAt, spanAt, type Span } from '../text/span';

export interface Link {
  /** The destination as written, inside any angle brackets. */
  readonly span: Span;
  /** The destination with backslash escapes and entities resolved; percent escapes are kept. */
  readonly destination: string;
  readonly isBracketed: boolean;
  /** The link's text, or a definition's label. */
  readonly label: Span;
}

export interface CodeSpan {
  /** The code, without its backticks. */
  readonly span: Span;
}

export interface Inline {
  readonly links: Link[];
  readonly codeSpans: CodeSpan[];
}

type InlineRule = (state: StateInline, silent: boolean) => boolean;

/** HTML is off: text under a lone XML-style tag, common in skills, would become one opaque block. */
export const markdownIt = new MarkdownIt({ html: false });
markdownIt.validateLink = (): boolean => true;
markdownIt.normalizeLink = (destination): string => destination;
markdownIt.core.ruler.enableOnly(['normalize', 'block']);

let found: Inline = { links: [], codeSpans: [] };
let origin = 0;

// Inline tokens carry no offsets, so the three rules that matter are wrapped to note where they matched.
function watch(name: string, onMatch: (state: StateInline, start: number) => void): void {
  const { ruler } = markdownIt.inline;
  ruler.enableOnly([name]);
  const rule: InlineRule = ruler.getRules('')[0]!;
  ruler.at(name, (state, silent) => {
    const start = state.pos;
    const matched = rule(state, silent);
    if (matched && !silent) onMatch(state, start);
    return matched;
  });
}

function noteLink(state: StateInline, bracket: number): void {
  const labelEnd = markdownIt.helpers.parseLinkLabel(state, bracket, false);
  if (state.src[labelEnd + 1] !== '(' || state.pos <= labelEnd + 1) return;
  const link = readDestination(state.src, { start: bracket + 1, end: labelEnd }, origin);
  if (link) found.links.push(link);
}

watch('link', noteLink);
watch('image', (state, start) => noteLink(state, start + 1));
watch('backticks', (state, start) => {
  let ticks = 1;
  while (state.src[start + ticks] === '`') ticks++;
  if (state.pos <= start + ticks) return;
  found.codeSpans.push({ span: { start: origin + start + ticks, end: origin + state.pos - ticks } });
});
markdownIt.inline.ruler.enableOnly(['text', 'escape', 'backticks', 'link', 'image']);
markdownIt.inline.ruler2.enableOnly([]);

/** Reads the destination that follows `label` and its `](` or `]:`. `source` starts at `offset` in the file. */
export function readDestination(source: string, label: Span, offset: number): Link | undefined {
  let start = label.end + 2;
  while (/\s/.test(source[start] ?? '')) start++;
  const { ok, pos, str } = markdownIt.helpers.parseLinkDestination(source, start, source.length);
  if (!ok) return undefined;
  const isBracketed = source[start] === '<';
  const inset = isBracketed ? 1 : 0;
  return {
    span: { start: offset + start + inset, end: offset + pos - inset },
    destination: str,
    isBracketed,
    label: { start: offset + label.start, end: offset + label.end },
  };
}

/** Ends where the destination of an `<img src>` or `<a href>` starts. */
export const HTML_LINK_OPENING = String.raw`=["'](?<=<(?:img|a|source|video|audio|object|embed|iframe|link|script)\s(?:[^<>]{0,500}\s)?(?:src|href|srcset|poster|data)=.)`;
const HTML_LINK = new RegExp(String.raw`${HTML_LINK_OPENING}([^"'<>\n]{1,1000})["']`, 'g');

function htmlLinks(source: string, offset: number, codeSpans: readonly CodeSpan[]): Link[] {
  return [...source.matchAll(HTML_LINK)].flatMap(({ index, 1: written }) => {
    if (itemAt(codeSpans, offset + index)) return [];
    // `srcset` lists paths, each with a size after it.
    const paths = source.endsWith('srcset', index) ? /(?<=^\s*|,\s*)[^\s,]+/g : /.+/g;
    return [...written!.matchAll(paths)].map(({ index: at, 0: path }) => {
      const span = spanAt(offset + index + 2 + at, path.length);
      return {
        span,
        destination: markdownIt.utils.unescapeAll(path),
        isBracketed: false,
        label: spanAt(span.start),
      };
    });
  });
}

/** Finds the links and code spans in one block's source, which starts at `offset` in the file. */
export function parseInline(source: string, offset: number, env: Env): Inline {
  found = { links: [], codeSpans: [] };
  origin = offset;
  if (/[[`]/.test(source)) markdownIt.inline.parse(source, markdownIt, env, []);
  if (source.includes('=')) found.links.push(...htmlLinks(source, offset, found.codeSpans));
  found.links.sort((a, b) => a.span.start - b.span.start);
  return found;
}
