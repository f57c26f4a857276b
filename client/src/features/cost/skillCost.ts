import { window, type ExtensionContext, type Uri } from 'vscode';
import { CLIENT_COMMANDS, CostBreakdownRequest } from '../../../../server/src/protocol';
import { registerCommand } from '../../editor/notify';
import { isSkillFile, type SkillArgument } from '../../editor/skillFiles';
import { CostPanel } from './costPanel';
import { requiredUri, type InstalledSkills } from '../installed/installedSkills';

/** "Show Skill Cost": one panel that follows the active skill as it is typed. */
export function registerSkillCost(context: ExtensionContext, { server, onDidChange }: InstalledSkills): void {
  let subject: Uri | undefined;
  const panel = new CostPanel(context, {
    name: 'cost',
    title: 'Skill Cost',
    load: () => server.request(CostBreakdownRequest, { uri: String(subject) }),
  });
  context.subscriptions.push(
    registerCommand(CLIENT_COMMANDS.showSkillCost, (argument: SkillArgument) => {
      subject = requiredUri(argument);
      panel.show();
    }),
    server.onDidChangeSkills(panel.refresh),
    onDidChange(panel.refresh),
    window.onDidChangeActiveTextEditor((editor) => {
      if (editor && isSkillFile(editor.document)) subject = editor.document.uri;
      panel.refresh();
    }),
  );
}
