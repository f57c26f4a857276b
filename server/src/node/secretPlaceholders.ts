// In one case throughout, so that a random token next to never holds one.
const WORDS = 'example|sample|placeholder|redacted|change_?me|replace|your|xxxxxx';
const STAND_IN_WORDS = new RegExp(`${WORDS}|${WORDS.toUpperCase()}`);
const ADDRESS = /:\/\/[^:/]*:(?<password>[^@]*)@(?<host>[\w.-]*)/;
const STAND_IN_PASSWORD =
  /^[<[{$%]|^\.+$|passw|^(?:my|db|app|super|top)?[_-]?(?:pass|pwd|secret|s3cr3t|test|token)[\w-]{0,4}$/i;
/** This machine, and the names that are reserved for documentation and tests. */
const NO_REAL_HOST =
  /^(?:localhost|127\.0\.0\.1|host(?:name)?)$|(?:^|\.)example\.\w+$|\.(?:example|test|invalid)$/i;

/** Whether what has the shape of a secret is plainly a stand-in for one, as documentation is full of. */
export function isPlaceholder(value: string): boolean {
  const { password, host = '' } = ADDRESS.exec(value)?.groups ?? {};
  if (password !== undefined)
    return NO_REAL_HOST.test(host) || STAND_IN_PASSWORD.test(password) || STAND_IN_WORDS.test(password);
  // An issued token is never all small words.
  return STAND_IN_WORDS.test(value) || /^(?:[a-z]{1,12}[-_])+[a-z]{1,12}$/.test(value);
}
