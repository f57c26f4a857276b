import { l10n, type ExtensionContext } from 'vscode';
import { ContextBudgetRequest } from '../../../../server/src/protocol';
import { onDidChangeInstalled } from '../../connection/installedSkills';
import type { Server } from '../../connection/server';
import { registerCommand } from '../../editor/notify';
import { CostPanel } from './costPanel';
import type { BudgetChoices, BudgetMessage } from './pageMessages';

const CHOICES = 'contextBudgetChoices';

/** "Show Context Budget": each agent's listing of the installed skills, against its budget. */
export function registerContextBudget(context: ExtensionContext, server: Server): void {
  let choices = context.globalState.get<BudgetChoices>(CHOICES) ?? {};
  const panel = new CostPanel(context, {
    name: 'budget',
    title: l10n.t('Context Budget'),
    async load(): Promise<BudgetMessage> {
      const asked = choices;
      return { ...(await server.request(ContextBudgetRequest, asked)), choices: asked };
    },
    receive(request) {
      if (request.kind !== 'choose') return;
      choices = { ...choices, ...request.choices };
      void context.globalState.update(CHOICES, choices);
    },
  });
  context.subscriptions.push(
    registerCommand('skillwright.showContextBudget', () => panel.show()),
    onDidChangeInstalled(server, panel.refresh),
  );
}
