import { DOUBTS, type Doubt } from '../skill/doubt';
import type { TextEdit } from '../text/edit';
import { lastStartingBy } from '../text/span';
import type { TextFile } from '../text/textFile';
import type { EditOperation } from './change';

/** Without a doubt, it is sure. */
export interface GradedEdit extends TextEdit {
  readonly doubt?: Doubt;
}

/** Adds to sorted, disjoint edits those of `more` that collide with none. */
function withoutCollisions(kept: readonly GradedEdit[], more: readonly GradedEdit[]): GradedEdit[] {
  const byStart = (a: GradedEdit, b: GradedEdit): number => a.span.start - b.span.start;
  const added: GradedEdit[] = [];
  for (const edit of more.toSorted(byStart)) {
    const { start, end } = edit.span;
    const before = kept[lastStartingBy(kept, end - 1, ({ span }) => span.start)];
    if ((before?.span.end ?? 0) <= start && (added.at(-1)?.span.end ?? 0) <= start) added.push(edit);
  }
  return [...kept, ...added].sort(byStart);
}

/** One file's edits from several sources. Where two collide, the earlier source decides. */
export function gradedOperation(file: TextFile, sources: readonly (readonly GradedEdit[])[]): EditOperation {
  const changes = sources
    .reduce<GradedEdit[]>(withoutCollisions, [])
    .filter(({ span, text }) => text !== file.slice(span));
  return {
    kind: 'edit',
    file,
    edits: changes.flatMap(({ span, text, doubt }) => (doubt ? [] : { span, text })),
    possibleEdits: changes.flatMap(({ span, text, doubt }) =>
      doubt ? { span, text, doubt: DOUBTS[doubt]() } : [],
    ),
  };
}
