import {
  InputBoxValidationSeverity,
  QuickInputButtons,
  window,
  type InputBox,
  type QuickPick,
  type QuickPickItem,
} from 'vscode';
import type { InputCheck } from '../../../../server/src/protocol';
import { inert, messageOf, showFailure } from '../../editor/notify';

export type Outcome = 'next' | 'back' | 'cancel';

export interface Frame {
  readonly title: string;
  readonly step: number;
  readonly totalSteps: number;
}

export type Step = (frame: Frame) => Promise<Outcome>;

/**
 * Runs the steps in order, with Back, and then `finish`. Undefined if the user escapes. After a failure the step before
 * it comes back, so that no answer is lost. `steps` is asked afresh each time, as an answer may add or drop later ones.
 */
export async function runSteps<Result>(
  title: string,
  steps: () => readonly Step[],
  finish: () => Promise<Result>,
): Promise<Result | undefined> {
  for (let index = 0; ;) {
    const step = steps()[index];
    try {
      if (!step) return await finish();
      const outcome = await step({ title: inert(title), step: index + 1, totalSteps: steps().length });
      if (outcome === 'cancel') return undefined;
      index += outcome === 'next' ? 1 : -1;
    } catch (error) {
      if (index === 0) throw error;
      showFailure(error);
      index--;
    }
  }
}

/** Shows an input until `accept` agrees, or the user goes back or escapes. */
function show<Item extends QuickPickItem>(
  input: InputBox | QuickPick<Item>,
  frame: Frame,
  accept: () => boolean | Promise<boolean>,
): Promise<Outcome> {
  Object.assign(input, frame, {
    ignoreFocusOut: true,
    buttons: frame.step > 1 ? [QuickInputButtons.Back] : [],
  });
  return new Promise<Outcome>((resolve, reject) => {
    input.onDidAccept(() => Promise.resolve(accept()).then((isDone) => isDone && resolve('next'), reject));
    input.onDidTriggerButton(() => resolve('back'));
    input.onDidHide(() => resolve('cancel'));
    input.show();
  }).finally(() => input.dispose());
}

export interface TextQuestion {
  readonly prompt: string;
  readonly placeholder: string;
  readonly value: string;
  /** Called on every edit, so that Back keeps what was typed. */
  readonly keep: (text: string) => void;
  readonly judge: (text: string) => InputCheck | Promise<InputCheck>;
}

export function askText(
  frame: Frame,
  { prompt, placeholder, value, keep, judge }: TextQuestion,
): Promise<Outcome> {
  const box = Object.assign(window.createInputBox(), { prompt: inert(prompt), placeholder, value });
  const verdictOn = async (text: string): Promise<InputCheck> => {
    try {
      return await judge(text);
    } catch (error) {
      return { problem: messageOf(error) };
    }
  };
  const validate = async (isAccepting: boolean): Promise<boolean> => {
    const text = box.value;
    keep(text);
    const { problem, warning, note } = await verdictOn(text);
    if (text !== box.value) return false;
    const { Error, Warning, Info } = InputBoxValidationSeverity;
    // An empty box is no mistake until it is submitted.
    const message = text || isAccepting ? (problem ?? warning ?? note) : undefined;
    const severity = problem ? Error : warning ? Warning : Info;
    box.validationMessage = message && { message: inert(message), severity };
    return !problem;
  };
  box.onDidChangeValue(() => validate(false));
  if (value) void validate(false);
  return show(box, frame, () => validate(true));
}

export interface PickQuestion<Item> {
  readonly placeholder: string;
  readonly items: readonly Item[];
  /** The items that start out active, or ticked. */
  readonly isCurrent: (item: Item) => boolean;
  readonly canSelectMany?: boolean;
  /** Gets the choice on accepting, and also on Back: what is ticked, or else the active item. */
  readonly keep: (items: readonly Item[]) => void;
  /** Why an item cannot be accepted. */
  readonly problemWith?: (item: Item) => string | undefined;
}

export async function askPick<Item extends QuickPickItem>(
  frame: Frame,
  { placeholder, items, isCurrent, canSelectMany = false, keep, problemWith }: PickQuestion<Item>,
): Promise<Outcome> {
  const pick = Object.assign(window.createQuickPick<Item>(), { placeholder, canSelectMany, items });
  const current = items.filter(isCurrent);
  if (canSelectMany) pick.selectedItems = current;
  else if (current.length > 0) pick.activeItems = current.slice(0, 1);
  const outcome = await show(pick, frame, () => {
    const problem = pick.selectedItems.map((item) => problemWith?.(item)).find(Boolean);
    if (problem) void window.showErrorMessage(inert(problem));
    if (canSelectMany && pick.selectedItems.length === 0) pick.placeholder = 'Tick at least one';
    return !problem && pick.selectedItems.length > 0;
  });
  if (outcome !== 'cancel') keep(canSelectMany || outcome === 'next' ? pick.selectedItems : pick.activeItems);
  return outcome;
}
