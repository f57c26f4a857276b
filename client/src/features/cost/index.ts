import type { ExtensionContext } from 'vscode';
import type { Server } from '../../connection/server';
import { registerContextBudget } from './contextBudget';
import { registerSkillCost } from './skillCost';
import { registerStatusBar } from './statusBar';

export function registerCost(context: ExtensionContext, server: Server): void {
  registerStatusBar(context, server);
  registerSkillCost(context, server);
  registerContextBudget(context, server);
}
