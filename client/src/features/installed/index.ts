import { commands, env, Uri, window, workspace, type ExtensionContext } from 'vscode';
import { registerCompareCopies } from './compareCopies';
import { registerGoToSkill } from './goToSkill';
import { registerShareSkill } from '../sharing/shareSkill';
import { registerTrashSkill } from './trashSkill';
import { registerCommand } from '../../editor/notify';
import type { Server } from '../../connection/server';
import type { SkillArgument } from '../../editor/skillFiles';
import { registerContextBudget } from '../cost/contextBudget';
import { InstalledSkills, requiredUri } from './installedSkills';
import { registerSkillCost } from '../cost/skillCost';
import { registerSkillsTree } from './skillsTree';

/** A remote machine has no file manager to show, so a terminal there stands in. */
async function revealSkill(argument: SkillArgument): Promise<void> {
  const file = requiredUri(argument);
  if (workspace.getWorkspaceFolder(file)) await commands.executeCommand('revealInExplorer', file);
  else if (env.remoteName) window.createTerminal({ cwd: Uri.joinPath(file, '..') }).show();
  else await commands.executeCommand('revealFileInOS', file);
}

/** The Skills tree, its actions, and the pictures of cost. */
export function registerInstalled(context: ExtensionContext, server: Server): void {
  const installed = new InstalledSkills(context, server);
  const features = [
    registerSkillsTree,
    registerGoToSkill,
    registerShareSkill,
    registerCompareCopies,
    registerTrashSkill,
    registerContextBudget,
    registerSkillCost,
  ];
  for (const register of features) register(context, installed);
  context.subscriptions.push(
    registerCommand('skillwright.openSkill', (argument: SkillArgument) =>
      commands.executeCommand('vscode.open', requiredUri(argument)),
    ),
    registerCommand('skillwright.revealSkill', revealSkill),
  );
}
