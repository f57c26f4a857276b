import type { ExtensionContext } from 'vscode';
import type { Server } from '../../connection/server';
import { registerCommand } from '../../editor/notify';
import type { SkillArgument } from '../../editor/skillFiles';

const ADD_COMMANDS = [
  ['skillwright.addReference', 'reference'],
  ['skillwright.addScript', 'script'],
  ['skillwright.addAsset', 'asset'],
] as const;

/** Each command is loaded when it is first run. */
export function registerAuthoring(context: ExtensionContext, server: Server): void {
  context.subscriptions.push(
    registerCommand('skillwright.newSkill', async (argument: unknown) =>
      (await import('./newSkill')).newSkill(server, argument),
    ),
    registerCommand('skillwright.newSkillFromSelection', async () =>
      (await import('./newSkill')).newSkillFromSelection(server),
    ),
    ...ADD_COMMANDS.map(([id, kind]) =>
      registerCommand(id, async (argument: SkillArgument) =>
        (await import('./addFile')).addFile(server, kind, argument),
      ),
    ),
  );
}
