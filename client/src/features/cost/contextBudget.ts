import type { ExtensionContext } from 'vscode';
import { ContextBudgetRequest } from '../../../../server/src/protocol';
import { registerCommand } from '../../editor/notify';
import type { BudgetChoices, BudgetMessage } from './pageMessages';
import { CostPanel } from './costPanel';
import type { InstalledSkills } from '../installed/installedSkills';

const CHOICES = 'contextBudgetChoices';

/** "Show Context Budget": each agent's listing of the installed skills, against its budget. */
export function registerContextBudget(context: ExtensionContext, installed: InstalledSkills): void {
  let choices = context.globalState.get<BudgetChoices>(CHOICES) ?? {};
  const panel = new CostPanel(context, {
    name: 'budget',
    title: 'Context Budget',
    async load(): Promise<BudgetMessage> {
      const asked = choices;
      return { ...(await installed.server.request(ContextBudgetRequest, asked)), choices: asked };
    },
    receive(request) {
      if (request.kind === 'choose')
        void context.globalState.update(CHOICES, (choices = { ...choices, ...request.choices }));
    },
  });
  context.subscriptions.push(
    registerCommand('skillwright.showContextBudget', () => panel.show()),
    installed.onDidChange(panel.refresh),
  );
}
