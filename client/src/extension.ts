import { config as configureMessages } from '@vscode/l10n';
import { l10n, type ExtensionContext } from 'vscode';
import { Server } from './connection/server';
import { registerAuthoring } from './features/authoring';
import { registerCost } from './features/cost';
import { registerFindings } from './features/findings';
import { registerInstalled } from './features/installed';
import { registerPreview } from './features/preview';
import { registerRefactoring } from './features/refactoring';
import { registerSharing } from './features/sharing';

const FEATURES = [
  registerCost,
  registerPreview,
  registerFindings,
  registerAuthoring,
  registerSharing,
  registerRefactoring,
  registerInstalled,
];

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  // For the modules that are kept free of the editor's API.
  configureMessages({ contents: l10n.bundle ?? {} });
  server = new Server(context);
  for (const register of FEATURES) register(context, server);
  // After activation has returned: starting loads the language client, and the editor waits for none of that.
  setImmediate(() => server?.startWhenNeeded());
}

export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}
