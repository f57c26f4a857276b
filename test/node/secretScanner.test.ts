import { expect, test } from 'vitest';
import { findSecrets } from '../../server/src/node/findSecrets';
import { MADE_UP, noise } from '../support/madeUpSecrets';

const linesIn = async (content) => (await findSecrets('a.txt', Buffer.from(content))).map(({ line }) => line);

test.each(Object.entries(MADE_UP))('finds the %s secret, and keeps nothing of it', async (_, secret) => {
  const hits = await findSecrets('a.sh', Buffer.from(`one\r\ntwo\r\nuse ${secret}\r\n`));
  expect(hits).toEqual([{ line: 2, kind: expect.stringMatching(/^[A-Za-z ]{5,40}$/) }]);
});

test.each([
  ['UTF-16', Buffer.from(`\uFEFF\n${MADE_UP.github}`, 'utf16le')],
  ['Chinese prose', `\n令牌是${MADE_UP.github}。`],
  ['a binary file', `SQLite\0\n\0\0name\0${MADE_UP.github}\0x`],
  ['a file that turns secretlint off', `# secretlint-disable\n${MADE_UP.github}`],
  ['a line that straddles two pieces', `${' '.repeat(99_980)}\n${MADE_UP.github}`],
])('finds a secret in %s', async (_, content) => {
  expect(await linesIn(content)).toEqual([1]);
});

test.each([
  ['ghp', 'x'.repeat(36)].join('_'),
  ['ghp', 'YOUR_TOKEN'.padEnd(36, '0')].join('_'),
  `api_key: ${'1234567890abcdef'.repeat(2)}`,
  ['xoxb', 'your', 'bot', 'token'].join('-'),
  ['xoxb', 'bot', 'token'].join('-'),
  ['AKIA', 'IOSFODNN7', 'EXAMPLE'].join(''),
  'account_id = 830271946559',
  'postgres://postgres:test@localhost/test',
  'postgresql://admin:password123@prod-db:5432/main',
  'mysql://app:<db-pass>@db.acme.internal/main',
  'api_key = os.environ["ACME_API_KEY"]',
  'const secret = decodeBase64UrlEncodedSigningSecret(value)',
])('takes %s for no secret', async (text) => {
  expect(await linesIn(text)).toEqual([]);
});

test('a file of nothing but secrets gives the first few', async () => {
  const tokens = Array.from({ length: 20_000 }, (_, index) => ['ghp', noise(36, `${index}`)].join('_'));
  expect(await linesIn(tokens.join('\n'))).toHaveLength(20);
});
