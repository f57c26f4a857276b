// The floor for any language server on this library: it answers each edit with no findings.
import { createConnection, TextDocumentSyncKind } from 'vscode-languageserver/node';

const connection = createConnection();
const answer = ({ textDocument: { uri, version } }) =>
  void connection.sendDiagnostics({ uri, version, diagnostics: [] });
connection.onInitialize(() => ({ capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental } }));
connection.onDidOpenTextDocument(answer);
connection.onDidChangeTextDocument(answer);
connection.onCodeLens(() => []);
connection.listen();
