import { commands, l10n, ViewColumn, type ExtensionContext, type WebviewPanel } from 'vscode';
import {
  CLIENT_COMMANDS,
  commandFor,
  InspectRequest,
  type PlacedInspection,
} from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { latestOnly } from '../../editor/latestOnly';
import { registerCommand, showFailure } from '../../editor/notify';
import { openAt } from '../../editor/openAt';
import { openPanel } from '../../editor/panel';
import { requiredUri, type SkillArgument } from '../../editor/skillFiles';
import { SkillSubject } from '../../editor/skillSubject';
import type { PreviewRequest } from './previewMessages';

/** "Preview as Agent": one panel that follows the active skill as it is typed. */
export function registerPreview(context: ExtensionContext, server: Server): void {
  let panel: WebviewPanel | undefined;
  let shown: { uri: string; inspection: PlacedInspection | null } | undefined;

  const refresh = latestOnly(async () => {
    const { uri } = subject;
    if (!panel || uri === undefined) return;
    const inspection = await server.request(InspectRequest, { uri });
    shown = { uri, inspection };
    await panel?.webview.postMessage(inspection);
  });
  const subject = new SkillSubject(server, refresh);

  const receive = async (request: PreviewRequest): Promise<void> => {
    if (request.kind === 'ready') return refresh();
    const cure = shown?.inspection?.agents[request.agent]?.cures[request.index];
    if (!cure || !shown) return;
    // Beside the preview, so that its effect can be watched.
    if (cure.kind === 'open')
      return openAt(cure, panel?.viewColumn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One);
    const { command, argument } = commandFor(cure, shown.uri);
    await commands.executeCommand(command, argument);
  };

  const show = (argument: SkillArgument): void => {
    subject.set(requiredUri(argument));
    if (panel) panel.reveal(undefined, true);
    else {
      panel = openPanel(context, 'preview', l10n.t('Preview as Agent'));
      panel.webview.onDidReceiveMessage((request: PreviewRequest) => receive(request).catch(showFailure));
      panel.onDidDispose(() => (panel = undefined));
    }
    refresh();
  };

  context.subscriptions.push(
    subject,
    registerCommand(CLIENT_COMMANDS.previewAsAgent, show),
    server.onDidChangeSkills(refresh),
  );
}
