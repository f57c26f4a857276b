import * as l10n from '@vscode/l10n';
import type { HomePath } from '../discoveryTypes';
import type { Profile } from '../profileTypes';
import { LITERAL_BODY } from './common';

function inConfig(path: string): HomePath {
  return { path: `.copilot/${path}`, movedBy: { variable: 'COPILOT_HOME', path } };
}

const SETTINGS = { files: [inConfig('settings.json')], format: 'json' } as const;

export const copilotCli: Profile = {
  id: 'copilot-cli',
  label: 'Copilot CLI',
  checked: { version: '1.0.102', date: '2027-01-02', evidence: 'ran', source: 'npm `@github/copilot`' },
  fields: [
    'name',
    'description',
    'argument-hint',
    'allowed-tools',
    'user-invocable',
    'disable-model-invocation',
  ],
  identity: 'name',
  parser: {
    summary: 'Strict YAML and strict types, with no repair: any fault rejects the skill.',
    fence: { allowsByteOrderMark: true, open: /^---[^\S\n]*\n/, close: /\n---[^\S\n]*(?:\n|$)/g },
    syntax: {
      scalars: 'core-with-binary',
      uniqueKeys: true,
      mergeKeys: false,
      unknownTags: true,
      family: 'libyaml',
    },
    onFailure: 'rejects',
  },
  types: {
    name: ['string'],
    description: ['string'],
    'argument-hint': ['string', 'blank', 'null'],
    'allowed-tools': ['string', 'strings'],
    'user-invocable': ['boolean'],
    'disable-model-invocation': ['boolean'],
  },
  name: {
    required: false,
    allowed: {
      pattern: /^[a-z\d][\w.: -]*$/i,
      explain: () =>
        l10n.t('The name must start with an ASCII letter or digit and hold only those, spaces and - _ . :.'),
    },
    rewrite: { pattern: / +/g, to: '-' },
  },
  description: {
    whenMissing: {
      lines: 3,
      headings: 'skipped',
      limit: { max: 1024, unit: 'UTF-16 units', over: 'cuts' },
      whenEmpty: '',
    },
    emptyIsMissing: false,
    whitespace: 'kept',
  },
  limits: {
    name: { max: 64, unit: 'UTF-16 units', over: 'rejects' },
    description: { max: 1024, unit: 'UTF-16 units', over: 'rejects' },
  },
  listing: {
    entry:
      '<skill>\n  <name>{name}</name>\n  <description>{description}</description>\n  <location>project</location>\n</skill>',
    nameOnly: '{name},',
    escapes: { '<': '&lt;', '>': '&gt;', '&': '&amp;', '"': '&quot;', "'": '&apos;' },
  },
  budget: {
    kind: 'limited',
    unit: 'characters',
    size: { fixed: 15_000 },
    reserved: 0,
    overflow: 'later-lose-descriptions',
    // 5,000, less the words that lead into the names.
    namesSize: 4954,
    sortsByName: true,
    groups: { scopes: ['project', 'personal', 'plugin', 'extra'], rootByRoot: ['personal'] },
    get caveats() {
      return [l10n.t('The size is inferred from runs with project skills only.')];
    },
  },
  body: LITERAL_BODY,
  discovery: {
    projectRoots: ['.github/skills', '.agents/skills', '.claude/skills'],
    personalRoots: [inConfig('skills'), { path: '.agents/skills', droppedBy: 'COPILOT_HOME' }],
    adminRoots: [],
    extraRootsVariable: 'COPILOT_SKILLS_DIRS',
    extraRootsSetting: { ...SETTINGS, key: ['skillDirectories'] },
    precedence: {
      kind: 'first-wins',
      scopes: ['project', 'personal', 'plugin'],
      withinRoot: 'first-file',
      rootsBeforeNearness: true,
    },
    parentsToGitRoot: true,
    parentsOutsideGit: 'to-home',
    skippedInHome: ['.claude/skills', '.claude/commands'],
    rootsBelow: false,
    depth: Infinity,
    nestedSkills: false,
    looseSkill: 'alone',
    dotFolders: false,
    nodeModules: true,
    linkedFolders: true,
    linkedFiles: true,
    needsTrust: false,
    disabledBy: { ...SETTINGS, key: ['disabledSkills'], shape: 'names' },
    plugins: {
      enabled: {
        ...SETTINGS,
        files: [...SETTINGS.files, { names: ['.claude/settings.local.json'], from: 'working-folder' }],
        key: ['enabledPlugins'],
      },
      installedList: { files: [inConfig('config.json')], format: 'json', key: ['installedPlugins'] },
      marketplaces: { ...SETTINGS, key: ['extraKnownMarketplaces'] },
      catalogues: ['.github/plugin/marketplace.json', '.claude-plugin/marketplace.json'],
      manifests: [
        { path: '.plugin/plugin.json' },
        { path: 'plugin.json' },
        { path: '.github/plugin/plugin.json' },
        { path: '.claude-plugin/plugin.json' },
      ],
      manifestIs: 'never-checked',
      directBeatPersonal: true,
      prefixesTwins: true,
      skillAtRoot: true,
      manifestReplacesDefault: true,
      namespaced: false,
    },
    commands: { project: '.claude/commands' },
    notes: [
      "`disabledSkills` in a project's `.github/copilot` settings can show in `copilot skill list`, but under `-p` the model still gets the skill.",
    ],
  },
};
