import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, linkSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, runCli, scratch, writeFiles } from '../support/disk';
import { skillText } from '../support/skills';

const LIMIT = 4096;
const BROKEN = skillText({ fields: 'description: Use when: asked.' });
const ofSize = (text, size) => text.padEnd(size, 'Sort them.\n');

/** No file may grow past LIMIT, which a program meets as it does a full disk: a short write, then an error. */
function runLimited(cwd, args) {
  return spawnSync(
    'bash',
    ['-c', `ulimit -f ${LIMIT / 1024}; exec "$@"`, '-', process.execPath, CLI, ...args],
    {
      cwd,
      encoding: 'utf8',
      env: { PATH: process.env.PATH, HOME: join(cwd, 'no-home') },
    },
  );
}

describe.skipIf(process.platform === 'win32')('with no room to write', () => {
  test.each([
    [3 * LIMIT, false],
    [3 * LIMIT, true],
    [LIMIT - 1, false],
    [LIMIT - 1, true],
  ])('--fix exits 2 and leaves a file of %i bytes whole (hard link: %s)', (size, isLinked) => {
    const cwd = scratch({ 'demo/SKILL.md': ofSize(BROKEN, size) });
    if (isLinked) linkSync(join(cwd, 'demo/SKILL.md'), join(cwd, 'twin.md'));
    const { status, stderr } = runLimited(cwd, ['check', '--fix']);
    expect(stderr).toMatch(/^Could not fix demo: .*EFBIG.*\nFixed 0 findings/);
    expect(status).toBe(2);
    expect(readFileSync(join(cwd, 'demo/SKILL.md'), 'utf8')).toBe(ofSize(BROKEN, size));
    expect(readdirSync(join(cwd, 'demo'))).toEqual(['SKILL.md']);
  });

  test('a file that would fit only once fixed is not changed, as it could not be changed back', () => {
    const main = ofSize(`\uFEFF${skillText({ body: 'Run `bash scripts/a.sh`.' })}`, LIMIT);
    const cwd = scratch({ 'demo/SKILL.md': main, 'demo/scripts/a.sh': 'ls\r\n'.repeat(LIMIT) });
    expect(runLimited(cwd, ['check', '--fix']).status).toBe(2);
    expect(readFileSync(join(cwd, 'demo/SKILL.md'), 'utf8')).toBe(main);
  });

  test('pack exits 2, and leaves the earlier zip or none', () => {
    const cwd = scratch({ 'demo/SKILL.md': skillText() });
    runCli(cwd, ['pack', 'demo']);
    const earlier = readFileSync(join(cwd, 'demo.zip'));
    writeFiles(cwd, { 'demo/assets/noise.png': randomBytes(3 * LIMIT) });
    for (const out of ['demo.zip', 'new/other.zip'])
      expect(runLimited(cwd, ['pack', 'demo', '--out', out])).toMatchObject({ status: 2, stdout: '' });
    expect(readFileSync(join(cwd, 'demo.zip'))).toEqual(earlier);
    expect(readdirSync(cwd)).toEqual(['demo', 'demo.zip']);
  });
});

test('--fix keeps hard links joined, also between two skills', () => {
  const cwd = scratch({ 'a/demo/SKILL.md': BROKEN, 'b/demo/notes.txt': '' });
  linkSync(join(cwd, 'a/demo/SKILL.md'), join(cwd, 'b/demo/SKILL.md'));
  expect(runCli(cwd, ['check', '--fix']).status).toBe(0);
  expect(statSync(join(cwd, 'a/demo/SKILL.md')).nlink).toBe(2);
  expect(readFileSync(join(cwd, 'b/demo/SKILL.md'), 'utf8')).toContain('"Use when: asked."');
  expect(readdirSync(join(cwd, 'a/demo'))).toEqual(['SKILL.md']);
});

test.runIf(process.getuid?.() === 0)('--fix keeps the owner', () => {
  const cwd = scratch({ 'demo/SKILL.md': BROKEN });
  chownSync(join(cwd, 'demo/SKILL.md'), 1234, 4321);
  expect(runCli(cwd, ['check', '--fix']).stderr).toContain('Fixed 1 finding');
  expect(statSync(join(cwd, 'demo/SKILL.md'))).toMatchObject({ uid: 1234, gid: 4321 });
});
