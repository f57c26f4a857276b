import { expect, test, vi } from 'vitest';
import { finish } from '../../../server/src/core/files/files';
import { sketch } from '../../../server/src/core/installed/takeInventory';
import { skillText } from '../../support/skills';
import { machine, skills } from './support';
import { Tracked } from '../../../server/src/core/files/tracked';
import { planWatches } from '../../../server/src/core/files/watchPlan';

function tracked(disk) {
  const inventory = new Tracked();
  disk.cache.fs.track(inventory, disk.inventory);
  return inventory;
}

test('watches roots and link targets in full, and awaits what is missing by name', () => {
  const disk = machine({
    ...skills('~/.claude/skills/a', '/src/b', '.claude/skills/c'),
    '~/.claude/skills/b': { linkTo: '/src/b' },
  });
  tracked(disk);
  const watches = planWatches(disk.cache.fs.reads, ['/work/app'], '/home/me').map(({ folder, names }) => ({
    folder,
    names,
  }));
  expect(watches.filter(({ names }) => !names)).toEqual([
    { folder: '/home/me/.claude/skills' },
    { folder: '/src/b' },
  ]);
  expect(watches).toContainEqual({
    folder: '/home/me',
    names: expect.arrayContaining(['.agents', '.codex']),
  });
  expect(watches).toContainEqual({
    folder: '/home/me/.claude',
    names: expect.arrayContaining(['settings.json']),
  });
});

test("an agent's other files and the project's code do not matter", () => {
  const matters = (path) => {
    const disk = machine({ ...skills('~/.claude/skills/a'), 'README.md': '' });
    const inventory = tracked(disk);
    disk.fs.files.set(path, '');
    disk.cache.fs.invalidate([{ path, isEdit: false }]);
    return inventory.isStale;
  };
  const paths = [
    '/home/me/.claude/history.jsonl',
    '/work/app/main.c',
    '/home/me/.claude/settings.json',
    '/home/me/.codex',
  ];
  expect(paths.map(matters)).toEqual([false, false, true, true]);
});

test.each([
  '~/.claude/commands/go.md',
  '~/.claude/skills/a/.claude-plugin/plugin.json',
  '/work/.cursor-plugin/plugin.json',
  '~/.copilot/config.json',
  '~/.gemini/extensions/extension-enablement.json',
  '/work/opencode.json',
])('a new %s is noticed', (path) => {
  const disk = machine({
    ...skills('~/.claude/skills/a', '.agents/skills/b'),
    '~/.gemini/extensions/x/gemini-extension.json': '{ "name": "x", "version": "1" }',
  });
  const inventory = tracked(disk);
  disk.fs.files.set(disk.at(path), '{}');
  disk.cache.fs.invalidate([{ path: disk.at(path), isEdit: false }]);
  expect(inventory.isStale).toBe(true);
});

test('a sketch puts skills where the inventory will, without reading one', () => {
  const disk = machine({
    ...skills('~/.agents/skills/a', '.claude/skills/b', 'skills/c'),
    '~/.claude/skills/a': { linkTo: '../../.agents/skills/a' },
    '~/.claude/skills/notes.md': '',
  });
  const whole = disk.inventory();
  const read = vi.spyOn(disk.cache, 'summaryOf');
  const placesOf = ({ skills: found }) => [...found.values()].map(({ real, paths }) => [real, paths[0]]);
  expect(placesOf(finish(sketch(disk.cache, whole.viewpoint)))).toEqual(placesOf(whole));
  expect(read).not.toHaveBeenCalled();
});

test('an edit has only that skill read again', () => {
  const disk = machine(skills('~/.claude/skills/a', '~/.claude/skills/b'));
  disk.inventory();
  const file = disk.at('~/.claude/skills/a/SKILL.md');
  disk.fs.files.set(file, skillText({ name: 'renamed' }));
  disk.cache.fs.invalidate([{ path: file, isEdit: true }]);
  const read = vi.spyOn(disk.fs, 'readBytes');
  expect(disk.skill('~/.claude/skills/a').summary.name).toBe('renamed');
  expect(new Set(read.mock.calls.flat())).toEqual(new Set([file]));
});

test('a dangling link comes alive when its target appears', () => {
  const disk = machine({ '~/.claude/skills/a': { linkTo: '../../.agents/skills/a' } });
  expect(disk.troubles()).toHaveLength(1);
  disk.fs.files.set(disk.at('~/.agents/skills/a/SKILL.md'), skillText({ name: 'a' }));
  disk.cache.fs.invalidate([{ path: disk.at('~/.agents'), isEdit: false }]);
  expect(disk.status('~/.agents/skills/a', 'claude-code')).toBe('listed');
  expect(disk.troubles()).toEqual([]);
});
