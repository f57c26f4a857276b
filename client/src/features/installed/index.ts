import { commands, env, Uri, window, workspace, type ExtensionContext } from 'vscode';
import { CLIENT_COMMANDS, MoveSkillRequest } from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { registerCommand, registerRowCommand } from '../../editor/notify';
import { openAt, type FilePlace } from '../../editor/openAt';
import { requiredUri, type SkillArgument } from '../../editor/skillFiles';
import { compareCopies } from './compareCopies';
import { repointLink } from './danglingLink';
import { goToSkill } from './goToSkill';
import type { TroubleNode } from './skillNodes';
import { registerSkillsTree } from './skillsTree';
import { trashSkill } from './trashSkill';

/** A remote machine has no file manager to show, so a terminal there stands in. */
async function revealSkill(argument: SkillArgument): Promise<void> {
  const file = requiredUri(argument);
  if (workspace.getWorkspaceFolder(file)) await commands.executeCommand('revealInExplorer', file);
  else if (env.remoteName) window.createTerminal({ cwd: Uri.joinPath(file, '..') }).show();
  else await commands.executeCommand('revealFileInOS', file);
}

/** The Skills tree and its actions. */
export function registerInstalled(context: ExtensionContext, server: Server): void {
  registerSkillsTree(context, server);
  context.subscriptions.push(
    registerCommand('skillwright.goToSkill', () => goToSkill(server)),
    registerCommand('skillwright.compareCopies', (argument: SkillArgument, other?: unknown) =>
      compareCopies(server, argument, other),
    ),
    registerRowCommand(CLIENT_COMMANDS.moveSkill, (argument: SkillArgument) =>
      server.request(MoveSkillRequest, { uri: requiredUri(argument).toString() }),
    ),
    registerCommand(CLIENT_COMMANDS.openAt, (place: FilePlace) => openAt(place)),
    registerRowCommand('skillwright.trashSkill', (argument: SkillArgument) => trashSkill(server, argument)),
    registerCommand('skillwright.openSkill', (argument: SkillArgument) =>
      commands.executeCommand('vscode.open', requiredUri(argument)),
    ),
    registerCommand('skillwright.revealSkill', revealSkill),
    registerRowCommand('skillwright.revealLink', revealSkill),
    registerRowCommand('skillwright.repointLink', (node: TroubleNode) => repointLink(server, node)),
    registerRowCommand('skillwright.trashLink', (node: TroubleNode) => trashSkill(server, node)),
  );
}
