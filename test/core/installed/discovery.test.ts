import { describe, expect, test } from 'vitest';
import { skillText } from '../../support/skills';
import { json, machine, skills } from './support';

const MODELLED = ['claude-code', 'codex', 'gemini-cli', 'copilot-cli', 'vscode', 'cursor', 'opencode'];
const listers = (disk, path) => MODELLED.filter((agent) => disk.status(path, agent) === 'listed').join(' ');

test.each([
  ['.claude/skills/a', 'claude-code copilot-cli vscode cursor opencode'],
  ['.agents/skills/a', 'codex gemini-cli copilot-cli vscode cursor opencode'],
  ['.github/skills/a', 'copilot-cli vscode'],
  ['.codex/skills/a', 'codex cursor'],
  ['.gemini/skills/a', 'gemini-cli'],
  ['.cursor/skills/a', 'cursor'],
  ['.opencode/skill/a', 'opencode'],
  ['~/.claude/skills/a', 'claude-code vscode cursor opencode'],
  ['~/.agents/skills/a', 'codex gemini-cli copilot-cli vscode cursor opencode'],
  ['~/.copilot/skills/a', 'copilot-cli vscode'],
  ['~/.config/opencode/skills/a', 'opencode'],
  ['~/.config/agents/skills/a', ''],
  ['/etc/codex/skills/a', 'codex'],
  ['/etc/claude-code/.claude/skills/a', 'claude-code'],
  ['.claude/skills/category/a', 'copilot-cli cursor opencode'],
  ['.agents/skills/1/2/3/4/5/a', 'codex copilot-cli cursor opencode'],
  ['.agents/skills/1/2/3/4/5/6/a', 'copilot-cli cursor opencode'],
  ['.agents/skills/node_modules/a', 'codex copilot-cli opencode'],
  ['.agents/skills/.hidden/a', 'opencode'],
  ['~/.claude/skills/synced', 'vscode cursor opencode'],
])('%s is listed by: %s', (path, agents) => expect(listers(machine(skills(path)), path)).toBe(agents));

test.each([
  ['trae', '~/.trae-cn/skills/a'],
  ['windsurf', '~/.codeium/windsurf/skills/a'],
  ['kiro', '.kiro/skills/a'],
  ['goose', '~/.config/goose/skills/a'],
  ['cline', '.clinerules/skills/a'],
  ['amp', '~/.config/amp/skills/a'],
  ['openclaw', '~/.openclaw/skills/a'],
  ['deepagents', '~/.deepagents/agent/skills/a'],
])('%s has its folder listed, with no claim that the skill loads', (agent, path) =>
  expect(machine(skills(path)).row(path).agents).toEqual({ [agent]: 'unknown' }),
);

test('an agent that passes over a category folder decides nothing, and says why', () => {
  const disk = machine(skills('~/.claude/skills/writing/a'));
  const { decisions, overlooked } = disk.skill('~/.claude/skills/writing/a');
  expect(decisions.has('claude-code')).toBe(false);
  expect(overlooked.get('claude-code')).toBe('Claude Code does not look for skills in a category folder.');
  expect(disk.row('~/.claude/skills/writing/a').state.text).toBe('not seen by Claude Code and VS Code');
});

test('a skill inside a skill loads only where that was seen', () => {
  const disk = machine(skills('.agents/skills/a', '.agents/skills/a/b'));
  expect(listers(disk, '.agents/skills/a/b')).toBe('codex cursor opencode');
});

test('a git-ignored skill still loads', () => {
  const disk = machine({ '.git/HEAD': '', '.gitignore': '.claude\n', ...skills('.claude/skills/a') });
  expect(disk.status('.claude/skills/a', 'claude-code')).toBe('listed');
});

describe('project folders', () => {
  const files = skills('/work/.agents/skills/up', '/.agents/skills/beyond');

  test('parents count up to the git root, for the agents that look there', () => {
    const disk = machine({ ...files, '/work/.git': 'gitdir: elsewhere' });
    expect(disk.paths()).toEqual(['/work/.agents/skills/up']);
    expect(listers(disk, '/work/.agents/skills/up')).toBe('codex copilot-cli opencode');
    expect(disk.status('/work/.agents/skills/up', 'cursor')).toBe('unknown');
  });

  test('without a git root, some go on to the top', () =>
    expect(listers(machine(files), '/.agents/skills/beyond')).toBe('copilot-cli opencode'));

  test('a root below the working folder waits until work reaches it', () => {
    const disk = machine(skills('web/.claude/skills/a'));
    expect(disk.status('web/.claude/skills/a', 'claude-code')).toBe('unlisted');
    expect(disk.status('web/.claude/skills/a', 'copilot-cli')).toBeUndefined();
  });

  test('the folders of a multi-root workspace do not shadow each other', () => {
    const paths = ['/one/.claude/skills/a', '/two/.claude/skills/a'];
    const disk = machine(skills(...paths), { projects: ['/one', '/two'] });
    expect(paths.map((path) => disk.status(path, 'claude-code'))).toEqual(['listed', 'listed']);
  });

  test('with no folder open, or the home as the folder, a personal skill is personal', () => {
    for (const projects of [[], ['/home/me']])
      expect(machine(skills('~/.claude/skills/a'), { projects }).row('~/.claude/skills/a')).toMatchObject({
        scope: 'personal',
        state: { kind: 'listed' },
      });
  });

  test('skills being written, and those in extra folders, are shown as not installed', () => {
    const disk = machine(skills('skills/a', '~/library/b'), { extraFolders: ['~/library', '~/gone'] });
    expect(disk.row('skills/a')).toMatchObject({ scope: 'workspace', state: { text: 'not installed' } });
    expect(disk.row('~/library/b')).toMatchObject({ scope: 'extra', state: { text: 'not installed' } });
    expect(disk.troubles()).toEqual(['/home/me/gone does not exist']);
  });
});

describe('variables', () => {
  test.each([
    ['CLAUDE_CONFIG_DIR', 'claude-code', '/moved/skills/a', '~/.claude/skills/b'],
    ['CODEX_HOME', 'codex', '/moved/skills/a', '~/.codex/skills/b'],
    ['GEMINI_CLI_HOME', 'gemini-cli', '/moved/.agents/skills/a', '~/.agents/skills/b'],
    ['COPILOT_HOME', 'copilot-cli', '/moved/skills/a', '~/.agents/skills/b'],
    ['XDG_CONFIG_HOME', 'opencode', '/moved/opencode/skills/a', '~/.config/opencode/skills/b'],
  ])('%s moves %s', (variable, agent, moved, left) => {
    const disk = machine(skills(moved, left), { env: { [variable]: '/moved' } });
    expect(disk.status(moved, agent)).toBe('listed');
    expect(disk.skill(left)?.decisions.get(agent)).toBeUndefined();
    expect(machine(skills(left), { env: { [variable]: '' } }).status(left, agent)).toBe('listed');
  });

  test('COPILOT_SKILLS_DIRS adds roots', () => {
    const disk = machine(skills('/x/a', '~/y/b'), { env: { COPILOT_SKILLS_DIRS: '/x, ~/y,' } });
    expect([listers(disk, '/x/a'), listers(disk, '~/y/b')]).toEqual(['copilot-cli', 'copilot-cli']);
  });

  test.each([
    [{ OPENCODE_DISABLE_CLAUDE_CODE: '1' }, [undefined, 'listed', 'listed']],
    [{ OPENCODE_DISABLE_EXTERNAL_SKILLS: 'true' }, [undefined, undefined, 'listed']],
    [{ OPENCODE_DISABLE_EXTERNAL_SKILLS: 'false' }, ['listed', 'listed', 'listed']],
  ])('OpenCode with %o', (env, statuses) => {
    const paths = ['~/.claude/skills/a', '.agents/skills/b', '.opencode/skills/c'];
    const disk = machine(skills(...paths), { env });
    expect(paths.map((path) => disk.status(path, 'opencode'))).toEqual(statuses);
  });
});

describe('links', () => {
  test('a skill that the installer linked to several agents is one skill', () => {
    const link = { linkTo: '../../.agents/skills/a' };
    const disk = machine({
      ...skills('~/.agents/skills/a'),
      '~/.claude/skills/a': link,
      '~/.kiro/skills/a': link,
    });
    expect(disk.paths()).toEqual(['/home/me/.agents/skills/a']);
    expect(listers(disk, '~/.agents/skills/a')).toBe(MODELLED.join(' '));
    expect(disk.row('~/.agents/skills/a')).toMatchObject({ place: '~/.agents/skills/a', copies: undefined });
  });

  test('a whole root may be a link', () => {
    const disk = machine({
      ...skills('.agents/skills/a'),
      '.claude/skills': { linkTo: '../.agents/skills' },
    });
    expect(disk.paths()).toHaveLength(1);
    expect(listers(disk, '.agents/skills/a')).toBe(MODELLED.join(' '));
  });

  test('Codex does not load a SKILL.md that is a link', () => {
    const disk = machine({
      '/a.md': skillText({ name: 'a' }),
      '.agents/skills/a/SKILL.md': { linkTo: '/a.md' },
    });
    expect(disk.status('.agents/skills/a', 'codex')).toBe('rejected');
    expect(disk.status('.agents/skills/a', 'gemini-cli')).toBe('listed');
  });

  test('dangling links, loops and locked folders are reported or passed, and the rest lists', () => {
    const disk = machine({
      ...skills('~/.claude/skills/a', '~/.codex/skills/locked'),
      '~/.claude/skills/gone': { linkTo: '/nowhere' },
      '~/.claude/skills/loop': { linkTo: '.' },
      '~/.gemini/skills': { linkTo: '/nowhere' },
    });
    disk.fs.locked.add('/home/me/.codex/skills');
    expect(disk.paths()).toEqual(['/home/me/.claude/skills/a']);
    expect(disk.troubles()).toEqual([
      '/home/me/.claude/skills/gone is a link that leads nowhere',
      '/home/me/.codex/skills cannot be read as a folder',
      '/home/me/.gemini/skills is a link that leads nowhere',
    ]);
  });
});

test('Windows: drive letters, backslashes in settings and variables, and any case', () => {
  const disk = machine(
    {
      ...skills('~/.claude/skills/a', '.claude/skills/a', 'D:/codex/skills/b', '~/cache/技能/skills/c'),
      '.git/HEAD': '',
      '~/.claude/settings.json': json({ enabledPlugins: { 'p@m': true } }),
      '~/.claude/plugins/installed_plugins.json': json({
        plugins: { 'p@m': [{ installPath: 'c:\\Users\\Jo Li\\cache\\技能' }] },
      }),
      'D:/codex/config.toml': "[[skills.config]]\npath = 'd:\\Codex\\skills\\b\\SKILL.md'\nenabled = false\n",
    },
    {
      home: 'C:/Users/Jo Li',
      projects: ['D:/app'],
      env: { CODEX_HOME: 'd:\\codex\\' },
      platform: 'win32',
      ignoresCase: true,
    },
  );
  expect(disk.reason('.claude/skills/a', 'claude-code')).toContain('personal skill ~/.claude/skills/a');
  expect(disk.status('D:/codex/skills/b', 'codex')).toBe('disabled');
  expect(disk.status('~/cache/技能/skills/c', 'claude-code')).toBe('listed');
  expect(disk.troubles()).toEqual([]);
});
