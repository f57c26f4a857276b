import { baseNameOf, isJunk } from '../skill/fileKinds';

export const PRIVATE_KEY = 'a private key';

/** Each pattern is tried on every folder and file name along a path. */
const NEVER_COPIED: readonly (readonly [RegExp, string])[] = [
  [/^\.env|\.env$|^\.(?:netrc|npmrc|pypirc|git-credentials|ssh|aws|gnupg)$/i, 'may hold secrets'],
  [/^id_(?:rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)|\.(?:key|p8|p12|pfx|ppk|jks|keystore)$/i, PRIVATE_KEY],
  [/^\.(?:git|hg|svn)$/i, 'version control'],
  [/^(?:node_modules|\.?venv)$/, 'installed dependencies'],
  [/^(?:__pycache__|__MACOSX|\.(?:pytest|mypy|ruff)_cache|\.idea)$|~$|^\..+\.sw[op]$/, 'junk'],
  [/[\\\p{Cc}]/u, 'its name has a backslash or a control character'],
];

/** Why a path is copied neither into a zip nor out of a template, going by its name. A folder's ends in a slash. */
export function reasonNotToCopy(path: string): string | undefined {
  const names = path.split('/');
  const reason = NEVER_COPIED.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1];
  return reason ?? (isJunk(baseNameOf(path)) ? 'junk' : undefined);
}

/** The same, and what serves a skill's authors but not the agent. */
export function reasonNotToPack(path: string): string | undefined {
  const isForAuthors = isJunk(path) || /(?:^|\/)\.git(?:ignore|attributes|keep|modules|hub\/)/.test(path);
  return reasonNotToCopy(path) ?? (isForAuthors ? 'for development only' : undefined);
}

const KEY_HEADER = '-----BEGIN [A-Z\\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----';
// Further into a file, a header counts only before key material: a document may well show the header alone.
const KEY_CONTENT = new RegExp(
  `^\\s*(?:${KEY_HEADER}|PuTTY-User-Key-File-)|${KEY_HEADER}(?:(?!-----)[^]){0,200}?[A-Za-z\\d+/]{40}|AGE-SECRET-KEY-1[A-Z\\d]{58}`,
);

export function holdsPrivateKey(path: string, bytes: Uint8Array): boolean {
  // Without the zero bytes, UTF-16 reads as ASCII.
  const text = Buffer.from(bytes).toString('latin1').replaceAll('\0', '');
  if (!/\.pem$/i.test(path)) return KEY_CONTENT.test(text);
  return text.includes('PRIVATE') || !/-----BEGIN (?:CERTIFICATE|[A-Z ]*PUBLIC KEY)/.test(text);
}
