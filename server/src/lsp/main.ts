import { createConnection } from 'vscode-languageserver/node';
import { diskWorkspace } from '../node/diskWorkspace';
import { giveWay } from './background';
import { serveCodeActions } from './features/codeActions';
import { serveCompletion } from './features/completion';
import { serveCost } from './features/cost';
import { serveDiagnostics } from './features/diagnostics';
import { serveFileMoves } from './features/fileMoves';
import { serveInstalled } from './features/installed';
import { serveNavigation } from './features/navigation';
import { serveRename } from './features/rename';
import { serveScaffolding } from './features/scaffolding';
import { Session } from './session';
import { watchDisk } from './watchDisk';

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

const connection = createConnection({
  messageStrategy: {
    handleMessage(message, next) {
      giveWay();
      return next(message);
    },
  },
});

connection.onInitialize((params) => {
  const session = new Session(connection, diskWorkspace(), params);
  for (const serve of FEATURES) serve(session);
  return { capabilities: session.capabilities, serverInfo: { name: 'Skillwright' } };
});

connection.listen();
