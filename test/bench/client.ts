import { execFileSync, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver-protocol/node';

/** Spawns a server on a project, opens one file, and waits for its first diagnostics. */
export async function openIn(serverScript, project, file) {
  const text = readFileSync(file, 'utf8');
  const uri = pathToFileURL(file).href;
  const start = performance.now();
  const child = spawn(process.execPath, [serverScript, '--stdio'], {
    env: { HOME: `${project}/home` },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  const events = new EventEmitter();
  const checked = new Set();
  connection.onNotification((method, params) => {
    if (params.uri === uri) events.emit(`diagnostics ${params.version}`);
    for (const root of params.roots ?? []) checked.add(root);
    events.emit(method);
  });
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: pathToFileURL(project).href,
    capabilities: {
      workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename'] } },
    },
    initializationOptions: { isOwnClient: true },
  });
  let version = 1;
  void connection.sendNotification('initialized', {});
  void connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'skill', version, text },
  });
  await once(events, 'diagnostics 1');
  const ask = (method, params) => connection.sendRequest(method, { textDocument: { uri }, uri, ...params });

  return {
    startTime: performance.now() - start,
    lines: text.split('\n'),
    checked,
    ask,
    next: (method) => once(events, method),
    created: (path) =>
      connection.sendNotification('workspace/didChangeWatchedFiles', {
        changes: [{ uri: pathToFileURL(path).href, type: 1 }],
      }),
    /** Types one character, and waits for the diagnostics and the lenses. */
    async type(line, character) {
      const position = { line, character: 0 };
      void connection.sendNotification('textDocument/didChange', {
        textDocument: { uri, version: ++version },
        contentChanges: [{ range: { start: position, end: position }, text: character }],
      });
      await once(events, `diagnostics ${version}`);
      await ask('textDocument/codeLens');
    },
    megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    async close() {
      connection.dispose();
      child.kill();
      await once(child, 'exit');
    },
  };
}
