import type { ExtensionContext } from 'vscode';
import { registerBuiltInValidatorSwitch } from './commands/builtInValidator';
import { registerExplainRule } from './commands/explainRule';
import { registerInstalled } from './installed';
import { registerRefactoring } from './refactoring';
import { registerScaffolding } from './scaffolding';
import { Server } from './server';
import { registerPreview } from './views/preview';
import { registerStatusBar } from './views/statusBar';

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
