import { l10n, type ExtensionContext } from 'vscode';
import { CLIENT_COMMANDS, CostBreakdownRequest } from '../../../../server/src/protocol';
import { onDidChangeInstalled } from '../../connection/installedSkills';
import type { Server } from '../../connection/server';
import { registerCommand } from '../../editor/notify';
import { requiredUri, type SkillArgument } from '../../editor/skillFiles';
import { SkillSubject } from '../../editor/skillSubject';
import { CostPanel } from './costPanel';

/** "Show Skill Cost": one panel that follows the active skill as it is typed. */
export function registerSkillCost(context: ExtensionContext, server: Server): void {
  const subject = new SkillSubject(server, () => panel.refresh());
  const panel: CostPanel = new CostPanel(context, {
    name: 'cost',
    title: l10n.t('Skill Cost'),
    load: () => server.request(CostBreakdownRequest, { uri: String(subject.uri) }),
  });
  context.subscriptions.push(
    registerCommand(CLIENT_COMMANDS.showSkillCost, (argument: SkillArgument) => {
      subject.set(requiredUri(argument));
      panel.show();
    }),
    server.onDidChangeSkills(panel.refresh),
    onDidChangeInstalled(server, panel.refresh),
    subject,
  );
}
