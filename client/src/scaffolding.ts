import type { ExtensionContext } from 'vscode';
import { registerCommand } from './notify';
import type { Server } from './server';
import type { SkillArgument } from './skillFiles';

const ADD_COMMANDS = [
  ['skillwright.addReference', 'reference'],
  ['skillwright.addScript', 'script'],
  ['skillwright.addAsset', 'asset'],
] as const;

/** Each command is loaded when it is first run. */
export function registerScaffolding(context: ExtensionContext, server: Server): void {
  context.subscriptions.push(
    registerCommand('skillwright.newSkill', async (argument: unknown) =>
      (await import('./commands/newSkill')).newSkill(server, argument),
    ),
    registerCommand('skillwright.newSkillFromSelection', async () =>
      (await import('./commands/newSkill')).newSkillFromSelection(server),
    ),
    ...ADD_COMMANDS.map(([id, kind]) =>
      registerCommand(id, async (argument: SkillArgument) =>
        (await import('./commands/addFile')).addFile(server, kind, argument),
      ),
    ),
    registerCommand('skillwright.packageSkill', async (argument: SkillArgument) =>
      (await import('./commands/packageSkill')).packageSkill(server, argument),
    ),
  );
}
