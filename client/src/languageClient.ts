import { workspace, type ExtensionContext, type LogOutputChannel } from 'vscode';
import { LanguageClient, TransportKind, type Middleware } from 'vscode-languageclient/node';
import { APPLY_FIX_COMMAND, type InitializationOptions } from '../../server/src/protocol';
import { SKILL_FILE_GLOB } from './skillFiles';

export { State } from 'vscode-languageclient/node';

const DOCUMENTS = [SKILL_FILE_GLOB, '**/*.{md,markdown,mdx}', '**/agents/*.yaml', '**/skillwright.json'];

const middleware: Middleware = {
  // Such a fix changes the file on disk, so what is unsaved has to get there first.
  async executeCommand(command, args, next) {
    const uri: unknown = command === APPLY_FIX_COMMAND && args[0].textDocument.uri;
    await workspace.textDocuments
      .find((document) => document.isDirty && document.uri.toString() === uri)
      ?.save();
    return next(command, args);
  },
};

export function createClient(context: ExtensionContext, outputChannel: LogOutputChannel): LanguageClient {
  const run = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc };
  const initializationOptions: InitializationOptions = { hasCommands: true };
  return new LanguageClient(
    'skillwright',
    'Skillwright',
    { run, debug: { ...run, options: { execArgv: ['--inspect=6009'] } } },
    {
      documentSelector: DOCUMENTS.map((pattern) => ({ scheme: 'file', pattern })),
      initializationOptions,
      outputChannel,
      middleware,
    },
  );
}
