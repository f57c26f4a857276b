import { env, l10n, Uri, ViewColumn, window, type ExtensionContext, type WebviewPanel } from 'vscode';

/**
 * Opens a webview beside the editor, running a feature's `<page>.page.ts` with `media/<page>.css`.
 * The page is an empty shell: data reaches it as messages, and it inserts them as text.
 */
export function openPanel(context: ExtensionContext, page: string, title: string): WebviewPanel {
  const folders = ['dist', 'media'].map((folder) => Uri.joinPath(context.extensionUri, folder));
  const panel = window.createWebviewPanel(
    `skillwright.${page}`,
    title,
    { viewColumn: ViewColumn.Beside, preserveFocus: true },
    { enableScripts: true, localResourceRoots: folders, enableFindWidget: true },
  );
  const { webview } = panel;
  const url = (path: string): string =>
    webview.asWebviewUri(Uri.joinPath(context.extensionUri, path)).toString();
  const translations = encodeURIComponent(JSON.stringify(l10n.bundle ?? {}));
  webview.html = `<!doctype html>
<html lang="${l10n.bundle ? env.language : 'en'}" data-translations="${translations}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}">
    <link rel="stylesheet" href="${url('media/page.css')}">
    <link rel="stylesheet" href="${url(`media/${page}.css`)}">
  </head>
  <body><script src="${url(`dist/${page}.page.js`)}"></script></body>
</html>`;
  return panel;
}
