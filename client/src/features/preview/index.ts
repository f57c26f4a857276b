import { window, type ExtensionContext, type Uri, type WebviewPanel } from 'vscode';
import { CLIENT_COMMANDS, InspectRequest } from '../../../../server/src/protocol';
import { latestOnly } from '../../editor/latestOnly';
import { registerCommand } from '../../editor/notify';
import type { Server } from '../../connection/server';
import { isSkillFile, uriFrom, type SkillArgument } from '../../editor/skillFiles';
import { openPanel } from '../../editor/panel';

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
    subject = uriFrom(argument);
    if (!subject) throw new Error('Open a skill first.');
    if (panel) panel.reveal(undefined, true);
    else {
      panel = openPanel(context, 'preview', 'Preview as Agent');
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
