import { expect, test } from 'vitest';
import { reasonNotToCopy } from '../../server/src/core/skill/leaveOut';
import { runCli, scratch, writeFiles } from '../support/disk';
import { skillText } from '../support/skills';

function packerOf(files, outside = {}) {
  const cwd = scratch(outside);
  writeFiles(`${cwd}/demo`, { 'SKILL.md': skillText(), '.gitignore': '*.min.js\n*.woff\n', ...files });
  return (...args) => runCli(cwd, ['pack', 'demo', ...args]);
}

test.each([
  ['assets/t.html', '<script src="c.min.js"></script>', 'assets/c.min.js', 'assets/c.min.js'],
  ['assets/t.css', 'src: url(../fonts/My%20Face.woff?v=2)', 'fonts/My Face.woff', 'fonts/My Face.woff'],
  ['scripts/r.py', 'open("evals/a.json")', 'evals/a.json', 'evals/'],
  ['scripts/r.py', 'open(ROOT / "evals" / "b.json")', 'evals/b.json', 'evals/'],
])('%s with %s stops the pack until it is settled', (by, text, needed, choice) => {
  const pack = packerOf({ [by]: text, [needed]: 'x', 'assets/b.json': '{}' });
  expect(pack()).toMatchObject({ status: 1, stderr: expect.stringContaining(`${by}:1:1 error left-out`) });
  expect(pack('--include', choice)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`Added ${needed}`),
  });
  expect(pack('--exclude', choice).status).toBe(0);
});

test('a name that only resembles what is left out stops nothing', () => {
  const files = {
    'r.py': 'open("out/a.json"); open(".github/ci.yml")',
    'evals/a.json': '',
    '.github/ci.yml': '',
  };
  expect(packerOf(files)().status).toBe(0);
});

test('says that a linked file outside the skill is lost', () => {
  const pack = packerOf(
    { 'SKILL.md': `${skillText()}\nRead [it](../shared/a.md).\n` },
    { 'shared/a.md': 'x' },
  );
  expect(pack()).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('"../shared/a.md" lies outside the skill.'),
  });
});

test.each([
  'credentials.json.bak',
  'credentials copy.json',
  'credentials copy 2.json',
  'credentials - Copy (2).json',
  'Copy of token.json',
  'token (1).json',
  'secrets.old.yaml',
  'token.json.2026-01-04',
  '.npmrc.orig',
  '.ssh.bak/config',
  'cookies.txt',
  'www.acme.test_cookies.txt',
  '.bash_history',
  '.zsh_history',
])('%s may hold secrets', (path) => {
  expect(reasonNotToCopy(path)).toBe('secrets');
});

test.each([
  '.env.example.bak',
  'credentials.md',
  'tokens.json',
  'cookies.md',
  'order_history',
  'ad copy.json',
])('%s is an ordinary file', (path) => expect(reasonNotToCopy(path)).toBeUndefined());
