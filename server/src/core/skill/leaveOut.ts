import { isJunk } from './fileKinds';
import { baseNameOf } from '../text/paths';

export const PRIVATE_KEY = 'a private key';

const SECRETS = 'may hold secrets';
const JUNK = 'junk';
export const FOR_DEVELOPMENT = 'for development only';

/** Each pattern is tried on every folder and file name along a path. */
const NOT_COPIED: readonly (readonly [RegExp, string])[] = [
  [
    /^(?!.*[._-](?:example|sample|template|dist)(?:\.|$))(?:\.env|\.dev\.vars|(?!(?:example|sample|template)\.env$).*\.env$)/i,
    SECRETS,
  ],
  [/^[._](?:netrc|npmrc|pypirc|pgpass|my\.cnf|htpasswd|s3cfg|boto|vault-token|git-credentials)$/i, SECRETS],
  [/^\.(?:ssh|aws|azure|gnupg|kube|docker|secrets?)$|\.(?:tfstate(?:\.backup)?|kdbx)$/i, SECRETS],
  [/^\.?(?:credentials|token|secrets|cookies|client_secret.*)\.(?:json|ya?ml|toml|pickle)$/i, SECRETS],
  [/^(?:settings\.local\.json|CLAUDE\.local\.md)$/i, 'personal settings'],
  [/^id_(?:rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)|\.(?:p8|p12|pfx|ppk|jks|keystore)$/i, PRIVATE_KEY],
  [/^(?:node_modules|\.?venv)$/, 'installed dependencies'],
  [/^(?:__pycache__|__MACOSX|\.(?:pytest|mypy|ruff)_cache|\.idea)$|~$|^\..+\.sw[op]$/, JUNK],
];

/** Why a path is not copied even on request. A folder's ends in a slash. */
export function reasonNeverToCopy(path: string): string | undefined {
  if (/(?:^|\/)\.(?:git|hg|svn)(?:\/|$)/i.test(path)) return 'version control';
  return /[\\\p{Cc}]/u.test(path) ? 'its name has a backslash or a control character' : undefined;
}

export function reasonNeverToPack(path: string): string | undefined {
  const isManifest = /(?:^|\/)\.claude-plugin(?:\/|$)/i.test(path);
  return (
    reasonNeverToCopy(path) ?? (isManifest ? "a plugin's manifest, which is no part of a skill" : undefined)
  );
}

/** Why a path is copied neither into a zip nor out of a template, going by its name. */
export function reasonNotToCopy(path: string): string | undefined {
  const names = path.split('/');
  const reason = NOT_COPIED.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1];
  return reasonNeverToCopy(path) ?? reason ?? (isJunk(baseNameOf(path)) ? JUNK : undefined);
}

/** The same, and what serves a skill's authors but not the agent. */
export function reasonNotToPack(path: string): string | undefined {
  const isForAuthors = isJunk(path) || /(?:^|\/)\.git(?:ignore|attributes|keep|modules|hub\/)/.test(path);
  return reasonNeverToPack(path) ?? reasonNotToCopy(path) ?? (isForAuthors ? FOR_DEVELOPMENT : undefined);
}

const KEY_HEADER = '-----BEGIN [A-Z\\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----';
// Further into a file, a header counts only before key material: a document may well show the header alone.
const KEY_CONTENT = new RegExp(
  `^\\s*(?:${KEY_HEADER}|PuTTY-User-Key-File-)|${KEY_HEADER}(?:(?!-----)[^]){0,200}?[A-Za-z\\d+/]{40}|AGE-SECRET-KEY-1[A-Z\\d]{58}`,
);

export function holdsPrivateKey(path: string, bytes: Uint8Array): boolean {
  // A Keynote presentation has the same extension, and is a zip.
  if (/\.key$/i.test(path)) return String.fromCharCode(...bytes.subarray(0, 4)) !== 'PK\x03\x04';
  // Without the zero bytes, UTF-16 reads as ASCII.
  const text = Buffer.from(bytes).toString('latin1').replaceAll('\0', '');
  if (!/\.pem$/i.test(path)) return KEY_CONTENT.test(text);
  return text.includes('PRIVATE') || !/-----BEGIN (?:CERTIFICATE|[A-Z ]*PUBLIC KEY)/.test(text);
}
