import { commands, env, Uri, window, workspace, type ExtensionContext } from 'vscode';
import { registerCompareCopies } from './commands/compareCopies';
import { registerGoToSkill } from './commands/goToSkill';
import { registerShareSkill } from './commands/shareSkill';
import { registerTrashSkill } from './commands/trashSkill';
import { registerCommand } from './notify';
import type { Server } from './server';
import type { SkillArgument } from './skillFiles';
import { registerContextBudget } from './views/contextBudget';
import { InstalledSkills, requiredUri } from './views/installedSkills';
import { registerSkillCost } from './views/skillCost';
import { registerSkillsTree } from './views/skillsTree';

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
