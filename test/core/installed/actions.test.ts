import { describe, expect, test } from 'vitest';
import { removalChoices } from '../../../server/src/core/installed/removal';
import {
  contentsOfCopy,
  copySkill,
  destinationsFor,
  linkSkill,
} from '../../../server/src/core/installed/share';
import { findSecrets } from '../../../server/src/node/findSecrets';
import { savedSkillAt } from '../../../server/src/core/skill/loadedFolder';
import { MADE_UP } from '../../support/madeUpSecrets';
import { json, machine, skills } from './support';

const A = '.claude/skills/a';
const destination = (disk, place, path = A) =>
  destinationsFor(disk.fs, ...disk.find(path)).find((each) => each.place === place);
const contents = (disk, choices = {}) =>
  contentsOfCopy(
    disk.fs,
    disk.inventory().viewpoint.machine,
    savedSkillAt(disk.fs, disk.at(A)),
    choices,
    findSecrets,
  );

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

  test('a copy keeps run bits and leaves secrets behind', async () => {
    const disk = machine({
      ...skills(A),
      [`${A}/go.sh`]: 'ls',
      [`${A}/.env`]: 'KEY=1',
      '.git/HEAD': '',
      '.gitignore': '.claude/\ndata/',
      [`${A}/data/rows.csv`]: '1',
    });
    disk.fs.executable.add(disk.at(`${A}/go.sh`));
    const taken = await contents(disk);
    disk.fs.apply(copySkill(disk.fs, taken, '/to/a'));
    expect(
      disk.fs
        .list('/to/a')
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['SKILL.md', 'go.sh']);
    expect(disk.fs.stat('/to/a/go.sh').isExecutable).toBe(true);
    expect(taken.leftOut).toMatchObject([{ path: '.env' }, { path: 'data/' }]);
  });

  test('a copy stops at a secret until that is allowed', async () => {
    const disk = machine({ ...skills(A), [`${A}/go.sh`]: `gh --token ${MADE_UP.github}` });
    const stopped = await contents(disk);
    expect(() => copySkill(disk.fs, stopped, '/to/a')).toThrow('Line 1 of go.sh seems to hold a secret');
    expect(copySkill(disk.fs, await contents(disk, { allowSecrets: ['go.sh'] }), '/to/a')).toHaveLength(2);
  });

  test("no link leads into one version of a plugin, but one may into a local marketplace's", () => {
    const [cached, local] = ['~/.claude/plugins/cache/m/p/1.0.0/skills/a', '/market/q/skills/b'];
    const disk = machine({
      ...skills(cached, local),
      '~/.claude/plugins/installed_plugins.json': json({
        plugins: {
          'p@m': [{ installPath: '/home/me/.claude/plugins/cache/m/p/1.0.0' }],
          'q@local': [{ installPath: '/home/me/.claude/plugins/cache/local/q/1' }],
        },
      }),
      '~/.claude/plugins/known_marketplaces.json': json({
        local: { source: { source: 'directory', path: '/market' } },
      }),
      '/market/.claude-plugin/marketplace.json': json({ plugins: [{ name: 'q', source: './q' }] }),
    });
    const link = (path) => linkSkill(disk.fs, disk.skill(path), destination(disk, '~/.agents/skills', path));
    expect(() => link(cached)).toThrow('one version of a plugin');
    expect(link(local)).toMatchObject([{ target: local }]);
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
  ])('never overwrites %s', async (_, files) => {
    const disk = machine({ ...skills(A), ...files }, { ignoresCase: true });
    const taken = destination(disk, '.codex/skills');
    expect(taken.isTaken).toBe(true);
    const copied = await contents(disk);
    expect(() => copySkill(disk.fs, copied, taken.folder)).toThrow('already exists');
    expect(() => linkSkill(disk.fs, disk.skill(A), taken)).toThrow('already exists');
  });
});

describe('removal', () => {
  const removal = (disk, path) => removalChoices(disk.fs, ...disk.find(path));

  test('tells links from the real folder, and a linked parent is no link', () => {
    const disk = machine({
      ...skills(A, `${A}/inner`),
      '~/.agents/skills/a': { linkTo: '/work/app/.claude/skills/a' },
      '.agents/skills': { linkTo: '../.claude/skills' },
    });
    expect(removal(disk, A)).toMatchObject([
      { kind: 'link', path: '/home/me/.agents/skills/a', place: '~/.agents/skills/a', dependents: [] },
      {
        kind: 'folder',
        path: disk.at(A),
        place: A,
        dependents: [{ place: '~/.agents/skills/a' }],
        skillsInside: 1,
      },
    ]);
    expect(removal(disk, A)[1].spellings).toContain(disk.at('.agents/skills/a'));
  });

  test('knows every link that passes through another, or leads to a skill inside', () => {
    const disk = machine({
      ...skills(A, `${A}/inner`),
      '~/.agents/skills/a': { linkTo: '/work/app/.claude/skills/a' },
      '~/shortcut': { linkTo: '.agents/skills' },
      '~/.claude/skills/a': { linkTo: '../../shortcut/a' },
      '~/.codex/skills/inner': { linkTo: '/home/me/.agents/skills/a/inner' },
    });
    const through = ['~/.claude/skills/a', '~/.codex/skills/inner'];
    expect(
      removal(disk, A).map(({ place, dependents }) => [place, dependents.map((each) => each.place)]),
    ).toEqual([
      ['~/.claude/skills/a', []],
      ['~/.agents/skills/a', through],
      [A, [...through, '~/.agents/skills/a']],
    ]);
  });

  test.each([
    '~/.claude/skills',
    '.agents/skills',
    '.claude',
    'pkg/.agents/skills',
    'plugin/skills',
    '/extra',
  ])('of a stray SKILL.md in %s takes only that file', (root) => {
    const disk = machine(skills(root, `${root}/other`), { extraFolders: ['/extra'] });
    expect(removal(disk, root)).toMatchObject([
      { kind: 'stray-file', path: disk.at(`${root}/SKILL.md`), dependents: [] },
    ]);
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
    const disk = machine(skills('tools', 'tools/codex/skills/.system/a'), {
      env: { CODEX_HOME: '/work/app/tools/codex' },
    });
    expect(() => removal(disk, 'tools')).toThrow('not removed from here');
  });

  test('of a skill that is the workspace takes only its links', () => {
    expect(() => removal(machine(skills('/work/app')), '.')).toThrow('not removed from here');
    const disk = machine({ ...skills('/work/app'), '~/.claude/skills/app': { linkTo: '/work/app' } });
    expect(removal(disk, '.')).toMatchObject([{ kind: 'link', place: '~/.claude/skills/app' }]);
  });
});
