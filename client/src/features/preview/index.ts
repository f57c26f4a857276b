import { l10n, window, type ExtensionContext, type Uri, type WebviewPanel } from 'vscode';
import { CLIENT_COMMANDS, InspectRequest } from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { latestOnly } from '../../editor/latestOnly';
import { registerCommand } from '../../editor/notify';
import { openPanel } from '../../editor/panel';
import { isSkillFile, requiredUri, type SkillArgument } from '../../editor/skillFiles';

/** "Preview as Agent": one panel that follows the active skill as it is typed. */
export function registerPreview(context: ExtensionContext, server: Server): void {
  let panel: WebviewPanel | undefined;
  let subject: Uri | undefined;

  const refresh = latestOnly(async () => {
    if (!panel || !subject) return;
    const inspection = await server.request(InspectRequest, { uri: subject.toString() });
    await panel?.webview.postMessage(inspection);
  });

  const show = (argument: SkillArgument): void => {
    subject = requiredUri(argument);
    if (panel) panel.reveal(undefined, true);
    else {
      panel = openPanel(context, 'preview', l10n.t('Preview as Agent'));
      panel.webview.onDidReceiveMessage(refresh);
      panel.onDidDispose(() => (panel = undefined));
    }
    refresh();
  };

  context.subscriptions.push(
    registerCommand(CLIENT_COMMANDS.previewAsAgent, show),
    server.onDidChangeSkills(refresh),
    window.onDidChangeActiveTextEditor((editor) => {
      if (!editor || !isSkillFile(editor.document)) return;
      subject = editor.document.uri;
      refresh();
    }),
  );
}
