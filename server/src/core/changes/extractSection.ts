import type { SkillDocument } from '../skill/document';
import type { Mention } from '../skill/mentions';
import type { Skill } from '../skill/skill';
import { applyEdits, type TextEdit } from '../text/edit';
import { folderOf } from '../text/paths';
import { lastStartingBy, spanAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { shorten } from '../text/wording';
import { withLineEndingsOf, type Change, type EditOperation, type Fix } from './change';
import type { Excerpt } from './excerpt';
import {
  documentsNamedOnlyIn,
  freePath,
  holds,
  listedInEnglish,
  stemFor,
  substitutionWarning,
} from './extraction';
import { requireFolder } from './moveFile';
import { isFollowed, linkDestination, respellIfNeeded } from './respell';
import { splitAnchors, type AnchorAfterSplit } from './splitAnchors';
import { splitDefinitions } from './splitDefinitions';

/** Moves part of SKILL.md to a new reference, word for word, and leaves its heading and a pointer. */
export function extractSection(skill: Skill, excerpt: Excerpt, titleFor: (path: string) => string): Fix {
  const { folders } = skill.files.listing;
  const folder = folders.has('reference') && !folders.has('references') ? 'reference' : 'references';
  const path = freePath(skill, folder, stemFor(excerpt.title, 'details'), 'md');
  return {
    title: titleFor(path),
    isSafe: false,
    warning: substitutionWarning(skill, excerpt.span),
    change: () => new Extraction(skill, excerpt, path).change(),
  };
}

class Extraction {
  readonly #skill: Skill;
  readonly #main: SkillDocument;
  readonly #excerpt: Excerpt;
  readonly #path: string;
  #anchorAfter?: (anchor: string) => AnchorAfterSplit | undefined;

  constructor(skill: Skill, excerpt: Excerpt, path: string) {
    this.#skill = skill;
    this.#main = skill.main;
    this.#excerpt = excerpt;
    this.#path = path;
  }

  change(): Change {
    requireFolder(this.#skill, folderOf(this.#path));
    const { file } = this.#main;
    const { span, heading } = this.#excerpt;
    const { forMoved, forRest } = splitDefinitions(this.#main, span, heading && file.slice(heading.span));
    const parts = [span, ...forMoved].map((part) => this.#textIn(this.#path, part));
    // The file comes first: if it cannot be made, no text has been taken away.
    return [
      {
        kind: 'write',
        path: this.#skill.pathOf(this.#path),
        content: parts.join(file.eol.repeat(2)) + file.eol,
      },
      this.#editMain(forRest),
      ...this.#editOthers(),
    ];
  }

  #editMain(definitions: readonly Span[]): EditOperation {
    const { file, path, mentions } = this.#main;
    const { span, heading, title } = this.#excerpt;
    const gap = file.eol.repeat(2);
    const start = heading?.span.end ?? span.start;
    const replaced = { start, end: span.end };
    const named = documentsNamedOnlyIn(this.#skill, replaced).map((each) => `\`${each}\``);
    const line = file.lines.lineAt(start);
    const lead = `${isBlank(file, line - 1) ? '' : file.eol}Read [${this.#path}](${linkDestination(this.#path)}) when `;
    const condition = title ? `the task involves ${shorten(title, 80)}` : 'you need the details';
    const tail = [
      named.length > 0 ? `. It draws on ${listedInEnglish(named)}.` : '.',
      ...definitions.map((definition) => gap + this.#textIn(path, definition)),
      isBlank(file, file.lines.lineAt(span.end) + 1) ? '' : file.eol,
    ];
    const edits = mentions.flatMap((mention) =>
      holds(replaced, mention.span) ? [] : this.#follow(mention, path),
    );
    const shift = edits
      .filter((each) => each.span.start < start)
      .reduce((sum, each) => sum + each.text.length - (each.span.end - each.span.start), 0);
    return {
      kind: 'edit',
      file,
      edits: [...edits, { span: replaced, text: withLineEndingsOf(file, lead + condition) + tail.join('') }],
      selection: spanAt(start + shift + lead.length, condition.length),
    };
  }

  /** Other documents' links to the headings that move. */
  #editOthers(): EditOperation[] {
    const clue = `${this.#main.path}#`;
    return this.#skill.allDocuments
      .filter((document) => document !== this.#main && document.file.text.includes(clue))
      .map(({ file, mentions, path }): EditOperation => {
        const anchored = mentions.filter(({ anchor, target }) => anchor && target === this.#main.path);
        return { kind: 'edit', file, edits: anchored.flatMap((mention) => this.#follow(mention, path)) };
      })
      .filter(({ edits }) => edits.length > 0);
  }

  /** Part of SKILL.md as it must read in the document `path`. */
  #textIn(path: string, part: Span): string {
    const { file, mentions } = this.#main;
    const countBefore = (offset: number): number =>
      lastStartingBy(mentions, offset - 1, ({ span }) => span.start) + 1;
    const edits = mentions
      .slice(countBefore(part.start), countBefore(part.end))
      .flatMap((mention) => this.#follow(mention, path))
      .map(({ span, text }) => ({
        span: { start: span.start - part.start, end: span.end - part.start },
        text,
      }));
    return applyEdits(file.slice(part), edits);
  }

  /** The edits that keep a mention true, when it will stand in the document `from`. */
  #follow(mention: Mention, from: string): TextEdit[] {
    const { anchor, document, span } = mention;
    // `[Top](#)` means whichever document it is in.
    if (span.start === span.end && !anchor?.id) return [];
    const after =
      anchor?.id && mention.target === this.#main.path
        ? (this.#anchorAfter ??= splitAnchors(this.#main, this.#excerpt))(anchor.id)
        : undefined;
    const target = after?.isMoved ? this.#path : mention.target;
    const isAffected =
      (target !== mention.target || from !== document.path) && isFollowed(mention, this.#skill);
    const respelt = isAffected ? respellIfNeeded(mention, this.#skill, target, from) : undefined;
    return [
      ...(respelt ? [respelt] : []),
      ...(anchor && after?.id ? [{ span: anchor.span, text: after.id }] : []),
    ];
  }
}

function isBlank(file: TextFile, line: number): boolean {
  return line < 0 || file.slice(file.lines.spanOf(line)).trim() === '';
}
