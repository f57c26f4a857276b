import { commands, window, type Disposable } from 'vscode';

/** Notifications and input boxes turn `[text](command:…)` into a link, and `$(name)` into an icon. A skill's text must stay text. */
export function inert(text: string): string {
  return text.replaceAll('](', ']\u200B(').replaceAll('$(', '$\u200B(');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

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
