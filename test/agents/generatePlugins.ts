import { absolute } from './draft';

const DATE = '2026-01-01T00:00:00.000Z';

/** Plugins and extensions, with the records by which each agent finds them. */
export function addPlugins(draft, places) {
  for (const addPlugin of [addClaudePlugin, addCodexPlugin, addCopilotPlugin, addGeminiExtension])
    for (const name of ['kit', 'pack']) if (draft.chance(0.35)) addPlugin(draft, places, name);
  if (draft.chance(0.2)) addPluginAmongSkills(draft, places);
}

function fillPlugin({ pick, chance, repeat, addSkill, addSetting, addCommand }, folder, name, manifests) {
  const manifest = { name: chance(0.85) ? name : `${name}-tools`, version: '1.0.0' };
  const shape = pick(['usual', 'usual', 'usual', 'lone', 'declared', 'declared']);
  if (shape === 'lone') addSkill(folder, '');
  else repeat(1, 2, () => addSkill(`${folder}/skills${chance(0.15) ? '/ops' : ''}`));
  if (shape === 'declared') {
    const skill = `.${addSkill(`${folder}/more`).slice(folder.length)}`;
    manifest.skills = pick(['./more', './more/', ['./more'], [skill], [`${skill}/SKILL.md`], 'skills']);
  }
  if (chance(0.15)) addCommand(`${folder}/commands`);
  if (chance(0.93)) addSetting(`${folder}/${pick(manifests)}`, manifest);
}

function addCatalogue({ addSetting }, folder, market, name) {
  addSetting(`${folder}/.claude-plugin/marketplace.json`, {
    name: market,
    owner: { name: 'Test' },
    plugins: [{ name, source: `./plugins/${name}` }],
  });
}

function addClaudePlugin(draft, { project, cwd, config }, name) {
  const { pick, chance, repeat, addSetting, addSkill } = draft;
  const isLocal = chance(0.3);
  const market = isLocal ? 'nearby' : 'market';
  const id = `${name}@${market}`;
  const plugins = `${config.claude}/plugins`;
  const marketFolder = isLocal ? 'markets/claude' : `${plugins}/marketplaces/${market}`;
  const cached = `${plugins}/cache/${market}/${name}/1.0.0`;

  addCatalogue(draft, marketFolder, market, name);
  fillPlugin(draft, isLocal ? `${marketFolder}/plugins/${name}` : cached, name, [
    '.claude-plugin/plugin.json',
  ]);
  if (isLocal) addSkill(`${cached}/skills`);
  if (chance(0.2)) addSkill(`${plugins}/cache/${market}/${name}/0.9.0/skills`);
  addSetting(`${plugins}/known_marketplaces.json`, {
    [market]: {
      source: isLocal
        ? { source: 'directory', path: absolute(marketFolder) }
        : { source: 'github', repo: 'example/market' },
      installLocation: absolute(marketFolder),
      lastUpdated: DATE,
    },
  });

  const scope = pick(['user', 'user', 'user', 'project', 'local']);
  const installedIn = pick([project, cwd, 'srv/other']);
  const projectPath = scope === 'user' ? undefined : absolute(installedIn);
  addSetting(`${plugins}/installed_plugins.json`, {
    version: 2,
    plugins: {
      [id]: [
        {
          scope,
          projectPath,
          installPath: absolute(cached),
          version: '1.0.0',
          installedAt: DATE,
          lastUpdated: DATE,
        },
      ],
    },
  });
  const files = {
    user: `${config.claude}/settings.json`,
    project: `${installedIn}/.claude/settings.json`,
    local: `${installedIn}/.claude/settings.local.json`,
  };
  if (chance(0.93)) addSetting(files[scope], { enabledPlugins: { [id]: chance(0.85) } });
  repeat(0, 1, () => addSetting(pick(Object.values(files)), { enabledPlugins: { [id]: chance(0.5) } }));
}

function addCodexPlugin(draft, { config }, name) {
  const { pick, chance, addSetting } = draft;
  const manifests = ['.codex-plugin', '.codex-plugin', '.claude-plugin', '.cursor-plugin'].map(
    (folder) => `${folder}/plugin.json`,
  );
  for (const version of pick([['1.0.0'], ['1.0.0'], ['local'], ['1.9.0', '1.10.0']]))
    fillPlugin(draft, `${config.codex}/plugins/cache/market/${name}/${version}`, name, manifests);
  if (chance(0.93))
    addSetting(`${config.codex}/config.toml`, { plugins: { [`${name}@market`]: { enabled: chance(0.85) } } });
}

function addCopilotPlugin(draft, { config }, name) {
  const { chance, addSetting } = draft;
  const manifests = ['plugin.json', '.github/plugin/plugin.json', '.claude-plugin/plugin.json'];
  const enabled = chance(0.85);
  if (chance(0.5)) {
    const folder = `${config.copilot}/installed-plugins/_direct/${name}`;
    fillPlugin(draft, folder, name, manifests);
    addSetting(`${config.copilot}/config.json`, {
      installedPlugins: [
        {
          name,
          marketplace: '',
          version: '1.0.0',
          installed_at: DATE,
          enabled,
          cache_path: absolute(folder),
        },
      ],
    });
    return;
  }
  addCatalogue(draft, 'markets/copilot', 'nearby', name);
  fillPlugin(draft, `markets/copilot/plugins/${name}`, name, manifests);
  addSetting(`${config.copilot}/settings.json`, {
    extraKnownMarketplaces: {
      nearby: { source: { source: 'directory', path: absolute('markets/copilot') } },
    },
    enabledPlugins: { [`${name}@nearby`]: enabled },
  });
}

function addGeminiExtension({ pick, chance, repeat, addSetting, addSkill }, { home, project, config }, name) {
  const installed = `${config.gemini}/extensions/${name}`;
  const folder = chance(0.3) ? `linked/${name}` : installed;
  if (folder !== installed)
    addSetting(`${installed}/.gemini-extension-install.json`, { type: 'link', source: absolute(folder) });
  if (chance(0.93)) addSetting(`${folder}/gemini-extension.json`, { name, version: '1.0.0' });
  repeat(1, 2, () => addSkill(`${folder}/skills`));
  if (chance(0.4))
    addSetting(`${config.gemini}/extensions/extension-enablement.json`, {
      [name]: {
        overrides: repeat(1, 2, () => `${pick(['!', '!', ''])}${absolute(pick([home, project]))}/*`),
      },
    });
}

/** A plugin that was cloned into a skills folder. */
function addPluginAmongSkills(draft, { home, project, config }) {
  const { pick, chance, addSetting } = draft;
  const parent = pick([
    config.claude,
    config.claude,
    `${project}/.claude`,
    `${home}/.agents`,
    `${project}/.agents`,
  ]);
  fillPlugin(draft, `${parent}/skills/bundle`, 'bundle', ['.claude-plugin/plugin.json']);
  if (chance(0.25))
    addSetting(`${config.claude}/settings.json`, { enabledPlugins: { 'bundle@skills-dir': false } });
}
