import * as l10n from '@vscode/l10n';
import { TRUE_WORDS } from '../../parse/booleanWords';
import type { HomePath } from '../discoveryTypes';
import type { Profile } from '../profileTypes';

function inConfig(path: string): HomePath {
  return { path: `.claude/${path}`, movedBy: { variable: 'CLAUDE_CONFIG_DIR', path } };
}

const SETTINGS = {
  files: [
    inConfig('settings.json'),
    { names: ['.claude/settings.json', '.claude/settings.local.json'], from: 'working-folder' },
    { names: ['.claude/settings.local.json'], from: 'git-root' },
  ],
  format: 'strict-json',
} as const;

export const claudeCode: Profile = {
  id: 'claude-code',
  label: 'Claude Code',
  checked: {
    version: '2.1.358',
    date: '2027-01-02',
    evidence: 'ran',
    source: 'npm `@anthropic-ai/claude-code`; the meaning of fields is from its documentation of 2026-08-22',
  },
  fields: [
    'name',
    'description',
    'when_to_use',
    'argument-hint',
    'arguments',
    'disable-model-invocation',
    'user-invocable',
    'allowed-tools',
    'disallowed-tools',
    'model',
    'effort',
    'context',
    'agent',
    'background',
    'hooks',
    'paths',
    'shell',
    'display-name',
    'default-enabled',
    'fallback',
  ],
  identity: 'folder',
  parser: {
    summary:
      'Ends the frontmatter at the first `---`, even inside a value. Retries broken YAML with punctuated one-line values quoted, which breaks a `>` or `|` value; in a CRLF file it repairs less. If that fails too, loads the skill with no fields.',
    fence: { allowsByteOrderMark: true, open: /^---[^\S\n]*\n/, close: /---/g },
    syntax: { scalars: 'core', uniqueKeys: false, mergeKeys: true, unknownTags: true, family: 'bun' },
    repair: 'quote-punctuation',
    onFailure: 'loses-fields',
  },
  types: {},
  name: { required: false },
  description: {
    whenMissing: {
      lines: 1,
      headings: 'unmarked',
      limit: { max: 100, unit: 'UTF-16 units', over: 'cuts', ellipsis: '...' },
      whenEmpty: 'Skill',
    },
    emptyIsMissing: true,
    whitespace: 'trimmed',
    appends: { key: 'when_to_use', separator: ' - ' },
  },
  limits: { description: { max: 1536, unit: 'UTF-16 units', over: 'cuts', ellipsis: '…' } },
  trueWords: TRUE_WORDS,
  pathKeys: ['paths'],
  listing: {
    entry: '- {name}{alias}: {description}',
    nameOnly: '- {name}',
    alias: /^[\p{L}\p{N}_.:-]{1,256}$/u,
    escapes: { '<': '&lt;', '>': '&gt;' },
    singleLine: true,
  },
  budget: {
    kind: 'limited',
    unit: 'characters',
    size: { shareOfContext: 0.01, unitsPerToken: 3, defaultContext: 1_000_000 },
    reserved: 6400,
    overflow: 'least-used-lose-descriptions',
    sortsByName: true,
    get caveats() {
      return [
        l10n.t('The size is inferred from runs: 3 characters a token on the default model, 4 on Haiku 4.5.'),
        l10n.t(
          'The setting skillListingBudgetFraction and the variable SLASH_COMMAND_TOOL_CHAR_BUDGET change the budget.',
        ),
      ];
    },
  },
  counter: 'claude',
  // Its documentation says 5,000 tokens. In runs it counts four characters as a token, in any script.
  compaction: {
    preamble: 'Base directory for this skill: {root}\n\n',
    folderVariable: '${CLAUDE_SKILL_DIR}',
    wholeUpTo: 20_001,
    keeps: 19_900,
  },
  body: {
    argumentVariables: true,
    runsCommands: true,
    attachesFiles: true,
    firstArgument: 0,
  },
  variables: [
    '$ARGUMENTS[0]',
    '${CLAUDE_SKILL_DIR}',
    '${CLAUDE_PROJECT_DIR}',
    '${CLAUDE_SESSION_ID}',
    '${CLAUDE_EFFORT}',
    '${CLAUDE_PLUGIN_ROOT}',
    '${CLAUDE_PLUGIN_DATA}',
  ],
  discovery: {
    projectRoots: ['.claude/skills'],
    personalRoots: [inConfig('skills')],
    adminRoots: [
      { path: '/etc/claude-code/.claude/skills', platform: 'linux' },
      { path: '/Library/Application Support/ClaudeCode/.claude/skills', platform: 'darwin' },
      { path: 'C:/Program Files/ClaudeCode/.claude/skills', platform: 'win32' },
    ],
    precedence: { kind: 'first-wins', scopes: ['admin', 'personal', 'project', 'plugin'] },
    parentsToGitRoot: true,
    parentsOutsideGit: 'to-home',
    stopsBelowHome: true,
    rootsBelow: true,
    depth: 1,
    nestedSkills: false,
    looseSkill: false,
    dotFolders: true,
    nodeModules: false,
    linkedFolders: true,
    linkedFiles: true,
    needsTrust: false,
    reservedFolders: ['synced'],
    disabledBy: {
      ...SETTINGS,
      key: ['skillOverrides'],
      shape: 'states',
      off: ['off'],
      manualOnly: ['user-invocable-only'],
      nameOnly: ['name-only'],
      sparesPlugins: true,
    },
    plugins: {
      enabled: { ...SETTINGS, key: ['enabledPlugins'] },
      installed: { files: [inConfig('plugins/installed_plugins.json')], format: 'json', key: ['plugins'] },
      cache: inConfig('plugins/cache'),
      marketplaces: { files: [inConfig('plugins/known_marketplaces.json')], format: 'json', key: [] },
      catalogues: ['.claude-plugin/marketplace.json'],
      manifests: [{ path: '.claude-plugin/plugin.json' }],
      firstFolderWins: true,
      barePaths: 'fail',
      skillAtRoot: true,
      looseSkill: 'alone',
      ignoresPaths: true,
      namespaced: true,
      marketOfRoots: 'skills-dir',
    },
    commands: { personal: inConfig('commands'), project: '.claude/commands', inSubfolders: true },
    builtInSkills: {
      weakest: [
        'code-review',
        'dataviz',
        'fewer-permission-prompts',
        'init',
        'keybindings-help',
        'loop',
        'plugin-authoring',
        'run',
        'security-review',
        'simplify',
        'update-config',
      ],
      overProject: ['claude-api', 'workflow-authoring'],
    },
    notes: [
      '`skillOverrides` does not apply to skills from plugins.',
      'The admin roots are from its documentation.',
      'Folders given with `--add-dir` are read too.',
    ],
  },
};
