import { Refusal } from '../changes/change';

/** The answer to something typed. With a `problem` it cannot be accepted. */
export interface InputCheck {
  readonly problem?: string;
  readonly warning?: string;
  readonly note?: string;
}

/** Runs a check, and takes a Refusal for its problem. */
export function checkInput<Result extends InputCheck>(check: () => Result): Result | InputCheck {
  try {
    return check();
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}
