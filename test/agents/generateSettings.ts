import { absolute, NAMES } from './draft';

/** Settings and variables that turn skills off or add roots. */
export function addSettings(draft, { home, project, cwd, config }) {
  const { pick, chance, repeat, addSetting, addVariable, addSkill, skills } = draft;
  const name = () => pick(skills())?.name ?? pick(NAMES);
  const inProject = (...files) => `${pick([project, cwd])}/${pick(files)}`;
  const set = (files, value) => addSetting(pick(files), value, chance(0.08));
  const extraRoot = (parent = 'extra') => {
    const root = `${parent}/${pick(['team', 'more skills'])}`;
    repeat(1, 2, () => addSkill(chance(0.8) ? root : `${root}/ops`));
    return root;
  };

  repeat(0, 3, () =>
    set(
      [`${config.claude}/settings.json`, inProject('.claude/settings.json', '.claude/settings.local.json')],
      {
        skillOverrides: { [name()]: pick(['off', 'off', 'on', 'name-only', 'user-invocable-only']) },
      },
    ),
  );

  const codexFiles = () => [
    `${config.codex}/config.toml`,
    `${config.codex}/config.toml`,
    inProject('.codex/config.toml'),
  ];
  repeat(0, 3, () => {
    const selector = chance(0.5) ? { name: name() } : { path: absolute(pick(skills())?.path) };
    addSetting(pick(codexFiles()), { skills: { config: [{ ...selector, enabled: chance(0.15) }] } });
  });
  if (chance(0.04)) addSetting(pick(codexFiles()), { skills: { include_instructions: false } });
  if (chance(0.1)) addSetting(pick(codexFiles()), { skills: { bundled: { enabled: false } } });
  if (chance(0.05))
    addSetting(`${config.codex}/config.toml`, { project_root_markers: pick([[], ['.gitignore']]) });

  const geminiFiles = () => [`${config.gemini}/settings.json`, inProject('.gemini/settings.json')];
  repeat(0, 2, () =>
    set(geminiFiles(), { skills: { disabled: [chance(0.8) ? name() : name().toUpperCase()] } }),
  );
  if (chance(0.04)) set(geminiFiles(), { skills: { enabled: false } });
  if (chance(0.04)) set(geminiFiles(), { admin: { skills: { enabled: false } } });

  const copilotFile = `${config.copilot}/settings.json`;
  repeat(0, 2, () =>
    set(
      [
        copilotFile,
        copilotFile,
        inProject('.github/copilot/settings.json', '.github/copilot/settings.local.json'),
      ],
      {
        disabledSkills: [name()],
      },
    ),
  );
  if (chance(0.2)) addSetting(copilotFile, { skillDirectories: [absolute(extraRoot())] });
  if (chance(0.15)) addVariable('COPILOT_SKILLS_DIRS', repeat(1, 2, () => absolute(extraRoot())).join(','));

  const opencodeFiles = () => [
    `${config.opencode}/${pick(['opencode.json', 'opencode.jsonc'])}`,
    inProject('opencode.json', 'opencode.jsonc', '.opencode/opencode.json'),
  ];
  repeat(0, 2, () =>
    set(opencodeFiles(), {
      permission: {
        skill: { [chance(0.7) ? name() : `${name()[0]}*`]: pick(['deny', 'deny', 'allow', 'ask']) },
      },
    }),
  );
  if (chance(0.06))
    set(opencodeFiles(), pick([{ tools: { skill: false } }, { permission: { '*': 'deny' } }]));
  if (chance(0.25)) {
    const [parent, spelling] = pick([
      ['extra', absolute('extra')],
      [home, '~'],
      [cwd, '.'],
    ]);
    set(opencodeFiles(), { skills: { paths: [spelling + extraRoot(parent).slice(parent.length)] } });
  }
  if (chance(0.1)) {
    addSkill('extra/opencode/skills');
    addVariable('OPENCODE_CONFIG_DIR', absolute('extra/opencode'));
  }
  if (chance(0.15))
    addVariable(
      `OPENCODE_DISABLE_${pick(['EXTERNAL_SKILLS', 'CLAUDE_CODE', 'CLAUDE_CODE_SKILLS'])}`,
      pick(['1', 'true', '0']),
    );
}
