// What real agents load from plugins, extensions and folders of commands.
import { describe, expect, test } from 'vitest';
import { finish } from '../../../server/src/core/files/files';
import { contextBudgets } from '../../../server/src/core/installed/contextBudget';
import { json, machine, offered, skills } from './support';

const text = (fields) => `---\ndescription: Fills forms.\n${fields}\n---\nBody\n`;
const commandsOf = (disk, id) =>
  disk
    .inventory()
    .commands.filter(({ agent }) => agent.profile.id === id)
    .map(({ reading }) => reading.name)
    .sort()
    .join(' ');

describe('Claude Code', () => {
  const plugin = (manifest, files) =>
    machine({
      '~/.claude/plugins/installed_plugins.json': json({
        plugins: { 'entry@shop': [{ installPath: '/kit' }] },
      }),
      '~/.claude/settings.json': json({ enabledPlugins: { 'entry@shop': true } }),
      ...(manifest && { '/kit/.claude-plugin/plugin.json': json(manifest) }),
      ...files,
    });
  const name = 'kit';
  const one = skills('/kit/skills/a');

  test.each([
    ["the prefix is the manifest's name", { name }, one, 'kit:a'],
    ["without a manifest it is the entry's", undefined, one, 'entry:a'],
    ['a manifest needs a name', {}, one, ''],
    [
      'a SKILL.md at the top loads under its name',
      { name },
      { '/kit/SKILL.md': text('name: own') },
      'kit:own',
    ],
    ['but not beside skills/', { name }, { ...one, ...skills('/kit') }, 'kit:a'],
    [
      'a declared folder may be one skill',
      { name, skills: './x' },
      { ...one, ...skills('/kit/x', '/kit/x/in') },
      'kit:a kit:x',
    ],
    ['a path without ./ fails the plugin', { name, skills: 'skills' }, one, ''],
    ['a path to the file loads nothing', { name, skills: './x/SKILL.md' }, skills('/kit/x'), ''],
    ['skills/ is read one level deep', { name }, skills('/kit/skills/group/a'), ''],
    ['paths hold nothing back', { name }, { '/kit/skills/a/SKILL.md': text('paths: "*.pdf"') }, 'kit:a'],
  ])('%s', (_, manifest, files, names) =>
    expect(offered(plugin(manifest, files), 'claude-code')).toBe(names),
  );

  test('skills/ beats a declared folder', () => {
    const disk = plugin({ name, skills: './more' }, { ...one, ...skills('/kit/more/a') });
    expect(disk.skill('/kit/more/a').decisions.get('claude-code').shadowedBy).toBe('/kit/skills/a');
  });

  test('a plugin that fails says why', () => {
    expect(
      plugin({ name, skills: 'skills' }, one).skill('/kit/skills/a').decisions.get('claude-code'),
    ).toMatchObject({
      status: 'rejected',
      reason: expect.stringContaining('"skills" in /kit/.claude-plugin/plugin.json does not start with "./"'),
    });
  });

  test.each(['~/.claude/skills', '.claude/skills'])('a folder with a manifest in %s is a plugin', (root) => {
    const files = {
      ...skills(`${root}/x`, `${root}/x/skills/a`),
      [`${root}/x/.claude-plugin/plugin.json`]: json({ name }),
    };
    const off = { '~/.claude/settings.json': json({ enabledPlugins: { 'kit@skills-dir': false } }) };
    expect(offered(machine(files), 'claude-code')).toBe('kit:a x');
    expect(offered(machine({ ...files, ...off }), 'claude-code')).toBe('');
  });

  test('an installed plugin keeps such a folder of its name from loading', () => {
    const files = {
      ...one,
      ...skills('~/.claude/skills/x/skills/b'),
      '~/.claude/skills/x/.claude-plugin/plugin.json': json({ name }),
    };
    expect(offered(plugin({ name }, files), 'claude-code')).toBe('kit:a');
  });

  test('commands are listed too, unless they are held back or a skill has their name', () => {
    const disk = machine({
      ...skills('.claude/skills/taken', '.claude/commands/folder'),
      '.claude/commands/folder/notes.md': 'Notes',
      '.claude/commands/taken.md': 'Text',
      '.claude/commands/git/push.md': text('name: other\npaths: "*.x"'),
      '.claude/commands/manual.md': text('disable-model-invocation: true'),
      '.claude/commands/off.md': 'Text',
      '.claude/commands/twice.md': 'Project',
      '~/.claude/commands/twice.md': '# Personal',
      '.claude/settings.json': json({ skillOverrides: { off: 'off' } }),
    });
    expect(commandsOf(disk, 'claude-code')).toBe('folder git:push twice');
    expect(disk.inventory().commands[0].reading.descriptionToList).toBe('Personal');
  });

  test("commands, and a plugin's skill with paths, take room in the budget", () => {
    const disk = plugin(
      { name },
      { '/kit/skills/a/SKILL.md': text('paths: "*.pdf"'), '.claude/commands/go.md': 'Go on.' },
    );
    const [{ bars }] = finish(contextBudgets(disk.inventory(), () => ({})));
    expect(bars).toMatchObject([
      { name: 'kit:a', size: '- kit:a: Fills forms.\n'.length },
      { name: 'go', size: '- go: Go on.\n'.length, file: '/work/app/.claude/commands/go.md' },
    ]);
  });

  test("a manifest's commands replace commands/", () => {
    const files = { '/kit/commands/a.md': 'A', '/kit/more/b.md': 'B', '/kit/c.md': 'C' };
    expect(commandsOf(plugin({ name }, files), 'claude-code')).toBe('kit:a');
    expect(commandsOf(plugin({ name, commands: ['./more', './c.md'] }, files), 'claude-code')).toBe(
      'kit:b kit:c',
    );
  });
});

describe('Codex', () => {
  const KIT = '~/.codex/plugins/cache/shop/entry/1';
  const SCHEMA = 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json';

  test.each([
    ['.cursor-plugin/plugin.json', { name: 'kit', skills: './x' }, 'kit:b'],
    ['.codex-plugin/plugin.json', { name: 'kit', skills: 'x' }, 'kit:a'],
    ['.claude-plugin/plugin.json', {}, '1:a'],
    ['plugin.json', { $schema: SCHEMA, name: 'kit' }, 'kit:a'],
    ['plugin.json', { name: 'kit' }, ''],
  ])('a plugin with %s %j offers "%s"', (file, manifest, names) => {
    const disk = machine({
      ...skills(KIT, `${KIT}/skills/a`, `${KIT}/x/b`),
      [`${KIT}/${file}`]: json(manifest),
      '~/.codex/config.toml': '[plugins."entry@shop"]',
    });
    expect(offered(disk, 'codex')).toBe(names);
  });

  test.each([
    ['a', 'kit:a own:b'],
    ['kit:a', 'own:b'],
  ])('the nearest manifest prefixes an ordinary skill, so turning off %s leaves "%s"', (name, names) => {
    const disk = machine({
      ...skills('.agents/skills/a', '.agents/skills/b'),
      '.claude-plugin/plugin.json': json({ name: 'kit' }),
      '.agents/skills/b/.codex-plugin/plugin.json': json({ name: 'own' }),
      '~/.codex/config.toml': `[[skills.config]]\nname = "${name}"\nenabled = false`,
    });
    expect(offered(disk, 'codex')).toBe(names);
  });
});

describe('Copilot CLI', () => {
  const direct = (enabled, files) =>
    machine({
      '~/.copilot/config.json': `// Managed\n${json({ installedPlugins: [{ name: 'kit', marketplace: '', enabled, cache_path: '/kit', source: { source: 'local' } }] })}`,
      '/kit/.github/plugin/plugin.json': json({ name: 'kit' }),
      ...files,
    });

  test('a direct install loads while it is enabled, and may be one skill', () => {
    expect(offered(direct(true, skills('/kit', '/kit/skills/a')), 'copilot-cli')).toBe('a');
    expect(offered(direct(true, skills('/kit')), 'copilot-cli')).toBe('kit');
    expect(direct(false, skills('/kit')).skill('/kit').decisions.get('copilot-cli')).toMatchObject({
      status: 'disabled',
      setting: { file: '/home/me/.copilot/config.json', line: 1 },
    });
  });

  test.each([
    ['', 'listed'],
    ['shop', 'shadowed'],
  ])('beside a personal skill, one installed from the marketplace %j is %s', (marketplace, status) => {
    const installedPlugins = [{ name: 'kit', marketplace, enabled: true, cache_path: '/kit' }];
    const disk = machine({
      ...skills('/kit/skills/a', '~/.copilot/skills/a'),
      '~/.copilot/config.json': json({ installedPlugins }),
    });
    expect(disk.status('/kit/skills/a', 'copilot-cli')).toBe(status);
  });

  test.each([
    [{ enabled: false }, {}, 'a'],
    [{ enabled: true, source: {} }, { kit: false }, 'a'],
    [{ enabled: false, marketplace: 'shop' }, {}, ''],
    [{ enabled: false, marketplace: 'shop' }, { 'kit@shop': true }, 'a'],
    [{ enabled: true, marketplace: 'shop' }, { 'kit@shop': false }, ''],
  ])('the record %j with the settings %j offers "%s"', (record, enabledPlugins, names) => {
    const disk = machine({
      ...skills('/kit/skills/a'),
      '~/.copilot/config.json': json({ installedPlugins: [{ name: 'kit', cache_path: '/kit', ...record }] }),
      '~/.copilot/settings.json': json({ enabledPlugins }),
    });
    expect(offered(disk, 'copilot-cli')).toBe(names);
  });

  test("Claude Code's local settings switch a plugin off", () => {
    const disk = machine({
      ...skills('/kit/skills/a'),
      '~/.copilot/config.json': json({
        installedPlugins: [{ name: 'kit', cache_path: '/kit', marketplace: 'shop' }],
      }),
      '~/.copilot/settings.json': json({ enabledPlugins: { 'kit@shop': true } }),
      '.claude/settings.local.json': json({ enabledPlugins: { 'kit@shop': false } }),
    });
    expect(disk.status('/kit/skills/a', 'copilot-cli')).toBe('disabled');
  });

  test('a broken manifest does not stop a plugin', () => {
    expect(
      offered(direct(true, { ...skills('/kit/skills/a'), '/kit/plugin.json': '{' }), 'copilot-cli'),
    ).toBe('a');
  });

  test("two plugins' skills of one name both get a prefix, and give way only to the project's", () => {
    const installedPlugins = ['one', 'two'].map((name) => ({ name, enabled: true, cache_path: `/${name}` }));
    const files = {
      ...skills('/one/skills/a', '/two/skills/a', '~/.copilot/skills/a'),
      '~/.copilot/config.json': json({ installedPlugins }),
    };
    expect(offered(machine(files), 'copilot-cli')).toBe('one:a two:a');
    const off = { '~/.copilot/settings.json': json({ disabledSkills: ['one:a'] }) };
    expect(offered(machine({ ...files, ...off }), 'copilot-cli')).toBe('two:a');
    expect(offered(machine({ ...files, ...skills('.github/skills/a') }), 'copilot-cli')).toBe('a');
  });

  test("it lists the project's and plugins' commands, by their names", () => {
    const disk = direct(true, {
      '/kit/commands/a.md': 'No frontmatter',
      '.claude/commands/b.md': text('name: named'),
      '.claude/commands/group/c.md': 'C',
      '~/.claude/commands/d.md': 'D',
    });
    expect(commandsOf(disk, 'copilot-cli')).toBe('a named');
  });
});

describe("Gemini CLI's extensions", () => {
  const HOME = '~/.gemini/extensions';
  const at = (folder) => ({
    ...skills(`${folder}/skills/a`),
    [`${folder}/gemini-extension.json`]: json({ name: 'kit', version: '1' }),
  });

  test.each([
    [[], 'a'],
    [['!/work/*'], ''],
    [['!/work/'], 'a'],
    [['!/work/app/'], ''],
    [['!/home/me/*'], 'a'],
    [['!/work/*', '/work/app/*'], 'a'],
  ])('the rules %j leave "%s"', (overrides, names) => {
    const rules = { [`${HOME}/extension-enablement.json`]: json({ kit: { overrides } }) };
    expect(offered(machine({ ...at(`${HOME}/folder`), ...rules }), 'gemini-cli')).toBe(names);
  });

  test('of two with one skill, the later wins', () => {
    const disk = machine({
      ...at(`${HOME}/a`),
      ...at(`${HOME}/z`),
      [`${HOME}/z/gemini-extension.json`]: json({ name: 'z', version: '1' }),
    });
    expect(disk.status(`${HOME}/a/skills/a`, 'gemini-cli')).toBe('shadowed');
  });

  test('a linked one loads from its source, and one without a manifest not at all', () => {
    const disk = machine({
      ...at('/source'),
      ...skills(`${HOME}/bare/skills/b`),
      [`${HOME}/kit/.gemini-extension-install.json`]: json({ type: 'link', source: '/source' }),
    });
    expect(offered(disk, 'gemini-cli')).toBe('a');
  });
});
