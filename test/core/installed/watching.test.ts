import { expect, test, vi } from 'vitest';
import { finish } from '../../../server/src/core/installed/cache';
import { sketch } from '../../../server/src/core/installed/takeInventory';
import { planWatches } from '../../../server/src/core/installed/watchPlan';
import { skillText } from '../../support/skills';
import { machine, skills } from './support';

const planOf = (disk) => finish(planWatches(disk.fs, disk.inventory()));

test('watches roots and link targets in full, and awaits what is missing by name', () => {
  const disk = machine({
    ...skills('~/.claude/skills/a', '/src/b', '.claude/skills/c'),
    '~/.claude/skills/b': { linkTo: '/src/b' },
  });
  const { watches } = planOf(disk);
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
  const plan = planOf(machine(skills('~/.claude/skills/a')));
  const paths = [
    '/home/me/.claude/history.jsonl',
    '/work/app/main.c',
    '/home/me/.claude/settings.json',
    '/home/me/.codex',
  ];
  expect(paths.map((path) => plan.matters(path, false))).toEqual([false, false, true, true]);
});

test('a sketch puts skills where the survey will, without reading one', () => {
  const disk = machine({
    ...skills('~/.agents/skills/a', '.claude/skills/b', 'skills/c'),
    '~/.claude/skills/a': { linkTo: '../../.agents/skills/a' },
    '~/.claude/skills/notes.md': '',
  });
  const surveyed = disk.inventory();
  const read = vi.spyOn(disk.cache, 'summaryOf');
  const placesOf = ({ skills: found }) => [...found.values()].map(({ real, places }) => [real, places[0]]);
  expect(placesOf(finish(sketch(disk.cache, surveyed.viewpoint)))).toEqual(placesOf(surveyed));
  expect(read).not.toHaveBeenCalled();
});

test('an edit has only that skill read again', () => {
  const disk = machine(skills('~/.claude/skills/a', '~/.claude/skills/b'));
  disk.inventory();
  const file = disk.at('~/.claude/skills/a/SKILL.md');
  disk.fs.files.set(file, skillText({ name: 'renamed' }));
  disk.cache.forget([file], []);
  const read = vi.spyOn(disk.fs, 'readBytes');
  expect(disk.skill('~/.claude/skills/a').summary.name).toBe('renamed');
  expect(new Set(read.mock.calls.flat())).toEqual(new Set([file]));
});

test('a dangling link comes alive when its target appears', () => {
  const disk = machine({ '~/.claude/skills/a': { linkTo: '../../.agents/skills/a' } });
  expect(disk.troubles()).toHaveLength(1);
  disk.fs.files.set(disk.at('~/.agents/skills/a/SKILL.md'), skillText({ name: 'a' }));
  disk.cache.forget([], [disk.at('~/.agents')]);
  expect(disk.status('~/.agents/skills/a', 'claude-code')).toBe('listed');
  expect(disk.troubles()).toEqual([]);
});
