import { spawnSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { runCli, scratch, writeFiles } from '../support/disk';
import { MADE_UP } from '../support/madeUpSecrets';
import { skillText } from '../support/skills';

const { privateKey, publicKey } = generateKeyPairSync('ed25519', {
  privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  publicKeyEncoding: { type: 'spki', format: 'pem' },
});

function withSkill(files = {}, outside = {}) {
  const cwd = scratch(outside);
  writeFiles(join(cwd, 'demo'), { 'SKILL.md': skillText(), ...files });
  return cwd;
}
const namesIn = (cwd, zip = 'demo.zip') => Object.keys(unzipSync(readFileSync(join(cwd, zip))));
const manyFiles = (folder, count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${folder}/${index}.txt`, 'x']));

test.skipIf(spawnSync('unzip', ['-v']).status !== 0)('unzip gives back the skill, run bits included', () => {
  const picture = Uint8Array.from([0, 255, 1, 254]);
  const cwd = withSkill({ 'scripts/go.sh': '#!/bin/sh\n', 'assets/图 1.png': picture });
  chmodSync(join(cwd, 'demo/scripts/go.sh'), 0o700);
  expect(runCli(cwd, ['pack', 'demo'])).toMatchObject({ status: 0, stdout: 'demo.zip\n' });
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  expect(spawnSync('unzip', ['-q', 'demo.zip', '-d', 'out'], { cwd, env }).status).toBe(0);
  expect(readFileSync(join(cwd, 'out/demo/assets/图 1.png'))).toEqual(Buffer.from(picture));
  expect(statSync(join(cwd, 'out/demo/scripts/go.sh')).mode & 0o777).toBe(0o755);
  expect(statSync(join(cwd, 'out/demo/SKILL.md')).mode & 0o777).toBe(0o644);
});

test('the bytes depend on neither the time zone, the dates nor the umask', () => {
  const zips = ['UTC', 'Pacific/Kiritimati', 'America/St_Johns'].map((TZ, index) => {
    const cwd = withSkill({ 'assets/b.txt': 'b', 'assets/a.txt': 'a' });
    utimesSync(join(cwd, 'demo/SKILL.md'), index * 1e8, index * 1e8);
    chmodSync(join(cwd, 'demo/assets/a.txt'), [0o600, 0o644, 0o666][index]);
    runCli(cwd, ['pack', 'demo'], { TZ });
    return readFileSync(join(cwd, 'demo.zip')).toString('base64');
  });
  expect(new Set(zips).size).toBe(1);
});

test('leaves out secrets, keys and junk, and lists each', () => {
  const unwanted = {
    '.env': 'A=1',
    'scripts/.env.production': 'A=1',
    'prod.env': 'A=1',
    id_rsa: 'x',
    '.pgpass': 'x',
    '.dev.vars': 'x',
    'token.json': '{}',
    '.claude/settings.local.json': '{}',
    '.claude-plugin/plugin.json': '{}',
    'tls.key': 'x',
    'server.pem': privateKey,
    'assets/notes.txt': `The key:\n${privateKey}`,
    'assets/account.json': JSON.stringify({ private_key: privateKey }),
    'assets/wide.txt': Buffer.from(privateKey, 'utf16le'),
    'back\\slash.txt': 'x',
    '.DS_Store': 'x',
    '.git/config': 'x',
    'node_modules/a.js': 'x',
    'evals/a.json': '{}',
  };
  const wanted = {
    'assets/format.txt': 'It starts with -----BEGIN PRIVATE KEY-----.',
    'id_rsa.pub': 'x',
    'public.pem': publicKey,
  };
  const cwd = withSkill({ ...unwanted, ...wanted });
  const { status, stderr } = runCli(cwd, ['pack', 'demo']);
  expect(status).toBe(0);
  expect(namesIn(cwd)).toEqual(['SKILL.md', ...Object.keys(wanted)].map((path) => `demo/${path}`));
  for (const path of Object.keys(unwanted))
    expect(stderr).toContain(
      `Left out ${path.replace(/(?<=^(?:\.git|node_modules|evals|\.claude-plugin)\/).*/, '')}:`,
    );
});

test('follows a link only to what would be packed anyway', () => {
  const cwd = withSkill(
    { 'assets/a.txt': 'a', '.env': 'A=1', '.git/config': 'x' },
    { 'demo-other/b.txt': 'b' },
  );
  const links = {
    'copy.txt': 'assets/a.txt',
    more: 'assets',
    'out.txt': '../demo-other/b.txt',
    outside: '../demo-other',
    'settings.txt': '.env',
    config: '.git/config',
    loop: '.',
    'gone.txt': 'nowhere',
  };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(cwd, 'demo', path));
  const { stderr } = runCli(cwd, ['pack', 'demo']);
  expect(namesIn(cwd)).toEqual(['demo/SKILL.md', 'demo/assets/a.txt', 'demo/copy.txt', 'demo/more/a.txt']);
  expect(stderr).toContain('Left out out.txt: a link to something outside the skill.');
  expect(stderr.match(/Left out/g)).toHaveLength(8);
});

test.each([
  ['a key of Claude Code', { 'SKILL.md': skillText({ fields: 'context: fork' }) }, 'Remove it'],
  ['a second SKILL.md', { 'inner/SKILL.md': skillText({ name: 'inner' }) }, 'second SKILL.md'],
  ['a private key in SKILL.md', { 'SKILL.md': skillText({ body: privateKey }) }, 'private key'],
  ['201 files', manyFiles('assets', 200), '201 files'],
  ['30 MB', { 'assets/big.bin': new Uint8Array(30_000_000) }, 'must stay under'],
])('refuses %s, whatever skillwright.json turns off', (_, files, advice) => {
  const config = { ignore: ['demo'], rules: { 'upload-rules': 'off', 'nested-skill': 'off' } };
  const cwd = withSkill(files, { 'skillwright.json': JSON.stringify(config) });
  expect(runCli(cwd, ['pack', 'demo'])).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
  expect(existsSync(join(cwd, 'demo.zip'))).toBe(false);
});

test('refuses a SKILL.md that is a link to outside', () => {
  const cwd = scratch({ 'demo/a.txt': 'a', 'real.md': skillText() });
  symlinkSync('../real.md', join(cwd, 'demo/SKILL.md'));
  expect(runCli(cwd, ['pack', 'demo'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('outside'),
  });
});

test('the limits count only what is packed, in pack and in check', () => {
  const cwd = withSkill({ ...manyFiles('assets', 199), ...manyFiles('evals', 5), '.env': '', id_rsa: '' });
  expect(runCli(cwd, ['check', '--agent', 'claude-ai']).status).toBe(0);
  writeFiles(cwd, { 'demo/evals/sample/SKILL.md': skillText(), 'demo/notes.txt': privateKey });
  expect(runCli(cwd, ['pack', 'demo']).status).toBe(0);
  expect(namesIn(cwd)).toHaveLength(200);
});

test('a zip in the skill never holds itself', () => {
  const folder = join(withSkill(), 'demo');
  runCli(folder, ['pack', '.']);
  expect(runCli(folder, ['pack', '.']).stderr).toContain('Left out demo.zip: an earlier pack.');
  expect(namesIn(folder)).toEqual(['demo/SKILL.md']);
});

test('replaces an earlier pack, another file only by force, and a file of the skill never', () => {
  const theirs = zipSync({ 'demo/SKILL.md': new Uint8Array(1) });
  const cwd = withSkill({}, { 'demo.zip': theirs });
  expect(runCli(cwd, ['pack', 'demo'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(join(cwd, 'demo.zip'))).toEqual(Buffer.from(theirs));
  expect(runCli(cwd, ['pack', 'demo', '--force']).status).toBe(0);
  expect(runCli(cwd, ['pack', 'demo/SKILL.md']).status).toBe(0);
  expect(runCli(cwd, ['pack', 'demo', '--force', '--out', 'demo/SKILL.md']).status).toBe(2);
  expect(runCli(cwd, ['pack', 'demo', '--out', 'new/folder/']).stdout).toBe('new/folder/demo.zip\n');
});

test.each([[[]], [['gone']], [['.']], [['demo/assets']], [['demo', 'demo']]])('cannot run on %j', (args) => {
  expect(runCli(withSkill({ 'assets/a.txt': '' }), ['pack', ...args])).toMatchObject({
    status: 2,
    stdout: '',
  });
});

const IN_GIT = { '.git/HEAD': '', '.gitignore': 'data/\nlib/\ncredentials.json\n*.log\n!keep.log' };
const saying = (body) => ({ 'SKILL.md': skillText({ body }) });
const pack = (cwd, ...options) => runCli(cwd, ['pack', 'demo', ...options]);
const packed = (cwd, ...options) => {
  expect(pack(cwd, ...options)).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('missing-file'),
  });
  return namesIn(cwd)
    .slice(1)
    .map((name) => name.replace('demo/', ''));
};

test('leaves out what Git ignores, through a link too, and lists what goes in', () => {
  const cwd = withSkill(
    { 'data/a.csv': '', 'a.log': '', 'keep.log': '', 'assets/.gitignore': 'b.txt', 'assets/b.txt': '' },
    IN_GIT,
  );
  symlinkSync('assets/b.txt', join(cwd, 'demo/c.txt'));
  const { stderr } = pack(cwd);
  expect(namesIn(cwd)).toEqual(['demo/SKILL.md', 'demo/keep.log']);
  expect(stderr).toContain('Left out data/: ignored by Git.');
  expect(stderr).toContain('Added SKILL.md\nAdded keep.log\n');
});

test('stops at a secret without repeating it, and says the ways on', () => {
  const cwd = withSkill({ 'scripts/go.sh': `#!/bin/sh\nTOKEN=${MADE_UP.github}\n` });
  const { status, stdout, stderr } = pack(cwd, '--force', '--include', 'scripts/go.sh');
  expect([status, stdout, existsSync(join(cwd, 'demo.zip'))]).toEqual([1, '', false]);
  expect(stderr).toMatch(
    /demo\/scripts\/go.sh:2:1 error secret\n.*GitHub.*\n.*--allow-secret scripts\/go.sh/,
  );
  expect(stderr).not.toContain(MADE_UP.github.slice(4, 12));
  expect(packed(cwd, '--allow-secret', 'demo/scripts/go.sh')).toEqual(['scripts/go.sh']);
  expect(packed(cwd, '--exclude', 'scripts')).toEqual([]);
});

test('no finding quotes a secret', () => {
  const cwd = withSkill({ 'SKILL.md': skillText({ fields: `${MADE_UP.github}: true` }) });
  expect(pack(cwd)).toMatchObject({ status: 1, stderr: expect.not.stringContaining(MADE_UP.github) });
});

test('packs a Keynote file and an example of settings', () => {
  const files = {
    '.env.example': 'KEY=',
    'assets/brand.key': zipSync({ 'Index/Document.iwa': new Uint8Array(1) }),
  };
  const cwd = withSkill({ ...saying('Copy `.env.example`. Use [the deck](assets/brand.key).'), ...files });
  expect(packed(cwd)).toEqual(Object.keys(files));
});

test.each([
  ['a link', saying('See [the rows](data/rows.csv).'), 'data/rows.csv'],
  ['a pattern', saying('Read `data/*.csv`.'), 'data/rows.csv'],
  ['its folder', saying('Read what is in `data/`.'), 'data/'],
  ['a link, though it may hold secrets', saying('Read [this](assets/token.json).'), 'assets/token.json'],
  ['a script', { 'go.py': 'open(HERE / "data" / "rows.csv")' }, 'data/rows.csv'],
  ['an import', { 'go.py': 'from lib.tables import load' }, 'lib/tables.py'],
])('stops when a file that is left out is named by %s', (_, files, path) => {
  const cwd = withSkill(
    { ...files, 'data/rows.csv': '', 'data/.env': '', 'lib/tables.py': '', 'assets/token.json': '' },
    IN_GIT,
  );
  const { status, stderr } = pack(cwd);
  expect([status, existsSync(join(cwd, 'demo.zip'))]).toEqual([1, false]);
  expect(stderr).toContain(`To pack it, add --include ${path}.`);
  expect(stderr).not.toContain('missing-file');
  const others = (names) => names.filter((name) => name !== 'go.py');
  expect(others(packed(cwd, '--include', path))).toEqual([path === 'data/' ? 'data/rows.csv' : path]);
  expect(others(packed(cwd, '--exclude', path))).toEqual([]);
});

test("does not stop for the author's own copy of a file that each user makes", () => {
  const body = 'Put your key in `.env`, save `credentials.json`, and add both to `.gitignore`.';
  const files = { '.env': '', 'credentials.json': '', '.gitignore': '', 'go.py': 'open("credentials.json")' };
  expect(packed(withSkill({ ...saying(body), ...files }, IN_GIT))).toEqual(['go.py']);
});

test('packs a development file that the skill links to, and asks nothing about a folder that is only kept', () => {
  const files = { 'assets/.gitignore': 'dist', 'evals/a.json': '{}', 'out/.gitkeep': '' };
  const cwd = withSkill({
    ...saying('Copy [this](assets/.gitignore). Write to [the folder](out/).'),
    ...files,
  });
  expect(packed(cwd)).toEqual(['assets/.gitignore']);
});

test('including an ignored file does not let a key in it through', () => {
  const cwd = withSkill({ 'data/login': 'PuTTY-User-Key-File-3: ssh-ed25519' }, IN_GIT);
  expect(pack(cwd, '--include', 'data/login')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('private key'),
  });
});

test('stops for a named link that leads out of the skill', () => {
  const cwd = withSkill(saying('Read [the terms](terms.md).'), { 'terms.md': 'Terms.' });
  symlinkSync('../terms.md', join(cwd, 'demo/terms.md'));
  expect(pack(cwd, '--include', 'terms.md')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('only as a plain file'),
  });
});

test("packs a plugin's manifest on no account, and takes no path that is not in the skill", () => {
  const cwd = withSkill({ '.claude-plugin/plugin.json': '{}' }, { 'other.txt': '' });
  expect(packed(cwd, '--include', '.claude-plugin/plugin.json')).toEqual([]);
  for (const path of ['typo.txt', 'other.txt', '.']) expect(pack(cwd, '--exclude', path).status).toBe(2);
});
