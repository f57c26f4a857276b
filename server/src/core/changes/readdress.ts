import { applyEdits } from '../text/edit';
import { TextFile } from '../text/textFile';
import { storedAfter, type EditOperation, type PossibleEdit } from './change';
import { placeAfter, type Move } from './relocation';

export function reversed(moves: readonly Move[]): Move[] {
  return moves.map(({ from, to }) => ({ from: to, to: from }));
}

/** The same edits, to be made once their files have moved. */
export function afterMoves(operations: readonly EditOperation[], moves: readonly Move[]): EditOperation[] {
  const place = placeAfter(moves);
  return operations.map((operation) => ({
    ...operation,
    file: new TextFile(place(operation.file.path), operation.file.stored),
  }));
}

export function sureOnly(operation: EditOperation): EditOperation {
  return { ...operation, possibleEdits: [] };
}

export function textAfter({ file, edits }: EditOperation): string {
  return applyEdits(file.text, edits);
}

/** Gives a file another text, and leaves alone the start and end that the two share. */
export function rewrite(file: TextFile, text: string): EditOperation {
  const [old, fresh] = [file.text, text].map((each) => each.split(/(?<=\n)/)) as [string[], string[]];
  const most = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === fresh[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  const start = old.slice(0, head).join('').length;
  const kept = old.slice(old.length - tail).join('').length;
  const span = { start, end: file.text.length - kept };
  return { kind: 'edit', file, edits: [{ span, text: text.slice(start, text.length - kept) }] };
}

/** The possible edits alone, to be made once the sure ones are. */
export function possibleOnly(operation: EditOperation): EditOperation {
  const { file, edits, possibleEdits = [] } = operation;
  const inOrder = [...edits, ...possibleEdits].sort(
    (a, b) => a.span.start - b.span.start || a.span.end - b.span.end,
  );
  const isPossible = new Set(possibleEdits);
  const shifted: PossibleEdit[] = [];
  let growth = 0;
  for (const each of inOrder as PossibleEdit[]) {
    const { start, end } = each.span;
    if (isPossible.has(each)) shifted.push({ ...each, span: { start: start + growth, end: end + growth } });
    else growth += each.text.length - (end - start);
  }
  const edited = new TextFile(file.path, storedAfter(operation));
  return { kind: 'edit', file: edited, edits: [], possibleEdits: shifted };
}
