// In one case throughout, so that a random token next to never holds one.
const WORDS = 'example|sample|placeholder|redacted|change_?me|replace|your|xxxxxx';
const STAND_IN_WORDS = new RegExp(`${WORDS}|${WORDS.toUpperCase()}`);
const ADDRESS = /:\/\/[^:/]*:(?<password>[^@]*)@(?<host>[\w.-]*)/;
const STAND_IN_PASSWORD =
  /^[<[{$%]|^\.+$|passw|^(?:my|db|app|super|top)?[_-]?(?:pass|pwd|secret|s3cr3t|test|token)[\w-]{0,4}$/i;
/** This machine, and the names that are reserved for documentation and tests. */
const NO_REAL_HOST =
  /^(?:localhost|127\.0\.0\.1|host(?:name)?)$|(?:^|\.)example\.\w+$|\.(?:example|test|invalid)$/i;
/** The keys of Azure's storage and Cosmos DB emulators, and the examples of OAuth's RFC 6749. */
const PUBLISHED_KEY = /^(?:Eby8vdM02xNOcqFl|C2y6yDjf5\/R\+ob0N|2YotnFZFEjr1|tGzv3JOkF0XG|czZCaGRSa3F0)/;
const STAND_IN_CLAIMS = /1234567890|John Doe|supabase-demo|\bexample\.(?:com|org)/;
const COUNTING = /123456|abcdef|a1b2c3|abc123|(.)\1{7}/i;

/** Words are long, can be spoken, and are seldom broken by digits. */
function areWords(pieces: readonly string[]): boolean {
  const { length } = pieces.join('');
  const numbers = pieces.filter((piece) => /\d/.test(piece));
  const spoken = pieces.filter((piece) => /^(?=.*[aeiouy])(?!.*[^aeiouy]{5}).{3,}/i.test(piece)).join('');
  return (
    length >= 3.2 * pieces.length &&
    numbers.length < 3 &&
    spoken.length + numbers.join('').length >= 0.7 * length &&
    spoken.replace(/[^aeiouy]/gi, '').length >= 0.25 * spoken.length
  );
}

/** Whether a value was drawn by chance, as against typed as words or by counting. */
export function looksRandom(value: string): boolean {
  if (COUNTING.test(value)) return false;
  if (/^[\da-f-]+$/i.test(value)) return /\d/.test(value) && /[a-f]/i.test(value);
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  return pieces.join('').length >= 0.6 * value.length && !areWords(pieces);
}

/** Whether what has the shape of a secret is plainly a stand-in for one, as documentation is full of. */
export function isPlaceholder(value: string): boolean {
  const { password, host = '' } = ADDRESS.exec(value)?.groups ?? {};
  if (password !== undefined)
    return NO_REAL_HOST.test(host) || STAND_IN_PASSWORD.test(password) || STAND_IN_WORDS.test(password);
  const claims = /^eyJ[\w-]+\.([\w-]+)/.exec(value)?.[1];
  if (claims && STAND_IN_CLAIMS.test(Buffer.from(claims, 'base64url').toString())) return true;
  if (PUBLISHED_KEY.test(value)) return true;
  // An issued token is never all small words.
  return STAND_IN_WORDS.test(value) || /^(?:[a-z]{1,12}[-_])+[a-z]{1,12}$/.test(value);
}
