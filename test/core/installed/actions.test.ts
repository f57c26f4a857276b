import { describe, expect, test } from 'vitest';
import { removalOf } from '../../../server/src/core/workspace/installed/removal';
import { copySkill, destinationsFor, linkSkill } from '../../../server/src/core/workspace/installed/share';
import { json, machine, skills } from './support';

const A = '.claude/skills/a';
const destination = (disk, place, path = A) =>
  destinationsFor(disk.fs, ...disk.find(path)).find((each) => each.place === place);

describe('sharing', () => {
  test('offers no folder that leads to the skill already', () => {
    const disk = machine({ ...skills(A), '.agents/skills': { linkTo: '../.claude/skills' } });
    expect([destination(disk, '.claude/skills'), destination(disk, '.agents/skills')]).toEqual([
      undefined,
      undefined,
    ]);
    expect(destination(disk, '~/.codex/skills')).toMatchObject({
      scope: 'personal',
      readers: 'Codex and Cursor',
      isTaken: false,
    });
  });

  test('a copy keeps run bits and leaves secrets behind', () => {
    const disk = machine({ ...skills(A), [`${A}/go.sh`]: 'ls', [`${A}/.env`]: 'KEY=1' });
    disk.fs.executable.add(disk.at(`${A}/go.sh`));
    const { change, leftOut } = copySkill(disk.fs, disk.skill(A), '/to/a');
    disk.fs.apply(change);
    expect(
      disk.fs
        .list('/to/a')
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['SKILL.md', 'go.sh']);
    expect(disk.fs.stat('/to/a/go.sh').isExecutable).toBe(true);
    expect(leftOut).toMatchObject([{ path: '.env' }]);
  });

  test.each([
    ['.agents/skills', '../../.claude/skills/a'],
    ['~/.agents/skills', '/work/app/.claude/skills/a'],
  ])('a link from %s is %s', (place, target) => {
    const disk = machine(skills(A));
    expect(linkSkill(disk.fs, disk.skill(A), destination(disk, place))).toEqual([
      { kind: 'link', path: disk.at(`${place}/a`), target },
    ]);
  });

  test.each([
    ['a skill', skills('.codex/skills/a')],
    ['a file', { '.codex/skills/a': 'text' }],
    ['a dangling link', { '.codex/skills/a': { linkTo: '/nowhere' } }],
    ['a folder in another case', { '.codex/skills/A/notes.md': '' }],
  ])('never overwrites %s', (_, files) => {
    const disk = machine({ ...skills(A), ...files }, { ignoresCase: true });
    const taken = destination(disk, '.codex/skills');
    expect(taken.isTaken).toBe(true);
    expect(() => copySkill(disk.fs, disk.skill(A), taken.folder)).toThrow('already exists');
    expect(() => linkSkill(disk.fs, disk.skill(A), taken)).toThrow('already exists');
  });
});

describe('removal', () => {
  const removal = (disk, path) => removalOf(disk.fs, ...disk.find(path));

  test('tells links from the real folder, and a linked parent is no link', () => {
    const disk = machine({
      ...skills(A, `${A}/inner`),
      '~/.agents/skills/a': { linkTo: '/work/app/.claude/skills/a' },
      '.agents/skills': { linkTo: '../.claude/skills' },
    });
    expect(removal(disk, A)).toEqual({
      folder: { path: disk.at(A), place: A },
      links: [{ path: '/home/me/.agents/skills/a', place: '~/.agents/skills/a' }],
      skillsInside: 1,
    });
  });

  test.each(['~/.codex/plugins/cache/m/p/1/skills/a', '~/.codex/skills/.system/a', '/etc/codex/skills/a'])(
    'is refused for %s',
    (path) => {
      const disk = machine({
        ...skills(path),
        '~/.codex/config.toml': `[plugins.${json('p@m')}]\nenabled = true`,
      });
      expect(() => removal(disk, path)).toThrow('Remove it where it was installed');
    },
  );

  test('is refused for a folder that holds a managed skill', () => {
    const disk = machine(skills('~/.codex/skills', '~/.codex/skills/.system/a'));
    expect(() => removal(disk, '~/.codex/skills')).toThrow('not removed from here');
  });

  test('of a skill that is the workspace takes only its links', () => {
    expect(() => removal(machine(skills('/work/app')), '.')).toThrow('not removed from here');
    const disk = machine({ ...skills('/work/app'), '~/.claude/skills/app': { linkTo: '/work/app' } });
    expect(removal(disk, '.')).toMatchObject({
      folder: undefined,
      links: [{ place: '~/.claude/skills/app' }],
    });
  });
});
