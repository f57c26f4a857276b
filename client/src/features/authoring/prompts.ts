import {
  InputBoxValidationSeverity,
  l10n,
  QuickInputButtons,
  window,
  type InputBox,
  type QuickPick,
  type QuickPickItem,
} from 'vscode';
import { messageOf, type InputCheck } from '../../../../server/src/protocol';
import { showFailure } from '../../editor/notify';
import { withSeparators } from '../../editor/separators';
import { inert } from '../../text/inert';
import type { Frame, Outcome, PickQuestion, PickRow, Prompts, TextQuestion } from './wizard';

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

function askText(frame: Frame, { prompt, placeholder, value, keep, judge }: TextQuestion): Promise<Outcome> {
  const box = Object.assign(window.createInputBox(), { prompt: inert(prompt), placeholder, value });
  const check = async (text: string): Promise<InputCheck> => {
    try {
      return await judge(text);
    } catch (error) {
      return { problem: messageOf(error) };
    }
  };
  const validate = async (isAccepting: boolean): Promise<boolean> => {
    const text = box.value;
    keep(text);
    const { problem, warning, note } = await check(text);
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

async function askPick<Item extends PickRow>(
  frame: Frame,
  { placeholder, items, isCurrent, canSelectMany = false, keep, problemWith }: PickQuestion<Item>,
): Promise<Outcome> {
  const pick = Object.assign(window.createQuickPick<Item>(), {
    placeholder,
    canSelectMany,
    items: withSeparators(items),
  });
  const current = items.filter(isCurrent);
  if (canSelectMany) pick.selectedItems = current;
  else if (current.length > 0) pick.activeItems = current.slice(0, 1);
  const outcome = await show(pick, frame, () => {
    const problem = pick.selectedItems.map((item) => problemWith?.(item)).find(Boolean);
    if (problem) void window.showErrorMessage(inert(problem));
    if (canSelectMany && pick.selectedItems.length === 0) pick.placeholder = l10n.t('Tick at least one');
    return !problem && pick.selectedItems.length > 0;
  });
  if (outcome !== 'cancel') keep(canSelectMany || outcome === 'next' ? pick.selectedItems : pick.activeItems);
  return outcome;
}

async function askFile(title: string): Promise<string | undefined> {
  const files = await window.showOpenDialog({ title, openLabel: l10n.t('Copy') });
  return files?.[0]?.toString();
}

export const editorPrompts: Prompts = {
  askText,
  askPick,
  askFile,
  warn: (message) => void window.showWarningMessage(inert(message)),
  showFailure,
};
