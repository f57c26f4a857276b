import { expect, test } from 'vitest';
import { findSecrets } from '../../server/src/node/findSecrets';
import { findNamedSecrets } from '../../server/src/node/namedSecrets';
import { noise } from '../support/madeUpSecrets';

const linesIn = async (text) => (await findSecrets('a.txt', Buffer.from(text))).map(({ line }) => line);
const hex = (length, seed) =>
  Buffer.from(noise(2 * length, seed), 'base64')
    .toString('hex')
    .slice(0, length);
const uuid = (seed) => [8, 4, 4, 4, 12].map((length, index) => hex(length, `${seed} ${index}`)).join('-');
const jwt = (claims) =>
  [
    ...[{ alg: 'HS256' }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')),
    noise(43),
  ].join('.');
const R = noise(40);

const SPELLINGS = [
  'API_KEY: str = "§"',
  'API_KEY: Optional[str] = "§"',
  'const API_KEY: string = "§"',
  'const API_KEY: &str = "§";',
  'apiKey := "§"',
  'var apiKey string = `§`',
  'os.environ["API_KEY"] = "§"',
  'os.environ.get("API_KEY","§")',
  'os.getenv("API_KEY", default="§")',
  'os.getenv("API_KEY") or "§"',
  "process.env.API_KEY ?? '§'",
  "'api_key' => '§',",
  'client.setApiKey("§")',
  'K=${API_KEY:-§}',
  'TOKEN = "§"',
  'NOTION_TOKEN = "§"',
  'OPENAI_KEY=§',
  'API_KEY_PROD=§',
  'SECRET_KEY = b"§"',
  '"NOTION_TOKEN": "ntn_§"',
  'curl -H "Authorization: Bearer §"',
  'curl -H "Authorization: Basic §"',
  'curl -H "X-Api-Key: §"',
  'https://maps.acme.test/v1?key=§&q=1',
  'tool --api-key §',
  'ENV API_KEY §',
  '<apiKey>§</apiKey>',
  '<add key="ApiKey" value="§"/>',
  '**API key**: `§`',
  'The token is §.',
];

test.each(SPELLINGS)('finds %s, also inside JSON, but no stand-in there', async (spelling) => {
  const line = spelling.replace('§', R);
  expect(await linesIn(`one\r\n${line}\r\n`)).toEqual([1]);
  expect(await linesIn(`[\n${JSON.stringify(`one\n${line}\n`)}]`)).toEqual([1]);
  for (const standIn of [
    'YOUR_KEY_GOES_HERE_0000_1111_2222_3333',
    'readSigningMaterialFromBase64Environment',
  ])
    expect(await linesIn(spelling.replace('§', standIn))).toEqual([]);
});

test.each([
  ['a token after an escaped line end', JSON.stringify(`tok\n${['ghp', noise(36)].join('_')}\n`)],
  ['a UUID', `API_KEY = "${uuid('')}"`],
  ['a password with signs', `PASSWORD = "${noise(12)}!#${noise(14, 'b')}"`],
  ['an unquoted password', `DB_PASS=${noise(8)}!#${noise(6, 'b')}`],
  ['a JWT', `use ${jwt({ sub: 'u81', role: 'service' })}`],
  ["Azure's key", `AccountName=a;AccountKey=${noise(40)}+/${noise(44, 'b')}==;`],
  ['a cookie jar', `.acme.test\tTRUE\t/\tTRUE\t0\tsessionid\t${R}`],
  ['a cookie header', `curl -H "Cookie: a=1; sessionid=${R}"`],
  ['a token with a known start', `login("${['hf', noise(34)].join('_')}")`],
])('finds %s', async (_, text) => {
  expect(await linesIn(text)).toEqual([0]);
});

test.each([`const apiKey =\r\n  '${R}';`, `- name: API_KEY\n  value: ${R}`])(
  'finds a value on the line after its name (%#)',
  async (text) => expect(await linesIn(text)).toEqual([1]),
);

test.each([
  ["a map's key", `{ "key": "${R}", cacheKey: "${R}" }`],
  ['a public key', `PUBLIC_KEY = "${R}"`],
  ["a page's token", `"nextPageToken": "${R}"`],
  ["a coin's address", `token = "0x${hex(40, '')}"`],
  ["a secret's id", `secret_id = "${uuid('')}"`],
  ['a path', `PRIVATE_KEY = "/etc/ssl/${R}"`],
  ['a hash', `password: "$2b$10$${R}"`],
  ['a value that is cut short', `Authorization: Bearer ${R}...`],
  ['the next argument', 'query(password, "ecNumber*1.1.1.1")'],
  ['a scope', `getToken('${uuid('')}/.default')`],
  ["OAuth's own example", `access_token=${['2YotnFZFEjr1', 'zCsicMWpAA'].join('')}`],
  ['a variable', 'PASSWORD="${Db2Pw_X9:-$PgPw}"'],
  ['a sample JWT', jwt({ sub: '1234567890', name: 'John Doe' })],
])('takes %s for no secret', async (_, text) => {
  expect(await linesIn(text)).toEqual([]);
});

test.each([
  ['letters and digits', (seed) => noise(32, seed)],
  ['small letters and digits', (seed) => noise(32, seed).toLowerCase()],
  ['hexadecimal', (seed) => hex(32, seed)],
  ['UUIDs', uuid],
])('next to no random key of %s is taken for words', (_, keyFor) => {
  const text = Array.from({ length: 2000 }, (_, seed) => `API_KEY = "${keyFor(`${seed}`)}"`).join('\n');
  expect(findNamedSecrets(text).length).toBeGreaterThan(1980);
});

test.each(['token', 'token= ', 'password:"', 'key:a', '\\', 'eyJ-', 'cookie: sid', `pwd${' '.repeat(40)}`])(
  'a line of nothing but %j is searched in good time',
  async (unit) => {
    const start = performance.now();
    expect(await linesIn(unit.repeat(500_000 / unit.length))).toEqual([]);
    expect(performance.now() - start).toBeLessThan(5000);
  },
);
