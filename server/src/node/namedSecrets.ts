// Secrets with no shape of their own: a random value that stands after a name such as API_KEY.
import { looksRandom } from './secretPlaceholders';

export interface NamedSecret {
  readonly start: number;
  readonly value: string;
}

// Every repeat here is bounded, so that time stays linear on one long line.
const NAME =
  /(?:key|secret|token|pass(?:word|wd|phrase)?|pwd|credentials?|auth(?:orization)?|bearer)(?:[_-](?:prod(?:uction)?|dev|staging|live|base|value|string)|_?\d)?(?![a-z\d_])/gi;
const PASSWORD_NAME = /pass(?:word|wd|phrase)|(?:^|[_-])(?:pass|pwd)/i;
/** Most keys are those of a map or a cache. */
const SECRET_KEY_NAME =
  /(?:api|app|access|account|auth|admin|client|consumer|encryption|licen[cs]e|master|private|role|secret|service|signing|subscription)[ _-]?key/i;
const CONSTANT_KEY_NAME = /(?<!CACHE|STORAGE|IDEMPOTENCY|PARTITION|GPG|SITE)_KEY/;
const SURE_TOKEN_NAME = /(?:access|auth|api|bot|refresh)[ _-]?token/i;
const PUBLIC_NAME = /pub(?:lic|lishable)|(?:page|next|continuation|sync|cursor)[_-]?token|bypass|compass/i;

const TYPE = String.raw`(?:(?:: ?[\w&'.[\]<>| ]{1,30}| string) ?=)?`;
// After a bare name, a comma only leads to the next argument.
const SIGNS = String.raw`(?:[ "'\x60\]()*:=>|?@-]|(?<=["']),)`;
const LINKING_WORD = '(?:or|is|default|value|bearer|basic|token)';
/** What languages put between a name and its value. A new line counts only before a quote or `value:`. */
const GAP = String.raw`${TYPE}${SIGNS}{1,40}(?:(?<=[:=(,] ?)\r?\n {0,40}(?=["'])["']|[bfr]["'])?`;
const LINK = String.raw`(?:${SIGNS}{0,4}(?:\r?\n[ "]{0,40}(?=value))?${LINKING_WORD})?`;
const KEY = /(?<![\w+/])([\w+/][\w+/.~:-]{18,500}[\w+/]={0,2})(?![\w+/(-]|\.[\w.])/;
const PASSWORD = /(?<=["'])([^\s"']{12,100})(?=["'])|(?<=[:=] ?)([\w!#$%^&*@+?~-]{12,100})(?!\S)/;
const KEY_AFTER_NAME = new RegExp(`${LINK}${GAP}${KEY.source}`, 'iy');
const PASSWORD_AFTER_NAME = new RegExp(`${LINK}${GAP}(?:${PASSWORD.source})`, 'iy');

/** How long a value must be to count after this name. Undefined if the name is no secret's. */
function shortestKeyFor(name: string, ending: string): number | undefined {
  if (PUBLIC_NAME.test(name)) return undefined;
  // Documents, pages and coins have "tokens" too, mostly shorter ones.
  if (/^token/i.test(ending)) return SURE_TOKEN_NAME.test(name) ? 20 : 32;
  if (!/^key/i.test(ending) || SECRET_KEY_NAME.test(name)) return 20;
  return CONSTANT_KEY_NAME.test(name) || /[?&]key$/.test(name) ? 32 : undefined;
}

function isKey(value: string): boolean {
  const isAddressOrFile = /^0x[\da-f]{40}$|:\/\/|^\/[a-z]+\/|\/\.|^arn:|^sha\d+[:-]|\.[a-z]{2,4}$/i.test(
    value,
  );
  return !isAddressOrFile && /[A-Za-z\d+/]{12}/.test(value) && looksRandom(value);
}

function isPassword(value: string): boolean {
  const isCodeOrHash = /\$[{(]|\{\{|^[$%<{[+^]\w*\W?$|^\$\w{1,8}\$|:\/\/|\[\w-\w|\w\.\w+\(/.test(value);
  const isMixed = /[a-z]/.test(value) && /[A-Z]/.test(value) && /[\d!#$%&*@]/.test(value);
  return !isCodeOrHash && isMixed && looksRandom(value);
}

function valueAt(pattern: RegExp, text: string, index: number): NamedSecret | undefined {
  pattern.lastIndex = index;
  const match = pattern.exec(text);
  const value = match?.[1] ?? match?.[2];
  return value === undefined ? undefined : { start: pattern.lastIndex - value.length, value };
}

export function findNamedSecrets(text: string): NamedSecret[] {
  return [...text.matchAll(NAME)].flatMap(({ index, 0: ending }) => {
    const end = index + ending.length;
    const key = valueAt(KEY_AFTER_NAME, text, end);
    const password = /^p/i.test(ending) ? valueAt(PASSWORD_AFTER_NAME, text, end) : undefined;
    if (!key && !password) return [];
    const name = /(?:api )?[?&]?[\w-]*$/i.exec(text.slice(Math.max(0, index - 40), index))![0] + ending;
    if (password && PASSWORD_NAME.test(name) && isPassword(password.value)) return password;
    return key && key.value.length >= (shortestKeyFor(name, ending) ?? Infinity) && isKey(key.value)
      ? key
      : [];
  });
}
