import { applyEdits, type TextEdit } from '../text/edit';
import type { Span } from '../text/span';
import { BOM, type TextFile } from '../text/textFile';

/** An edit that may be wanted. It is listed for the user, and made only if they tick it. */
export interface PossibleEdit extends TextEdit {
  /** Why it is not sure, as a short label. Edits with one label are listed together. */
  readonly doubt: string;
}

export interface EditOperation {
  readonly kind: 'edit';
  readonly file: TextFile;
  readonly edits: readonly TextEdit[];
  /** They overlap neither `edits` nor each other. With these, `edits` may be empty. */
  readonly possibleEdits?: readonly PossibleEdit[];
  /** What the author will want to reword next, in the edited text. */
  readonly selection?: Span;
  /** The spans of the edits that repair a moving document's own links, which an editor may do by itself. */
  readonly rebasedLinks?: ReadonlySet<Span>;
}

/** Paths are absolute. Nothing here overwrites: `write`, `move` and `link` fail if their target exists. */
export type Operation =
  | EditOperation
  /** Replaces a file's stored text, for what an editor's buffer cannot show: a byte order mark or line endings. */
  | { readonly kind: 'recode'; readonly file: TextFile; readonly stored: string }
  | {
      readonly kind: 'write';
      readonly path: string;
      readonly content: string | Uint8Array;
      readonly isExecutable?: boolean;
    }
  | { readonly kind: 'move'; readonly from: string; readonly to: string }
  | { readonly kind: 'link'; readonly path: string; readonly target: string }
  | { readonly kind: 'unlink'; readonly path: string }
  | { readonly kind: 'make-executable'; readonly path: string };

/** Operations apply in order, so edits come before the move of their file. At most one edit or recode per file. */
export type Change = readonly Operation[];

export interface Fix {
  readonly title: string;
  /** True when it cannot change what the author meant. Only such fixes run unattended. */
  readonly isSafe: boolean;
  /** A consequence that the user must accept first. */
  readonly warning?: string;
  /** A skill's folder whose name the skill takes. Though nothing moves, the project may use the old name. */
  readonly renamedSkill?: string;
  /** Lazy: most findings are never fixed. */
  change(): Change;
}

/** Why a change cannot be made, in words for the user. */
export class Refusal extends Error {}

/** An edit whose new lines end as the file's do. */
export function edit(file: TextFile, ...edits: TextEdit[]): EditOperation {
  return {
    kind: 'edit',
    file,
    edits: edits.map(({ span, text }) => ({ span, text: withLineEndingsOf(file, text) })),
  };
}

export function withLineEndingsOf(file: TextFile, text: string): string {
  return text.replace(/\r\n?|\n/g, file.eol);
}

export function textFix(title: string, isSafe: boolean, file: TextFile, ...edits: TextEdit[]): Fix {
  return { title, isSafe, change: () => [edit(file, ...edits)] };
}

/** The text to store for a file after an operation on it. */
export function storedAfter(operation: Extract<Operation, { file: TextFile }>): string {
  if (operation.kind === 'recode') return operation.stored;
  return (operation.file.hasBom ? BOM : '') + applyEdits(operation.file.text, operation.edits);
}
