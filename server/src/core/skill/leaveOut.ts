import * as l10n from '@vscode/l10n';
import { isJunk } from './fileKinds';
import { singleByteText } from '../text/bytes';
import { baseNameOf } from '../text/paths';

const LABELS = {
  secrets: () => l10n.t('may hold secrets'),
  personal: () => l10n.t('personal settings'),
  'private-key': () => l10n.t('a private key'),
  dependencies: () => l10n.t('installed dependencies'),
  junk: () => l10n.t('junk'),
  development: () => l10n.t('for development only'),
  'version-control': () => l10n.t('version control'),
  'odd-name': () => l10n.t('its name has a backslash or a control character'),
  manifest: () => l10n.t("a plugin's manifest, which is no part of a skill"),
  'earlier-pack': () => l10n.t('an earlier pack'),
  'on-request': () => l10n.t('on request'),
  'git-ignored': () => l10n.t('ignored by Git'),
  'dangling-link': () => l10n.t('a link that leads nowhere'),
  'outside-link': () => l10n.t('a link to something outside the skill'),
  'circular-link': () => l10n.t('a link to a folder that holds it'),
  'link-to-omitted': () => l10n.t('a link to what is left out'),
  'not-regular': () => l10n.t('not a regular file'),
};

/** Why a file stays out of a zip, a copy or a new skill. */
export type Omission = keyof typeof LABELS;

export function omissionLabel(omission: Omission): string {
  return LABELS[omission]();
}

/** Each pattern is tried on every folder and file name along a path. */
const NOT_COPIED: readonly (readonly [RegExp, Omission])[] = [
  [
    /^(?!.*[._-](?:example|sample|template|dist)(?:\.|$))(?:\.env|\.dev\.vars|(?!(?:example|sample|template)\.env$).*\.env$)/i,
    'secrets',
  ],
  [/^[._](?:netrc|npmrc|pypirc|pgpass|my\.cnf|htpasswd|s3cfg|boto|vault-token|git-credentials)$/i, 'secrets'],
  [/^\.(?:ssh|aws|azure|gnupg|kube|docker|secrets?)$|\.(?:tfstate(?:\.backup)?|kdbx)$/i, 'secrets'],
  [/^\.?(?:credentials|token|secrets|cookies|client_secret.*)\.(?:json|ya?ml|toml|pickle)$/i, 'secrets'],
  [/^(?:.*[._-])?cookies\.(?:txt|sqlite)$|^\.?cookie-?jar(?:\.txt)?$/i, 'secrets'],
  [/^\.(?:\w+_history|[rz]?history|histfile)$|^(?:fish_history|ConsoleHost_history\.txt)$/i, 'secrets'],
  [/^(?:settings\.local\.json|CLAUDE\.local\.md)$/i, 'personal'],
  [/^id_(?:rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)|\.(?:p8|p12|pfx|ppk|jks|keystore)$/i, 'private-key'],
  [/^(?:node_modules|\.?venv)$/, 'dependencies'],
  [/^(?:__pycache__|__MACOSX|\.(?:pytest|mypy|ruff)_cache|\.idea)$|~$|^\..+\.sw[op]$/, 'junk'],
];

/** What people, editors and file managers add to a copy's name: `a.json.bak`, `a copy 2.json`, `a (1).json`. */
const MARK_OF_COPY =
  /^Copy of |(?:(?: - |[ ._-])(?:copy|副本|bak|backup|old|orig|save)(?:[ ._-]?\d{1,14})?| ?\(\d{1,3}\)|[ .][\d-]{1,15})(?=[. ]|$)/gi;

/** Why a path is not copied even on request. A folder's ends in a slash. */
export function reasonNeverToCopy(path: string): Omission | undefined {
  if (/(?:^|\/)\.(?:git|hg|svn)(?:\/|$)/i.test(path)) return 'version-control';
  return /[\\\p{Cc}]/u.test(path) ? 'odd-name' : undefined;
}

export function reasonNeverToPack(path: string): Omission | undefined {
  const isManifest = /(?:^|\/)\.claude-plugin(?:\/|$)/i.test(path);
  return reasonNeverToCopy(path) ?? (isManifest ? 'manifest' : undefined);
}

/** Why a path is copied neither into a zip nor out of a template, going by its name. */
export function reasonNotToCopy(path: string): Omission | undefined {
  const names = path.split('/').flatMap((name) => [name, name.replace(MARK_OF_COPY, '')]);
  const reason = NOT_COPIED.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1];
  return reasonNeverToCopy(path) ?? reason ?? (isJunk(baseNameOf(path)) ? 'junk' : undefined);
}

/** The same, and what serves a skill's authors but not the agent. */
export function reasonNotToPack(path: string): Omission | undefined {
  const isForAuthors = isJunk(path) || /(?:^|\/)\.git(?:ignore|attributes|keep|modules|hub\/)/.test(path);
  return reasonNeverToPack(path) ?? reasonNotToCopy(path) ?? (isForAuthors ? 'development' : undefined);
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
  const text = singleByteText(bytes).replaceAll('\0', '');
  if (!/\.pem$/i.test(path)) return KEY_CONTENT.test(text);
  return text.includes('PRIVATE') || !/-----BEGIN (?:CERTIFICATE|[A-Z ]*PUBLIC KEY)/.test(text);
}
