import {
  ConfigurationTarget,
  l10n,
  languages,
  window,
  workspace,
  type ExtensionContext,
  type Uri,
} from 'vscode';
import { registerCommand } from '../../editor/notify';

const HAS_OFFERED = 'hasOfferedValidatorSwitch';

/** VS Code validates only the language `skill`, so reading SKILL.md as Markdown turns its validator off. */
async function turnOffBuiltInValidator(): Promise<void> {
  const files = workspace.getConfiguration('files');
  const own = files.inspect<Record<string, string>>('associations')?.globalValue;
  await files.update('associations', { ...own, 'SKILL.md': 'markdown' }, ConfigurationTarget.Global);
  window.setStatusBarMessage(
    l10n.t('SKILL.md now opens as Markdown. Undo it in the setting files.associations.'),
    8000,
  );
}

/** Its diagnostics have neither a source nor a code. */
function hasBuiltInFinding(uri: Uri): boolean {
  const isSkill = window.visibleTextEditors.some(
    ({ document }) => document.languageId === 'skill' && document.uri.toString() === uri.toString(),
  );
  return isSkill && languages.getDiagnostics(uri).some(({ source, code }) => !source && !code);
}

export function registerBuiltInValidatorSwitch(context: ExtensionContext): void {
  context.subscriptions.push(registerCommand('skillwright.turnOffBuiltInValidator', turnOffBuiltInValidator));
  if (context.globalState.get(HAS_OFFERED)) return;

  const offerIfDoubled = async (uris: readonly Uri[]): Promise<void> => {
    if (!uris.some(hasBuiltInFinding)) return;
    listener.dispose();
    await context.globalState.update(HAS_OFFERED, true);
    const message = l10n.t(
      'VS Code also checks SKILL.md, so some findings show twice or disagree. Turn its check off? SKILL.md then opens as Markdown.',
    );
    if (await window.showInformationMessage(message, l10n.t('Turn It Off'))) await turnOffBuiltInValidator();
  };
  const listener = languages.onDidChangeDiagnostics(({ uris }) => offerIfDoubled(uris));
  context.subscriptions.push(listener);
  void offerIfDoubled(window.visibleTextEditors.map(({ document }) => document.uri));
}
