import type { SkillDocument } from '../skill/document';
import type { Mention } from '../skill/mentions';
import type { Skill } from '../skill/skill';
import { touches, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';

export interface MentionTarget {
  readonly path: string;
  /** The heading that an anchor points at. */
  readonly heading?: { readonly file: TextFile; readonly span: Span };
}

export function mentionAt(document: SkillDocument, offset: number): Mention | undefined {
  return document.mentions.find(({ span, anchor }) =>
    touches({ start: span.start, end: anchor?.span.end ?? span.end }, offset),
  );
}

/** Where a mention leads, if to a file that exists. */
export function destinationOf(skill: Skill, { state, target, anchor }: Mention): MentionTarget | undefined {
  const isFile =
    state === 'outside'
      ? skill.stat(target)?.kind === 'file'
      : state !== 'pattern' && skill.files.kindOf(target) === 'file';
  if (!isFile) return undefined;
  const document = anchor && state !== 'outside' ? skill.document(target) : undefined;
  const heading = document?.anchors.find(({ id }) => id.toLowerCase() === anchor?.id.toLowerCase());
  return {
    path: skill.pathOf(target),
    heading: document &&
      heading && { file: document.file, span: document.file.lines.spanOfLineAt(heading.span.start) },
  };
}

/** Every mention of the file that is named at the cursor. On a reference's first line, of that reference itself. */
export function mentionsOfSubjectAt(skill: Skill, document: SkillDocument, offset: number): Mention[] {
  const isOnTitle = document !== skill.main && document.file.lines.lineAt(offset) === 0;
  const subject = mentionAt(document, offset)?.target ?? (isOnTitle ? document.path : undefined);
  if (subject === undefined) return [];
  return skill.allDocuments.flatMap(({ mentions }) =>
    mentions.filter(({ target, span }) => target === subject && span.end > span.start),
  );
}
