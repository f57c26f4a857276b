import { spanAt, type Span } from '../text/span';
import { LIMITS } from '../text/limits';

/** What is wrong with the `---` lines. Each span is the place to show, and the text a fix replaces or moves. */
export type FenceFault =
  | {
      readonly kind: 'absent' | 'link-stub' | 'text-above' | 'bad-opening' | 'bad-closing';
      readonly span: Span;
    }
  | { readonly kind: 'no-opening' | 'no-closing'; readonly span: Span; readonly insertAt: number };

export interface Fences {
  /** The lines between the fences; absent when there is no frontmatter to read. */
  readonly yaml?: Span;
  readonly bodyStart: number;
  readonly fault?: FenceFault;
  /** Set when the fields could also end somewhere else, so that what is read as a field may be the body. */
  readonly isEndInDoubt?: boolean;
}

const NEWLINE = String.raw`(?:\r\n?|\n)`;
const OPENING = new RegExp(String.raw`^---[ \t]*(?:${NEWLINE}|$)`);
const CLOSING = new RegExp(String.raw`^---[ \t]*$${NEWLINE}?`, 'm');
const NEAR_FENCE = String.raw`[ \t]*(?:[-–—]{2,}|[–—]|\+\+\+|\.\.\.)`;
/** No-break, wide and zero-width spaces, as pasted text brings. */
const ODD_SPACES = String.raw`[\u00a0\u2000-\u200b\u3000]*`;
const NEAR_OPENING = new RegExp(String.raw`^(${NEAR_FENCE}${ODD_SPACES}[ \t]*\w*)[ \t]*${NEWLINE}`);
const NEAR_CLOSING = new RegExp(String.raw`^(${NEAR_FENCE}${ODD_SPACES})[ \t]*$${NEWLINE}?`, 'm');
const LATE_OPENING = new RegExp(
  String.raw`^---[ \t]*${NEWLINE}(?=(?:.+${NEWLINE}){0,20}?(?:name|description):)`,
  'm',
);
const LINK_STUB = /^(?:\.{0,2}\/|[\w.-]+\/)[^\r\n]{0,1000}\.md\r?\n?$/i;

/** A blank line and then an unindented one, as where a body starts. */
const PARAGRAPH_BREAK = /\n[ \t]*\r?\n(?=\S)/;
const ENDS_WITH_BLANK_LINE = /\n[ \t]*\r?\n$/;
/** An unindented line that is no comment, list item or key as fields are spelt. */
const PROSE_LINE = /^(?![\s#]|- |["']?[a-z][\w.-]*["']?:(?:\s|$))./m;
const FIELD_LINE = /^[a-z][\w-]*:(?:\s|$)/m;

/** Finds the frontmatter, and when the fences are at fault, where the author meant it to be. */
export function findFences(text: string): Fences {
  const opening = OPENING.exec(text);
  if (opening) return close(text, opening[0].length, spanAt(0, 3));

  const head = text.slice(0, LIMITS.frontmatterLength);
  const firstLine = spanAt(0, /.*/.exec(head)![0].length);
  if (LINK_STUB.test(head)) return { bodyStart: 0, fault: { kind: 'link-stub', span: firstLine } };
  if (/^(?:name|description):/.test(head)) {
    return { ...close(text, 0, firstLine), fault: { kind: 'no-opening', span: firstLine, insertAt: 0 } };
  }
  const nearOpening = NEAR_OPENING.exec(head);
  if (nearOpening) {
    const fault = { kind: 'bad-opening', span: spanAt(0, nearOpening[1]!.length) } as const;
    const isYaml = /^\s*(?:name|description):/m.test(head) && !/\+|js|javascript|toml/i.test(nearOpening[1]!);
    return isYaml ? { ...close(text, nearOpening[0].length, firstLine), fault } : { bodyStart: 0, fault };
  }
  const late = LATE_OPENING.exec(head.slice(0, 4000));
  // Under an open code fence it is an example of frontmatter, not the skill's own.
  if (late && (head.slice(0, late.index).match(/^(?:```|~~~)/gm)?.length ?? 0) % 2 === 0) {
    const fault = { kind: 'text-above', span: spanAt(0, late.index) } as const;
    return { ...close(text, late.index + late[0].length, firstLine), fault };
  }
  return { bodyStart: 0, fault: { kind: 'absent', span: firstLine } };
}

function close(text: string, start: number, opening: Span): Fences {
  const rest = text.slice(start);
  const closing = CLOSING.exec(rest);
  const inside = rest.slice(0, Math.min(closing?.index ?? Infinity, LIMITS.frontmatterLength));
  if (closing && !holdsMarkdown(inside)) {
    const bodyStart = start + closing.index + closing[0].length;
    return { yaml: spanAt(start, closing.index), bodyStart, isEndInDoubt: mayHoldBody(inside) };
  }
  const fields = inside.slice(0, lengthOfFields(inside));
  const near = NEAR_CLOSING.exec(fields);
  if (near) {
    const end = start + near.index;
    const fault = { kind: 'bad-closing', span: spanAt(end, near[1]!.length) } as const;
    const bodyStart = end + near[0].length;
    // Under an indented line, indented dashes or dots may be part of a value.
    const mayBeText = /^[ \t]/.test(near[0]) && /\n[ \t].*\r?\n$/.test(text.slice(start, end));
    const isEndInDoubt = mayBeText || !endsPlainly(text.slice(start, end), text.slice(bodyStart));
    return { yaml: { start, end }, bodyStart, fault, isEndInDoubt };
  }
  const end = start + fields.length;
  return {
    yaml: { start, end },
    bodyStart: end,
    fault: { kind: 'no-closing', span: opening, insertAt: end },
    // Agents take a later `---` for the end, and the author may have meant it, or its like, so.
    isEndInDoubt: closing !== null || NEAR_CLOSING.test(inside) || !endsPlainly(fields, text.slice(end)),
  };
}

/** Fields end at a heading, or at a blank line that is followed by neither a key nor an indented line. */
function lengthOfFields(text: string): number {
  const end = /(?<=\n)(?:(?:[ \t]*\r?\n){1,9}(?![ \t\r\n]|[a-z][\w-]*:\s)|#{1,6} .*\r?\n\r?\n)/.exec(text);
  return end?.index ?? text.length;
}

/** Whether the `---` after this text is a rule in the body, and not the closing fence. */
function holdsMarkdown(text: string): boolean {
  const heading = text.search(/\n\r?\n#{1,6} \S/);
  if (heading >= 0 && /^(?![\s#]|- |["']?[\w.-]+["']?:(?:\s|$))./m.test(text.slice(heading))) return true;
  // Without a heading it takes paragraphs that no field follows, and the blank line that a rule needs above it.
  const paragraphs = text.slice(lengthOfFields(text));
  return (
    ENDS_WITH_BLANK_LINE.test(text) &&
    /^(?![\s#]|- |[\w.-]+:\s)./m.test(paragraphs) &&
    !FIELD_LINE.test(paragraphs)
  );
}

/** Whether the `---` after this text could be a rule in the body, although it is read as the closing fence. */
function mayHoldBody(text: string): boolean {
  const gap = text.search(PARAGRAPH_BREAK);
  return gap >= 0 && (ENDS_WITH_BLANK_LINE.test(text) || PROSE_LINE.test(text.slice(gap)));
}

/** Without a true fence, the end is plain only if the fields are one run of lines and nothing after it looks like one. */
function endsPlainly(fields: string, body: string): boolean {
  const isOneRun = !/\n(?:[ \t]*\r?\n|#)/.test(fields) && !PROSE_LINE.test(fields);
  return isOneRun && !/^[\r\n]*[ \t]+\S/.test(body) && !FIELD_LINE.test(body);
}
