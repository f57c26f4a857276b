import { dirname } from 'pathe';
import { absolute, NAMES, startDraft } from './draft';
import { addPlugins } from './generatePlugins';
import { addSettings } from './generateSettings';

// Nothing here comes from the profiles: a root that they lack must still be tried.
const PROJECT_ROOTS = [
  ...['.claude', '.claude', '.claude', '.agents', '.agents', '.agents'].map((folder) => `${folder}/skills`),
  ...['.codex', '.gemini', '.github', '.opencode', '.cursor'].map((folder) => `${folder}/skills`),
  '.opencode/skill',
];

/** A random home and project, the same for the same seed. */
export function generateLayout(seed) {
  const draft = startDraft(seed);
  const places = choosePlaces(draft);
  const { home, project, cwd, levels, config } = places;
  const personalRoots = [
    config.claude,
    config.claude,
    config.codex,
    config.gemini,
    config.copilot,
    config.opencode,
    ...['.agents', '.agents', '.claude', '.opencode', '.config/agents'].map((folder) => `${home}/${folder}`),
    `${dirname(config.gemini)}/.agents`,
  ].map((folder) => `${folder}/skills`);
  const anyRoot = () =>
    draft.chance(0.4)
      ? draft.pick(personalRoots)
      : `${draft.pick([cwd, project, ...levels, `${cwd}/below`])}/${draft.pick(PROJECT_ROOTS)}`;

  if (draft.chance(0.15)) {
    const folder = draft.pick([home, project]);
    draft.addLink(`${folder}/.claude/skills`, `${folder}/.agents/skills`);
  }
  draft.repeat(8, 18, () => draft.addSkill(anyRoot()));
  draft.repeat(1, 5, () => draft.pick(ODD_PLACINGS)(draft, anyRoot()));
  draft.repeat(0, 2, () =>
    draft.addCommand(draft.pick([`${project}/.claude/commands`, `${config.claude}/commands`])),
  );
  if (draft.chance(0.15))
    draft.add({ kind: 'file', path: `${project}/.gitignore`, text: '.claude/\n.agents/\n' });
  addPlugins(draft, places);
  addSettings(draft, places);
  return { home, project, cwd, entries: draft.entries };
}

function choosePlaces({ pick, chance, add, addVariable }) {
  const home = pick(['home', 'home', 'my home', '用户']);
  const project = pick([
    `${home}/work/app`,
    `${home}/work/app`,
    `${home}/my app`,
    'srv/app',
    'srv/app',
    home,
  ]);
  const cwd = pick([project, project, `${project}/pkg`, `${project}/pkg/web`]);
  const levels = [...new Set([cwd, dirname(cwd), project, dirname(project)])].filter((path) => path !== '.');
  if (chance(0.7)) add({ kind: 'git', path: `${project}/.git` });
  if (cwd !== project && chance(0.15)) add({ kind: 'git', path: `${project}/pkg/.git` });

  const movable = (variable, usual) => {
    if (!chance(0.15)) return usual;
    const moved = `moved/${variable.toLowerCase()}`;
    addVariable(variable, absolute(moved));
    return moved;
  };
  const config = {
    claude: movable('CLAUDE_CONFIG_DIR', `${home}/.claude`),
    codex: movable('CODEX_HOME', `${home}/.codex`),
    gemini: `${movable('GEMINI_CLI_HOME', home)}/.gemini`,
    copilot: movable('COPILOT_HOME', `${home}/.copilot`),
    opencode: `${movable('XDG_CONFIG_HOME', `${home}/.config`)}/opencode`,
  };
  return { home, project, cwd, levels, config };
}

function linkToInstalledSkill({ pick, skills, addLink }, root) {
  const skill = pick(skills());
  if (skill) addLink(`${root}/${skill.name ?? pick(NAMES)}`, dirname(skill.path));
}

/** Each puts something under a root, in a way that agents may treat differently. */
const ODD_PLACINGS = [
  ({ addSkill }, root) => addSkill(`${root}/ops`),
  ({ addSkill, repeat }, root) => addSkill([root, ...repeat(2, 7, () => 'in')].join('/')),
  ({ addSkill, pick }, root) => addSkill(addSkill(root) + pick(['', '/examples'])),
  ({ addSkill, pick }, root) => addSkill(root, `.${pick(NAMES)}`),
  ({ addSkill, pick }, root) => addSkill(`${root}/${pick(['.hidden', 'node_modules'])}`),
  ({ addSkill }, root) => addSkill(root, ''),
  ({ addSkill, pick }, root) => addSkill(root, pick(NAMES), 'skill.md'),
  linkToInstalledSkill,
  linkToInstalledSkill,
  ({ addSkill, addLink, pick }, root) => addLink(`${root}/${pick(NAMES)}`, addSkill('store')),
  ({ addSkill, addLink }, root) => addLink(`${root}/shelf`, dirname(addSkill('shelf'))),
  ({ addSkill, addLink, pick }, root) =>
    addLink(`${root}/${pick(NAMES)}/SKILL.md`, `${addSkill('store')}/SKILL.md`),
  ({ addLink, pick }, root) => addLink(`${root}/${pick(NAMES)}`, 'gone'),
  ({ addSkill, add, pick, chance }, root) =>
    add({
      kind: 'file',
      path: `${addSkill(root)}/agents/openai.yaml`,
      text: chance(0.8)
        ? 'policy:\n  allow_implicit_invocation: false\n'
        : `policy:\n  products: [${pick(['codex', 'chatgpt'])}]\n`,
    }),
];
