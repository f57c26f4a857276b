import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver-protocol/node';
import { CLI } from './disk';

const CAPABILITIES = {
  workspace: {
    applyEdit: true,
    workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename', 'delete'] },
    didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
  },
  textDocument: {
    completion: { completionItem: { snippetSupport: true } },
    codeAction: { disabledSupport: true },
  },
};

/** The real server over stdio, on a real folder. Paths are relative to that folder. */
export async function startServer(folder, { env = {}, ...params } = {}) {
  const child = spawn(process.execPath, [CLI, 'lsp', '--stdio'], {
    env: { PATH: process.env.PATH, HOME: join(folder, 'no-home'), ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  onTestFinished(() => {
    connection.dispose();
    child.kill();
  });
  const published = new Map();
  const requests = [];
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => {
    published.set(decodeURIComponent(uri), diagnostics);
  });
  connection.onRequest((method, request) => {
    requests.push({ method, ...request });
    return method === 'workspace/applyEdit' ? { applied: true } : null;
  });
  connection.listen();

  const uri = (path) => pathToFileURL(join(folder, path)).href;
  const workspaceFolders = [{ uri: pathToFileURL(folder).href, name: 'folder' }];
  const { capabilities } = await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: null,
    workspaceFolders,
    capabilities: CAPABILITIES,
    ...params,
  });
  await connection.sendNotification('initialized', {});
  let version = 0;
  const diagnostics = (path) => published.get(decodeURIComponent(uri(path)));
  return {
    connection,
    capabilities,
    /** What the server has asked of the client. */
    requests,
    uri,
    diagnostics,
    open: (path, text = readFileSync(join(folder, path), 'utf8'), languageId = 'markdown') =>
      connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri: uri(path), languageId, version: ++version, text },
      }),
    change: (path, text) =>
      connection.sendNotification('textDocument/didChange', {
        textDocument: { uri: uri(path), version: ++version },
        contentChanges: [{ text }],
      }),
    close: (path) =>
      connection.sendNotification('textDocument/didClose', { textDocument: { uri: uri(path) } }),
    /** Reports changes on disk, each as `path: 'created' | 'changed' | 'deleted'`. */
    touched: (changes) =>
      connection.sendNotification('workspace/didChangeWatchedFiles', {
        changes: Object.entries(changes).map(([path, kind]) => ({
          uri: uri(path),
          type: ['created', 'changed', 'deleted'].indexOf(kind) + 1,
        })),
      }),
    ask: (method, path, rest = {}) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uri(path) }, ...rest }),
    /** Waits until a file's published findings are of exactly these rules. */
    expectRules: (path, rules) =>
      vi.waitFor(
        () => {
          const found = diagnostics(path)?.map(({ code }) => code);
          if (JSON.stringify(found) !== JSON.stringify(rules))
            throw new Error(`${path} has ${JSON.stringify(found)}`);
          return diagnostics(path);
        },
        { timeout: 20_000, interval: 10 },
      ),
  };
}
