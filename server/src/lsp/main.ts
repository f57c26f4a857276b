import { createConnection, type Connection } from 'vscode-languageserver/node';
import { messageOf } from '../core/text/wording';
import { liveWorkspace } from '../node/diskWorkspace';
import { serveCodeActions } from './features/codeActions';
import { serveCompletion } from './features/completion';
import { serveCost } from './features/cost';
import { serveDiagnostics } from './features/diagnostics';
import { serveFileMoves } from './features/fileMoves';
import { serveInstalled } from './features/installed';
import { serveNavigation } from './features/navigation';
import { serveRename } from './features/rename';
import { serveScaffolding } from './features/scaffolding';
import { Scheduler } from './scheduler';
import { Session } from './session';
import { watchDisk } from './watcher';

const FEATURES = [
  watchDisk,
  serveDiagnostics,
  serveCost,
  serveCodeActions,
  serveCompletion,
  serveNavigation,
  serveRename,
  serveFileMoves,
  serveScaffolding,
  serveInstalled,
];

const scheduler = new Scheduler((error) => connection.console.error(messageOf(error)));
const connection: Connection = createConnection({
  messageStrategy: {
    handleMessage(message, next) {
      scheduler.giveWay('method' in message && message.method === 'textDocument/didChange');
      return next(message);
    },
  },
});

connection.onInitialize((params) => {
  const session = new Session(connection, liveWorkspace(), scheduler, params);
  for (const serve of FEATURES) serve(session);
  return { capabilities: session.capabilities, serverInfo: { name: 'Skillwright' } };
});

connection.listen();
