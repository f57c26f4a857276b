import {
  InputBoxValidationSeverity,
  QuickInputButtons,
  window,
  type InputBox,
  type QuickPick,
  type QuickPickItem,
} from 'vscode';
import type { InputVerdict } from '../../../server/src/protocol';
import { inert } from '../notify';

export type Outcome = 'next' | 'back' | 'cancel';

export interface Frame {
  readonly title: string;
  readonly step: number;
  readonly totalSteps: number;
}

export type Step = (frame: Frame) => Promise<Outcome>;

/** Runs the steps in order, with Back. `steps` is asked afresh each time, as an answer may add or drop later ones. */
export async function runSteps(title: string, steps: () => readonly Step[]): Promise<boolean> {
  for (let index = 0; index < steps().length;) {
    const outcome = await steps()[index]!({
      title: inert(title),
      step: index + 1,
      totalSteps: steps().length,
    });
    if (outcome === 'cancel') return false;
    index += outcome === 'next' ? 1 : -1;
  }
  return true;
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
  readonly judge: (text: string) => InputVerdict | Promise<InputVerdict>;
}

export function askText(
  frame: Frame,
  { prompt, placeholder, value, keep, judge }: TextQuestion,
): Promise<Outcome> {
  const box = Object.assign(window.createInputBox(), { prompt: inert(prompt), placeholder, value });
  const validate = async (isAccepting: boolean): Promise<boolean> => {
    const text = box.value;
    keep(text);
    const { problem, warning, note } = await judge(text);
    if (text !== box.value) return false;
    const { Error, Warning, Info } = InputBoxValidationSeverity;
    // An empty box is no mistake until it is submitted.
    const message = text || isAccepting ? (problem ?? warning ?? note) : undefined;
    const severity = problem ? Error : warning ? Warning : Info;
    box.validationMessage = message && { message: inert(message), severity };
    return !problem;
  };
  // Accepting asks again, and reports a server that has gone.
  const validateQuietly = (): void => void validate(false).catch(() => {});
  box.onDidChangeValue(validateQuietly);
  if (value) validateQuietly();
  return show(box, frame, () => validate(true));
}

export interface PickQuestion<Item> {
  readonly placeholder: string;
  readonly items: readonly Item[];
  /** The items that start out active, or ticked. */
  readonly isCurrent: (item: Item) => boolean;
  readonly canSelectMany?: boolean;
  /** Returns false to stay on this step. */
  readonly accept: (items: readonly Item[]) => boolean;
}

export function askPick<Item extends QuickPickItem>(
  frame: Frame,
  { placeholder, items, isCurrent, canSelectMany = false, accept }: PickQuestion<Item>,
): Promise<Outcome> {
  const pick = Object.assign(window.createQuickPick<Item>(), { placeholder, canSelectMany, items });
  const current = items.filter(isCurrent);
  if (canSelectMany) pick.selectedItems = current;
  else if (current.length > 0) pick.activeItems = current.slice(0, 1);
  return show(pick, frame, () => {
    if (pick.selectedItems.length > 0) return accept(pick.selectedItems);
    if (canSelectMany) pick.placeholder = 'Tick at least one';
    return false;
  });
}
