import { commands, Uri, type ExtensionContext } from 'vscode';
import { CLIENT_COMMANDS } from '../../../../server/src/protocol';
import { registerCommand } from '../../editor/notify';

/** Opens a rule's explanation from the copy of the docs that ships with the extension. */
export function registerExplainRule(context: ExtensionContext): void {
  const page = Uri.joinPath(context.extensionUri, 'docs', 'rules.md');
  context.subscriptions.push(
    registerCommand(CLIENT_COMMANDS.explainRule, (ruleId?: string) =>
      commands.executeCommand('markdown.showPreviewToSide', page.with({ fragment: ruleId ?? '' })),
    ),
  );
}
