// Where real agents look, and which settings they heed.
import { describe, expect, test } from 'vitest';
import { json, machine, offered, skills } from './support';

describe('parent folders', () => {
  const everywhere = (root) => skills(`/${root}/top`, `~/${root}/home`, `~/code/${root}/parent`);
  const projects = ['/home/me/code/app'];

  test.each([
    ['claude-code', '.claude/skills', 'parent', 'parent'],
    ['copilot-cli', '.github/skills', 'home parent', 'home parent top'],
    ['copilot-cli', '.claude/skills', 'parent', 'parent top'],
    ['opencode', '.opencode/skills', 'home parent top', 'home parent top'],
    ['codex', '.codex/skills', '', 'home parent top'],
    ['gemini-cli', '.gemini/skills', '', ''],
  ])('%s in %s: "%s" outside Git, "%s" with a git root above the home', (agent, root, outside, inside) => {
    const env = { CLAUDE_CONFIG_DIR: '/moved', CODEX_HOME: '/moved', GEMINI_CLI_HOME: '/moved' };
    expect(offered(machine(everywhere(root), { projects, env }), agent)).toBe(outside);
    expect(offered(machine({ ...everywhere(root), '/.git': '' }, { projects, env }), agent)).toBe(inside);
  });

  test("Codex's markers replace .git", () => {
    const files = { ...skills('/.agents/skills/top', '/work/.agents/skills/up'), '/.git': '' };
    const marked = { ...files, '~/.codex/config.toml': 'project_root_markers = [".hg"]' };
    expect(offered(machine(marked), 'codex')).toBe('');
    expect(offered(machine({ ...marked, '/work/.hg': '' }), 'codex')).toBe('up');
  });
});

test.each([
  ['claude-code', '.claude/skills', 'a'],
  ['codex', '.agents/skills', 'a skills'],
  ['gemini-cli', '.agents/skills', 'a skills'],
  ['opencode', '.agents/skills', 'a skills'],
  ['copilot-cli', '.agents/skills', 'skills'],
])('%s, with a SKILL.md directly in %s, offers: %s', (agent, root, names) => {
  expect(offered(machine({ ...skills(root, `${root}/a`), [`${root}/x.md`]: 'Text' }), agent)).toBe(names);
});

test('within a root, Copilot CLI takes the first path', () => {
  const paths = ['b/d', 'd', 'z/d'].map((path) => `.github/skills/${path}`);
  const disk = machine(skills(...paths));
  expect(paths.map((path) => disk.status(path, 'copilot-cli'))).toEqual(['listed', 'shadowed', 'shadowed']);
});

test('within a root, Gemini CLI takes the first folder', () => {
  const text = '---\nname: x\ndescription: Fills forms.\n---\n';
  const paths = ['.gemini/skills', '.gemini/skills/b', '.gemini/skills/c'];
  const disk = machine(Object.fromEntries(paths.map((path) => [`${path}/SKILL.md`, text])));
  expect(paths.map((path) => disk.status(path, 'gemini-cli'))).toEqual(['shadowed', 'listed', 'shadowed']);
});

test.each([
  ['~/.github/skills/a', '.claude/skills/a'],
  ['~/.agents/skills/a', '~/.copilot/skills/a'],
])('below the home folder, Copilot CLI prefers %s to %s', (winner, loser) => {
  const disk = machine(skills(winner, loser), { projects: ['/home/me/app'] });
  expect(disk.skill(loser).decisions.get('copilot-cli').shadowedBy).toBe(disk.at(winner));
});

test.each([
  ['copilot-cli', 'pdf-copy'],
  ['gemini-cli', 'pdf'],
])('of pdf and pdf-copy with one name, %s takes %s', (agent, folder) => {
  const files = skills('.agents/skills/pdf');
  const disk = machine({ ...files, '.agents/skills/pdf-copy/SKILL.md': Object.values(files)[0] });
  expect(disk.status(`.agents/skills/${folder}`, agent)).toBe('listed');
});

test('Codex calls a linked skill without a name after its real folder', () => {
  const disk = machine({
    '/store/real/SKILL.md': '---\ndescription: Fills forms.\n---\n',
    '.agents/skills/link': { linkTo: '/store/real' },
  });
  expect(offered(disk, 'codex')).toBe('real');
});

test('OpenCode enters dot-folders in shared roots only', () => {
  expect(offered(machine(skills('.agents/skills/.x/a', '.opencode/skills/.x/b')), 'opencode')).toBe('a');
});

test.each([
  ['darwin', '/Library/Application Support/ClaudeCode'],
  ['win32', 'C:/Program Files/ClaudeCode'],
])("Claude Code's admin root on %s", (platform, folder) => {
  const files = skills(`${folder}/.claude/skills/a`);
  expect(offered(machine(files, { platform }), 'claude-code')).toBe('a');
  expect(offered(machine(files), 'claude-code')).toBe('');
});

test("Copilot CLI reads added folders, after its variable's", () => {
  const disk = machine(
    {
      ...skills('/added/a', '/added/b', '/named/b'),
      '~/.copilot/settings.json': json({ skillDirectories: ['/added'] }),
    },
    { env: { COPILOT_SKILLS_DIRS: '/named' } },
  );
  expect(['/added/a', '/added/b'].map((path) => disk.status(path, 'copilot-cli'))).toEqual([
    'listed',
    'shadowed',
  ]);
});

describe("Claude Code's settings", () => {
  const own = skills(...['a', 'b', 'c', 'd'].map((name) => `~/.claude/skills/${name}`));
  const overrides = (skillOverrides) => json({ skillOverrides });

  test("from a subfolder, only the git root's local file applies, and it has the last word", () => {
    const files = {
      ...own,
      '/work/.claude/settings.json': overrides({ a: 'off' }),
      '/work/.claude/settings.local.json': overrides({ b: 'off' }),
      '.claude/settings.local.json': overrides({ b: 'on', c: 'off' }),
    };
    expect(offered(machine({ ...files, '/work/.git': '' }), 'claude-code')).toBe('a d');
    expect(offered(machine(files), 'claude-code')).toBe('a b d');
  });

  test.each([`// Mine\n${overrides({ a: 'off' })}`, '{ "skillOverrides": { "a": "off", } }'])(
    '%j is passed over',
    (text) => {
      const disk = machine({ ...own, '~/.claude/settings.json': text });
      expect(offered(disk, 'claude-code')).toBe('a b c d');
      expect(disk.troubles()).toEqual(['/home/me/.claude/settings.json is not valid JSON at line 1']);
    },
  );

  test.each([
    ['.claude/skills/claude-api', 'shadowed'],
    ['~/.claude/skills/claude-api', 'listed'],
  ])('beside the built-in one, %s is %s', (path, status) => {
    expect(machine(skills(path)).status(path, 'claude-code')).toBe(status);
  });

  test('a git root that is the home folder has no local file', () => {
    const files = { ...own, '~/.git': '', '~/.claude/settings.local.json': overrides({ a: 'off' }) };
    expect(offered(machine(files, { projects: ['/home/me/app'] }), 'claude-code')).toBe('a b c d');
  });

  test('a skill replaces a built-in one of its name', () => {
    const path = '.claude/skills/code-review';
    expect(machine(skills(path)).reason(path, 'claude-code')).toContain('It replaces the skill of that name');
  });
});

test.each([
  ['[skills]\ninclude_instructions = false', 'unlisted', 'unlisted'],
  ['[skills.bundled]\nenabled = false', 'listed', 'disabled'],
])('Codex with %j', (config, own, bundled) => {
  const paths = ['~/.agents/skills/a', '~/.codex/skills/.system/b'];
  const disk = machine({ ...skills(...paths), '~/.codex/config.toml': config });
  expect(paths.map((path) => disk.status(path, 'codex'))).toEqual([own, bundled]);
});

test("a project's Codex configuration switches the listing and plugins, but not one skill", () => {
  const kit = '~/.codex/plugins/cache/shop/kit/1';
  const files = {
    ...skills('~/.agents/skills/a', `${kit}/skills/b`),
    [`${kit}/.codex-plugin/plugin.json`]: json({ name: 'kit' }),
    '~/.codex/config.toml': '[plugins."kit@shop"]',
    '/work/.git': '',
  };
  const under = (config) => offered(machine({ ...files, '/work/.codex/config.toml': config }), 'codex');
  expect(under('[[skills.config]]\nname = "a"\nenabled = false')).toBe('a kit:b');
  expect(under('[plugins."kit@shop"]\nenabled = false')).toBe('a');
  expect(under('[skills]\ninclude_instructions = false')).toBe('');
});

describe("OpenCode's settings", () => {
  const own = skills('~/.agents/skills/a', '~/.agents/skills/b');
  const env = { OPENCODE_CONFIG_DIR: '/added', OPENCODE_CONFIG: '/one.json' };

  test('its added folder is a root', () => {
    expect(offered(machine(skills('/added/skills/a', '/added/skill/b'), { env }), 'opencode')).toBe('a b');
  });

  test.each([
    [{ tools: { skill: false } }, ''],
    [{ permission: { '*': 'deny' } }, ''],
    [{ permission: 'deny' }, ''],
    [{ permission: { '*': 'deny', skill: { a: 'allow' } } }, 'a'],
    [{ permission: { skill: 'allow', '*': 'deny' } }, ''],
    [{ permission: { bash: 'deny' }, tools: { edit: false } }, 'a b'],
    [{ tools: { skill: false }, permission: { skill: { a: 'allow' } } }, 'a b'],
  ])('%j leaves "%s"', (settings, names) => {
    expect(offered(machine({ ...own, 'opencode.json': json(settings) }), 'opencode')).toBe(names);
  });

  test.each([
    '/work/opencode.json',
    '/work/.opencode/opencode.jsonc',
    '~/.opencode/opencode.json',
    '/added/opencode.json',
    '/one.json',
  ])('%s applies in a subfolder', (file) => {
    const files = { ...own, '/work/.git': '', [file]: json({ permission: { skill: { a: 'deny' } } }) };
    expect(offered(machine(files, { env }), 'opencode')).toBe('b');
  });
});
