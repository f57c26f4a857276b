import { l10n, window, type ExtensionContext, type Uri } from 'vscode';
import { CLIENT_COMMANDS, CostBreakdownRequest } from '../../../../server/src/protocol';
import { onDidChangeInstalled } from '../../connection/installedSkills';
import type { Server } from '../../connection/server';
import { registerCommand } from '../../editor/notify';
import { isSkillFile, requiredUri, type SkillArgument } from '../../editor/skillFiles';
import { CostPanel } from './costPanel';

/** "Show Skill Cost": one panel that follows the active skill as it is typed. */
export function registerSkillCost(context: ExtensionContext, server: Server): void {
  let subject: Uri | undefined;
  const panel = new CostPanel(context, {
    name: 'cost',
    title: l10n.t('Skill Cost'),
    load: () => server.request(CostBreakdownRequest, { uri: String(subject) }),
  });
  context.subscriptions.push(
    registerCommand(CLIENT_COMMANDS.showSkillCost, (argument: SkillArgument) => {
      subject = requiredUri(argument);
      panel.show();
    }),
    server.onDidChangeSkills(panel.refresh),
    onDidChangeInstalled(server, panel.refresh),
    window.onDidChangeActiveTextEditor((editor) => {
      if (editor && isSkillFile(editor.document)) subject = editor.document.uri;
      panel.refresh();
    }),
  );
}
