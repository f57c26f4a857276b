import { describe, expect, test } from 'vitest';
import { json, machine, skills } from './support';

const CODEX_OFF = '[[skills.config]]\nname = "pdf"\nenabled = false\n';
const permission = (skill) => json({ permission: { skill } });

describe('disabling', () => {
  const ROOTS = { 'claude-code': '~/.claude/skills' };
  test.each([
    ['claude-code', '~/.claude/settings.json', json({ skillOverrides: { pdf: 'off' } })],
    ['claude-code', '.claude/settings.local.json', json({ skillOverrides: { pdf: 'off' } })],
    ['codex', '~/.codex/config.toml', CODEX_OFF],
    ['gemini-cli', '~/.gemini/settings.json', '// Mine\n{ "skills": { "disabled": ["PDF",] } }'],
    ['copilot-cli', '~/.copilot/settings.json', `\uFEFF${json({ disabledSkills: ['pdf'] })}`],
    ['opencode', '~/.config/opencode/opencode.json', permission({ pdf: 'deny' })],
    ['opencode', 'opencode.jsonc', permission({ '*': 'deny', 'o?h*': 'allow' })],
  ])('%s by %s', (agent, file, text) => {
    const root = ROOTS[agent] ?? '~/.agents/skills';
    const disk = machine({ ...skills(`${root}/pdf`, `${root}/other`), [file]: text });
    expect(disk.skill(`${root}/pdf`).decisions.get(agent)).toMatchObject({
      status: 'disabled',
      reason: `It is turned off in ${file}.`,
    });
    expect(disk.status(`${root}/other`, agent)).toBe('listed');
    expect(disk.status(`${root}/pdf`, 'cursor')).toBe('listed');
  });

  test.each([
    [{ skills: { enabled: false } }, 'disabled'],
    [{ admin: { skills: { enabled: false } } }, 'listed'],
  ])("Gemini CLI with %j in the user's settings: %s", (settings, status) => {
    const disk = machine({ ...skills('.gemini/skills/a'), '~/.gemini/settings.json': json(settings) });
    expect(disk.status('.gemini/skills/a', 'gemini-cli')).toBe(status);
  });

  test("a project's override beats the user's, and may keep a skill for manual use", () => {
    const disk = machine({
      ...skills('~/.claude/skills/a', '~/.claude/skills/b'),
      '~/.claude/settings.json': json({ skillOverrides: { a: 'off', b: 'user-invocable-only' } }),
      '.claude/settings.json': json({ skillOverrides: { a: 'on' } }),
    });
    expect(disk.status('~/.claude/skills/a', 'claude-code')).toBe('listed');
    expect(disk.row('~/.claude/skills/b').state.text).toBe('manual only in Claude Code');
  });

  test('a pattern that would hang or break a regular expression is just a pattern', () => {
    const path = `.opencode/skills/${'a'.repeat(60)}`;
    const patterns = { [`${'*a'.repeat(20)}*b`]: 'deny', [`*${'('.repeat(70_000)}`]: 'deny', '[a]*': 'deny' };
    expect(machine({ ...skills(path), 'opencode.json': permission(patterns) }).status(path, 'opencode')).toBe(
      'listed',
    );
  });
});

describe('broken settings', () => {
  test('are reported by line without their text, and the skill lists with that doubt', () => {
    const disk = machine({
      ...skills('~/.agents/skills/a'),
      '~/.codex/config.toml': 'model = "x"\ntoken = hunter2',
      '~/.copilot/settings.json': '{\n"token": hunter2 }',
    });
    expect(disk.troubles()).toEqual([
      '/home/me/.codex/config.toml is not valid TOML at line 2',
      '/home/me/.copilot/settings.json is not valid JSON at line 2',
    ]);
    expect(disk.skill('~/.agents/skills/a').decisions.get('codex')).toMatchObject({
      status: 'listed',
      reason: expect.stringContaining('assumes that ~/.codex/config.toml, which cannot be read,'),
    });
  });

  test.each([null, 7, 'x', [null, 7, []], { a: null, b: [null], 'c@d': { installPath: 7 } }])(
    'a value of the wrong shape, %j, changes nothing',
    (value) => {
      const keys = ['skillOverrides', 'enabledPlugins', 'plugins', 'disabledSkills', 'skills', 'permission'];
      const text = json(Object.fromEntries(keys.map((key) => [key, value])));
      const files = [
        '.claude/settings',
        '.claude/plugins/installed_plugins',
        '.copilot/settings',
        '.gemini/settings',
      ];
      const disk = machine({
        ...skills('.claude/skills/a'),
        ...Object.fromEntries(files.map((file) => [`~/${file}.json`, text])),
        'opencode.json': text,
      });
      expect(disk.row('.claude/skills/a').state.text).toBe('listed');
    },
  );
});

test("OpenCode's setting adds roots, but never one on the network", () => {
  const disk = machine({
    ...skills('more/a'),
    'opencode.json': json({ skills: { paths: ['more', '\\\\host\\share', '//host/share'] } }),
  });
  expect(disk.status('more/a', 'opencode')).toBe('listed');
  expect(disk.inventory().roots.filter((path) => path.includes('host'))).toEqual([]);
  expect(disk.troubles()).toEqual(['/work/app/opencode.json names a network folder, which was not searched']);
});

describe('plugins', () => {
  const CACHE = '/home/me/.claude/plugins/cache/market';
  const claude = (plugins, enabledPlugins) => ({
    '~/.claude/plugins/installed_plugins.json': json({ version: 2, plugins }),
    '~/.claude/settings.json': json({ enabledPlugins, skillOverrides: { a: 'off', 'docs:a': 'off' } }),
  });
  const DOCS = { 'docs@market': [{ scope: 'user', installPath: `${CACHE}/docs/1.0.0` }] };
  const SKILL = `${CACHE}/docs/1.0.0/skills/a`;
  const localMarket = { market: { source: { source: 'directory', path: '/market' } } };
  const catalogue = json({ plugins: [{ name: 'docs', source: './docs' }] });

  test('Claude Code lists the installed version only, beyond the reach of overrides', () => {
    const disk = machine({
      ...skills(SKILL, `${CACHE}/docs/2.0.0/skills/a`, `${CACHE}/removed/1/skills/b`),
      ...claude(DOCS, { 'docs@market': true }),
    });
    expect(disk.paths()).toEqual([SKILL]);
    expect(disk.row(SKILL)).toMatchObject({
      scope: 'plugin',
      plugin: 'docs@market',
      isManaged: true,
      agents: { 'claude-code': 'listed' },
    });
  });

  test("a plugin's skill is namespaced, so a personal one does not shadow it", () => {
    const disk = machine({
      ...skills(SKILL, '~/.claude/skills/a'),
      ...claude(DOCS, {}),
      '~/.claude/settings.json': json({ enabledPlugins: { 'docs@market': true } }),
    });
    expect(disk.status(SKILL, 'claude-code')).toBe('listed');
  });

  test('a plugin that is off is disabled, also if the settings that would turn it on are broken', () => {
    const files = { ...skills(SKILL), ...claude(DOCS, { 'docs@market': false }) };
    expect(machine(files).status(SKILL, 'claude-code')).toBe('disabled');
    expect(machine({ ...files, '~/.claude/settings.json': '{' }).status(SKILL, 'claude-code')).toBe(
      'disabled',
    );
  });

  test('a plugin installed for another project is left out, and a missing one reported', () => {
    const elsewhere = {
      'docs@market': [{ ...DOCS['docs@market'][0], scope: 'project', projectPath: '/other' }],
    };
    expect(machine({ ...skills(SKILL), ...claude(elsewhere, { 'docs@market': true }) }).paths()).toEqual([]);
    expect(machine(claude(DOCS, { 'docs@market': true })).troubles()).toEqual([
      expect.stringContaining('names the plugin "docs@market", but its folder is missing'),
    ]);
  });

  test('a local marketplace is served in place, and a manifest cannot reach out of its plugin', () => {
    const disk = machine({
      ...skills(SKILL, '/market/docs/skills/a', '/market/docs/more/b', '/market/outside/c'),
      ...claude(DOCS, { 'docs@market': true }),
      '~/.claude/plugins/known_marketplaces.json': json(localMarket),
      '/market/.claude-plugin/marketplace.json': catalogue,
      '/market/docs/.claude-plugin/plugin.json': json({ name: 'docs', skills: ['./more', './../outside'] }),
    });
    expect(disk.paths()).toEqual(['/market/docs/more/b', '/market/docs/skills/a']);
  });

  test('Codex takes the highest version of a plugin that its configuration names', () => {
    const at = (path) => `/home/me/.codex/plugins/cache/market/${path}/skills/a`;
    const disk = machine({
      ...skills(at('docs/1.9.0'), at('docs/1.10.0'), at('docs/1.10.0-beta'), at('removed/1')),
      '~/.codex/plugins/cache/market/docs/1.10.0/.codex-plugin/plugin.json': json({ name: 'docs' }),
      '~/.codex/config.toml': '[plugins."docs@market"]\nenabled = true\n',
    });
    expect(disk.paths()).toEqual([at('docs/1.10.0')]);
    expect(disk.status(at('docs/1.10.0'), 'codex')).toBe('listed');
  });

  test('Copilot CLI loads a local marketplace in place, below personal skills', () => {
    const disk = machine({
      ...skills('/market/docs/own/a', '/market/docs/own/b', '/market/docs/skills/c', '~/.copilot/skills/b'),
      '/market/.github/plugin/marketplace.json': catalogue,
      '/market/docs/plugin.json': json({ name: 'docs', skills: ['own/'] }),
      '~/.copilot/settings.json': json({
        extraKnownMarketplaces: localMarket,
        enabledPlugins: { 'docs@market': true, 'far@remote': true },
      }),
    });
    expect(disk.status('/market/docs/own/a', 'copilot-cli')).toBe('listed');
    expect(disk.status('/market/docs/own/b', 'copilot-cli')).toBe('shadowed');
    expect(disk.skill('/market/docs/skills/c')).toBeUndefined();
    expect(disk.troubles()).toEqual([expect.stringContaining('where Copilot CLI keeps it is unknown')]);
  });
});
