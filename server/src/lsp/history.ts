// The editor's Undo knows only text. This remembers what else belongs to an edit, so that the disk can keep step.
import type { Move } from '../core/changes/relocation';
import { oncePer } from '../core/text/oncePer';
import { isSameText } from './editorFiles';
import type { Session } from './session';

const MAX_STEPS = 50;

export interface Versions {
  readonly before: string;
  readonly after: string;
}

export interface Step {
  readonly moves: readonly Move[];
  /** By the path that a file has after the moves. */
  readonly files: ReadonlyMap<string, Versions>;
}

/** The latest first. */
const stepsOf = oncePer((_session: Session): Step[] => []);

export function remember(session: Session, step: Step): void {
  stepsOf(session).unshift(step);
  stepsOf(session).splice(MAX_STEPS);
}

/** The step that Undo or Redo has taken back, if it gave a file this text. */
export function stepCrossed(session: Session, path: string, text: string): Step | undefined {
  return stepsOf(session).find(({ files }) => isSameText(text, files.get(path)?.before));
}

/** Taking a step back is a step too, which Redo takes back in turn. */
export function swapped({ before, after }: Versions): Versions {
  return { before: after, after: before };
}

/** The step that these moves take back. */
export function stepReversedBy(session: Session, moves: readonly Move[]): Step | undefined {
  return stepsOf(session).find(
    (step) =>
      step.moves.length === moves.length &&
      step.moves.every(({ from, to }) => moves.some((move) => move.from === to && move.to === from)),
  );
}

export function forget(session: Session, step: Step): void {
  stepsOf(session).splice(stepsOf(session).indexOf(step), 1);
}
