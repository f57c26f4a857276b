import { commands, l10n, window, type Disposable } from 'vscode';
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

/**
 * For a command that is always given its subject. The editor passes none for a row of a tree that is being drawn anew,
 * and the skill in the active editor must not stand in.
 */
export function registerRowCommand<Subject, Rest extends unknown[]>(
  id: string,
  run: (subject: Subject, ...rest: Rest) => unknown,
): Disposable {
  return registerCommand(id, (subject: Subject | undefined, ...rest: Rest) => {
    if (!subject) throw new Error(l10n.t('The Skills view was changing, so nothing was done. Try again.'));
    return run(subject, ...rest);
  });
}
