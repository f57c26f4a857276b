import type { ExtensionContext } from 'vscode';
import { registerBuiltInValidatorSwitch } from './builtInValidator';
import { registerExplainRule } from './explainRule';

export function registerFindings(context: ExtensionContext): void {
  registerExplainRule(context);
  registerBuiltInValidatorSwitch(context);
}
