import type { ExtensionContext, LogOutputChannel } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import type { InitializationOptions } from '../../../server/src/protocol';
import { SKILL_FILE_GLOB } from '../editor/skillFiles';
import { withLastingCommands } from './lastingCommands';

export { State } from 'vscode-languageclient/node';

const DOCUMENTS = [SKILL_FILE_GLOB, '**/*.{md,markdown,mdx}', '**/agents/*.yaml', '**/skillwright.json'];

export function createClient(context: ExtensionContext, outputChannel: LogOutputChannel): LanguageClient {
  const run = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc };
  const initializationOptions: InitializationOptions = {
    isOwnClient: true,
    editorStartedAt: performance.timeOrigin,
  };
  return new LanguageClient(
    'skillwright',
    'Skillwright',
    { run, debug: { ...run, options: { execArgv: ['--inspect=6009'] } } },
    {
      documentSelector: DOCUMENTS.map((pattern) => ({ scheme: 'file', pattern })),
      initializationOptions,
      outputChannel,
      middleware: {
        provideCodeActions: async (document, range, trigger, token, next) =>
          withLastingCommands(await next(document, range, trigger, token)),
      },
    },
  );
}
