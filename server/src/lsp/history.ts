// The editor's Undo knows only text. This remembers what else belongs to an edit, so that the disk can keep step.
import type { Move } from '../core/changes/relocation';
import { oncePer } from '../core/skill/document';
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

/** The step that Undo or Redo has crossed, if it gave a file this text. */
export function stepCrossed(session: Session, path: string, text: string): Step | undefined {
  return stepsOf(session).find(({ moves, files }) => {
    const versions = files.get(path);
    // A move that is taken back becomes a step of its own, so only a plain edit is crossed both ways.
    return (
      versions &&
      (isSameText(text, versions.before) || (moves.length === 0 && isSameText(text, versions.after)))
    );
  });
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
