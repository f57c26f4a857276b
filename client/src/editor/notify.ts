import { commands, window, type Disposable } from 'vscode';
import { messageOf } from '../../../server/src/protocol';
import { inert } from '../text/inert';

export function showFailure(error: unknown): void {
  void window.showErrorMessage(inert(messageOf(error)));
}

/** Registers a command whose failure is shown as a plain message. */
export function registerCommand<Arguments extends unknown[]>(
  id: string,
  run: (...args: Arguments) => unknown,
): Disposable {
  return commands.registerCommand(id, async (...args: Arguments) => {
    try {
      return await run(...args);
    } catch (error) {
      showFailure(error);
      return undefined;
    }
  });
}
