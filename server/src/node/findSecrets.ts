import type { SecretScanner } from '../core/project/contents/contents';

/** The scanner is a large bundle of its own, so it is loaded when first needed. */
export const findSecrets: SecretScanner = async (path, bytes) =>
  (await import('./secretScanner')).findSecrets(path, bytes);
