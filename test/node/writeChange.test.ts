import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { edit } from '../../server/src/core/changes/change';
import { insertAt } from '../../server/src/core/text/edit';
import { TextFile } from '../../server/src/core/text/textFile';
import { writeChange } from '../../server/src/node/writeChange';
import { scratch } from '../support/disk';

const WRITES = ['open', 'writeFile', 'ftruncate', 'fsync', 'rename', 'mkdir', 'symlink', 'chmod', 'chown'];

/** Runs `action` while the calls that write fail as `fails` says, by their number. */
function onFailingDisk(fails, action) {
  let calls = 0;
  let isInsideCall = false;
  for (const name of WRITES.map((each) => `${each}Sync`)) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      if (isInsideCall) return real(...args);
      isInsideCall = true;
      try {
        if (!fails(++calls)) return real(...args);
        // A full disk takes part of a write first.
        if (name === 'writeFileSync') real(args[0], args[1].slice(0, 2), args[2]);
        throw new Error(`ENOSPC: ${name}`);
      } finally {
        isInsideCall = false;
      }
    });
  }
  syncBuiltinESMExports();
  try {
    return { undo: action(), calls };
  } catch (error) {
    return { error, calls };
  } finally {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  }
}

function snapshot(folder) {
  return fs
    .readdirSync(folder, { recursive: true })
    .sort((a, b) => a.localeCompare(b))
    .map((name) => {
      const stats = fs.lstatSync(join(folder, name));
      return stats.isFile()
        ? [name, stats.mode, stats.nlink, fs.readFileSync(join(folder, name), 'utf8')]
        : [name, stats.mode];
    });
}

/** Applies a change with every kind of step, on a disk whose calls fail as `fails` says. */
function attempt(fails) {
  const folder = scratch({ 'a/plain.md': 'one\n', 'a/hard.sh': 'two\r\n', 'a/real.md': 'три\n' });
  const at = (path) => join(folder, path).replaceAll('\\', '/');
  fs.linkSync(at('a/hard.sh'), at('twin.sh'));
  fs.symlinkSync('real.md', at('a/soft.md'));
  fs.chmodSync(at('a/real.md'), 0o640);
  const file = (path) => new TextFile(at(path), fs.readFileSync(at(path), 'utf8'));
  const change = [
    { kind: 'write', path: at('a/new/deep/file.md'), content: 'four\n' },
    edit(file('a/plain.md'), insertAt(0, 'more ')),
    { kind: 'recode', file: file('a/hard.sh'), stored: 'TWO\n' },
    edit(file('a/soft.md'), insertAt(0, 'ещё ')),
    { kind: 'make-executable', path: at('a/hard.sh') },
    { kind: 'move', from: at('a'), to: at('moved/b') },
    { kind: 'link', path: at('links/b'), target: at('moved/b/plain.md') },
  ];
  const before = snapshot(folder);
  const outcome = onFailingDisk(fails, () => writeChange(change));
  return { ...outcome, folder, before, after: snapshot(folder) };
}

test('whichever write fails, the change is whole or the disk is as it was', () => {
  const sound = attempt(() => false);
  expect(fs.readFileSync(join(sound.folder, 'twin.sh'), 'utf8')).toBe('TWO\n');
  expect(fs.readFileSync(join(sound.folder, 'moved/b/real.md'), 'utf8')).toBe('ещё три\n');
  let failures = 0;
  for (let failing = 1; failing <= sound.calls; failing++) {
    const { error, before, after } = attempt((call) => call === failing);
    // A draft that cannot take the file's owner or mode is no failure: the file is then written in place.
    expect(after, `call ${failing}: ${error?.message}`).toEqual(error ? before : sound.after);
    if (error) failures++;
  }
  expect(failures).toBe(sound.calls - 4);
});

test('a change that was made can be taken back', () => {
  const { undo, folder, before } = attempt(() => false);
  undo();
  expect(snapshot(folder)).toEqual(before);
});

test('a step that cannot be undone is reported', () => {
  const { calls } = attempt(() => false);
  expect(attempt((call) => call >= calls).error.message).toMatch(/symlink.*could not be undone: .*rename/);
});
