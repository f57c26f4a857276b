import type { ExtensionContext } from 'vscode';
import { CLIENT_COMMANDS } from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { registerCommand } from '../../editor/notify';
import { requiredUri, type SkillArgument } from '../../editor/skillFiles';
import { packageSkill } from './packageSkill';
import { copySkill, linkSkill } from './shareSkill';

/** The commands that take a skill's files elsewhere. */
export function registerSharing(context: ExtensionContext, server: Server): void {
  context.subscriptions.push(
    registerCommand('skillwright.packageSkill', (argument: SkillArgument) => packageSkill(server, argument)),
    registerCommand('skillwright.copySkill', (argument: SkillArgument) =>
      copySkill(server, requiredUri(argument).toString(), {}),
    ),
    registerCommand(CLIENT_COMMANDS.linkSkill, (argument: SkillArgument) =>
      linkSkill(server, requiredUri(argument).toString()),
    ),
  );
}
