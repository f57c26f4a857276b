import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { skillText } from '../support/skills';

let root;
const at = (path) => join(root, 'app', path);
const cacheFolder = () => join(root, 'cache/skillwright/results');
const cacheFiles = () => fs.readdirSync(cacheFolder()).map((name) => join(cacheFolder(), name));

function write(path, text) {
  fs.mkdirSync(dirname(at(path)), { recursive: true });
  fs.writeFileSync(at(path), text);
}

function check(args = [], cwd = at(''), variables = {}) {
  const env = { HOME: join(root, 'home'), XDG_CACHE_HOME: join(root, 'cache'), ...variables };
  return new Promise((done) =>
    execFile(
      process.execPath,
      [resolve('dist/cli.js'), 'check', '--format', 'json', ...args],
      { cwd, env },
      (_, out) =>
        done(JSON.parse(out).findings.map(({ file, rule, message }) => `${file} ${rule} ${message}`)),
    ),
  );
}

beforeEach(() => {
  root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'skillwright-')));
  write('.git/HEAD', '');
  for (let index = 0; index < 20; index++) {
    const fields = `description: Sorts ${index}a ${index}b ${index}c invoices. Use when ${index}d.\nowner: me`;
    const body = 'Read [it](references/a.md), and run `node scripts/build.js`.';
    write(`skills/s${index}/SKILL.md`, skillText({ name: `s${index}`, fields, body }));
    write(`skills/s${index}/references/a.md`, 'See [b](a.md).');
  }
});
afterEach(() => fs.rmSync(root, { recursive: true }));

test.each([
  [
    'an edit that keeps the size and the time',
    () => {
      const path = 'skills/s3/references/a.md';
      const { atime, mtime } = fs.statSync(at(path));
      write(path, 'See [b](b.md).');
      fs.utimesSync(at(path), atime, mtime);
    },
  ],
  ['a deleted file', () => fs.rmSync(at('skills/s3/references/a.md'))],
  ['a file outside the skill', () => write('scripts/build.js', '')],
  ['a new neighbour', () => write('old/s3/SKILL.md', skillText({ name: 's3' }))],
  ['a new setting', () => write('skillwright.json', '{ "allowedKeys": ["owner"] }')],
  ['a newly ignored skill', () => write('skillwright.json', '{ "ignore": ["skills/s3"] }')],
])('%s shows at once, and so does taking it back', async (_, change) => {
  const before = await check();
  fs.cpSync(at(''), join(root, 'copy'), { recursive: true });
  change();
  const after = await check();
  expect(after).not.toEqual(before);
  expect(after).toEqual(await check(['--no-cache']));
  fs.rmSync(at(''), { recursive: true });
  fs.renameSync(join(root, 'copy'), at(''));
  expect(await check()).toEqual(before);
});

test('other agents and another working folder get their own answers', async () => {
  await check();
  for (const [args, cwd] of [[['--agent', 'claude-ai']], [[], at('skills')]])
    expect(await check(args, cwd)).toEqual(await check([...args, '--no-cache'], cwd));
});

test('a run that finds nothing new stores nothing, and --no-cache never does', async () => {
  await check(['--no-cache']);
  expect(fs.existsSync(cacheFolder())).toBe(false);
  await check();
  const { ino } = fs.statSync(cacheFiles()[0]);
  await check();
  expect(fs.statSync(cacheFiles()[0]).ino).toBe(ino);
});

test('a damaged file is passed over, and runs at once agree', async () => {
  const expected = await check();
  const [path] = cacheFiles();
  const text = fs.readFileSync(path, 'utf8');
  for (const damaged of [text.slice(0, 999), text.replaceAll('unknown-key', 'unknown-kez'), '']) {
    fs.writeFileSync(path, damaged);
    expect(await Promise.all([check(), check(), check()])).toEqual([expected, expected, expected]);
  }
  expect(cacheFiles()).toEqual([path]);
});

test('the oldest files go', async () => {
  fs.mkdirSync(cacheFolder(), { recursive: true });
  for (let index = 0; index < 40; index++) fs.writeFileSync(join(cacheFolder(), `old${index}`), '');
  await check();
  expect(cacheFiles()).toHaveLength(30);
  expect(cacheFiles().filter((path) => fs.statSync(path).size > 0)).toHaveLength(1);
});

test('a check of one file finds the twin that a check of all does', async () => {
  write('old/s3/SKILL.md', skillText({ name: 's3' }));
  const own = (await check()).filter((finding) => finding.startsWith('skills/s3/'));
  expect(own.join()).toContain('duplicate-name');
  expect(await check(['skills/s3/SKILL.md'])).toEqual(own);
});

test.each([
  ['an ignored folder', 'vendor', ''],
  ['a home folder that is the working folder', '../home/.claude/skills', '../home'],
  ['a folder outside the working folder', '../other', ''],
])('a skill in %s is compared with its siblings, as a file or a folder', async (_, parent, cwd) => {
  write('.gitignore', 'vendor');
  for (const folder of ['one', 'two']) write(`${parent}/${folder}/SKILL.md`, skillText({ name: 'one' }));
  for (const path of ['one', 'one/SKILL.md'])
    expect((await check([at(`${parent}/${path}`)], at(cwd))).join()).toContain('duplicate-name');
});

test('a relative cache folder puts nothing into the project', async () => {
  expect(await check([], at(''), { XDG_CACHE_HOME: 'cache' })).not.toEqual([]);
  expect(fs.readdirSync(at('')).sort()).toEqual(['.git', 'skills']);
});
