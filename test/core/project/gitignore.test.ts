import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gitIgnoresIn } from '../../../server/src/core/files/gitignore';
import { diskFileSystem } from '../../../server/src/node/diskFileSystem';
import { scratch, writeFiles } from '../../support/disk';
import { MemoryFileSystem } from '../../support/memoryFileSystem';

const machine = { home: '/home/me', env: {}, platform: 'linux' };
const ignoredAmong = (files, paths) =>
  paths.filter(gitIgnoresIn(new MemoryFileSystem(files), machine, '/repo/.claude/skills/a', 'SKILL.md'));

test.skipIf(spawnSync('git', ['--version']).status !== 0)(
  'agrees with Git on nested files, negation and odd names',
  () => {
    const top = scratch();
    const git = (args, input) =>
      spawnSync('git', args, {
        cwd: top,
        input,
        encoding: 'utf8',
        env: { PATH: process.env.PATH, HOME: top },
      }).stdout;
    git(['init', '-q']);
    const skill = '[a] (技能)+*/s';
    const paths = ['', 'data/', 'data/deep/', 'lib/', 'lib/data/'].flatMap((folder) =>
      ['x.log', 'y.txt', '#z'].map((name) => folder + name),
    );
    writeFiles(`${top}/${skill}`, Object.fromEntries(paths.map((path) => [path, ''])));
    const pattern = fc.constantFrom(
      'data',
      'data/',
      'data/ ',
      '/data',
      'data/*',
      'data/**',
      '**/deep',
      'deep/',
      '*.log',
      '/x.log',
      'lib/data',
      'lib/**/y.txt',
      '?.txt',
      '[xy].*',
      '\\#z',
      '#z',
      '',
    );
    const file = fc.array(
      fc.tuple(fc.constantFrom('', '', '!'), pattern).map((parts) => parts.join('')),
      { maxLength: 3 },
    );
    const places = [
      '.git/info/exclude',
      '.gitignore',
      ...['', 'data/', 'lib/'].map((folder) => `${skill}/${folder}.gitignore`),
    ];
    fc.assert(
      fc.property(fc.tuple(...places.map(() => file)), (files) => {
        writeFiles(top, Object.fromEntries(places.map((place, index) => [place, files[index].join('\n')])));
        const byGit = git(
          ['check-ignore', '-z', '--stdin'],
          paths.map((path) => `${skill}/${path}`).join('\0'),
        ).split('\0');
        const isIgnored = gitIgnoresIn(
          diskFileSystem,
          { ...machine, home: top },
          `${top}/${skill}`,
          'SKILL.md',
        );
        expect(paths.filter(isIgnored)).toEqual(paths.filter((path) => byGit.includes(`${skill}/${path}`)));
      }),
      { seed: 12, numRuns: 200 },
    );
  },
);

test.each(['.claude/', '.claude/**', '.claude/skills/*', '*', '/*\n!/src', '*.md'])(
  'a skill that %j ignores as a whole is still held to the other rules',
  (rule) => {
    const files = { '/repo/.git/HEAD': '', '/repo/.gitignore': `${rule}\ndata/\n*.log` };
    expect(ignoredAmong(files, ['SKILL.md', 'scripts/', 'scripts/a.py', 'data/', 'scripts/a.log'])).toEqual([
      'data/',
      'scripts/a.log',
    ]);
  },
);

test.each([
  [
    'a worktree',
    {
      '/repo/.git': 'gitdir: ../main/.git/worktrees/w',
      '/main/.git/worktrees/w/commondir': '../..\n',
      '/main/.git/info/exclude': 'a.log',
    },
  ],
  ["the user's own file", { '/repo/.git/HEAD': '', '/home/me/.config/git/ignore': 'a.log' }],
  [
    'core.excludesFile',
    {
      '/repo/.git/HEAD': '',
      '/home/me/.gitconfig': '[core]\n\texcludesfile = ~/my ignores ; mine',
      '/home/me/my ignores': 'a.log',
    },
  ],
  ['core.ignoreCase', { '/repo/.git/config': '[core]\n\tignorecase = true', '/repo/.gitignore': 'A.LOG' }],
  ['no repository', { '/repo/.claude/skills/a/.gitignore': 'a.log', '/repo/.gitignore': 'b.log' }],
])('reads the rules with %s', (_, files) => {
  expect(ignoredAmong(files, ['a.log', 'b.log'])).toEqual(['a.log']);
});
