// VS Code keeps a command's arguments only until it next computes code actions, which an action's own edit or a late
// finding sets off. The action in the open menu then ends in "Actual command not found". A command without arguments
// is not kept that way, so each action gets one of its own.
import { CodeAction, commands, type Command, type Disposable } from 'vscode';

/** Far more than one menu holds. */
const MAX_KEPT = 200;

/** By what they run, the last used last. */
const kept = new Map<string, { readonly id: string; readonly registration: Disposable }>();
let count = 0;

export function withLastingCommands<Actions extends (Command | CodeAction)[] | null | undefined>(
  actions: Actions,
): Actions {
  for (const action of actions ?? []) {
    if (action instanceof CodeAction && action.command?.arguments?.length)
      action.command = { title: action.command.title, command: idFor(action.command) };
  }
  return actions;
}

function idFor({ command, arguments: values = [] }: Command): string {
  const key = JSON.stringify([command, values]);
  let entry = kept.get(key);
  if (!entry) {
    const id = `_skillwright.action.${++count}`;
    entry = {
      id,
      registration: commands.registerCommand(id, () => commands.executeCommand(command, ...values)),
    };
  }
  kept.delete(key);
  kept.set(key, entry);
  if (kept.size > MAX_KEPT) {
    const [oldestKey, oldest] = kept.entries().next().value!;
    oldest.registration.dispose();
    kept.delete(oldestKey);
  }
  return entry.id;
}
