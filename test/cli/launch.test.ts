import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/disk';
import { skillText } from '../support/skills';

test('a check gives the same before its compiled code is stored, after, and when that is spoilt', () => {
  const folder = scratch({ 'demo/SKILL.md': skillText({ fields: 'effort: huge' }) });
  const dist = join(folder, 'dist');
  cpSync('dist', dist, { recursive: true, filter: (path) => !path.endsWith('.cache') });
  const check = () =>
    spawnSync(process.execPath, ['dist/cli.js', 'check'], { cwd: folder, encoding: 'utf8' }).stdout;
  const stored = () => readdirSync(dist).filter((name) => name.endsWith('.cache'));

  const first = check();
  expect(first).toContain('field-value');
  expect(stored()).toHaveLength(1);
  expect(check()).toBe(first);
  writeFileSync(join(dist, stored()[0]), 'spoilt');
  expect(check()).toBe(first);
  expect(stored()).toHaveLength(1);
});
