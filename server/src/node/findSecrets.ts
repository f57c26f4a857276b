import * as l10n from '@vscode/l10n';
import type { SecretHit } from '../core/project/contents/contents';

/** The scanner's own kinds. The others come with a name from its library. */
const LABELS = new Map([
  ['stripe', () => l10n.t('Stripe key')],
  ['google', () => l10n.t('Google credential')],
  ['api-key', () => l10n.t('API key')],
  ['jwt', () => l10n.t('JSON Web Token')],
  ['cookie', () => l10n.t('session cookie')],
  ['assigned', () => l10n.t('key or password')],
  ['unnamed', () => l10n.t('secret')],
]);

/** The scanner is a large bundle of its own: it is loaded when first needed, and does not know the language. */
export async function findSecrets(path: string, bytes: Uint8Array): Promise<SecretHit[]> {
  const hits = await (await import('./secretScanner')).scanForSecrets(path, bytes);
  return hits.map(({ line, kind }) => ({ line, kind: LABELS.get(kind)?.() ?? kind }));
}
