import type { ExtensionContext } from 'vscode';
import { registerBuiltInValidatorSwitch } from './features/findings/builtInValidator';
import { registerExplainRule } from './features/findings/explainRule';
import { registerInstalled } from './features/installed';
import { registerRefactoring } from './features/refactoring';
import { registerScaffolding } from './features/authoring';
import { Server } from './connection/server';
import { registerPreview } from './features/preview';
import { registerStatusBar } from './features/cost/statusBar';

const FEATURES = [
  registerStatusBar,
  registerPreview,
  registerExplainRule,
  registerBuiltInValidatorSwitch,
  registerScaffolding,
  registerRefactoring,
  registerInstalled,
];

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  server = new Server(context);
  for (const register of FEATURES) register(context, server);
  // After activation has returned: starting loads the language client, and the editor waits for none of that.
  setImmediate(() => server?.startWhenNeeded());
}

export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}
