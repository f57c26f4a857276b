import * as l10n from '@vscode/l10n';
import type { HomePath } from '../discoveryTypes';
import type { Dialect, Profile } from '../profileTypes';
import { SIDECAR_SHAPE } from '../sidecarFields';
import { LITERAL_BODY } from './common';

function inConfig(path: string): HomePath {
  return { path: `.codex/${path}`, movedBy: { variable: 'CODEX_HOME', path } };
}

const SETTINGS = { files: [inConfig('config.toml')], format: 'toml' } as const;
const WITH_PROJECT = [
  ...SETTINGS.files,
  { names: ['.codex/config.toml'], from: 'downward', parentsOnlyInGit: true },
] as const;

const SERDE_YAML = { scalars: 'text', mergeKeys: false, unknownTags: true, family: 'libyaml' } as const;
const OPTIONAL_TEXT = ['string', 'blank', 'null'] as const;

/** serde minds a repeated key only where it decodes one. */
function decoding(shape: NonNullable<Dialect['shape']>): Dialect {
  return { ...SERDE_YAML, shape, uniqueKeys: Object.keys(shape) };
}

export const codex: Profile = {
  id: 'codex',
  label: 'Codex',
  checked: {
    version: '0.177.4',
    date: '2027-01-02',
    evidence: 'ran',
    source: 'npm `@openai/codex`, and its source',
  },
  fields: ['name', 'description'],
  identity: 'path',
  parser: {
    summary:
      'Refuses a byte order mark. Retries broken YAML with one-line values quoted if they hold a colon and a space, or start with a bracket, `@` or a backtick. If that fails too, rejects the skill.',
    fence: {
      allowsByteOrderMark: false,
      open: /^[^\S\n\uFEFF]*---[^\S\n]*\n/,
      close: /\n[^\S\n]*---[^\S\n]*(?:\n|$)/g,
    },
    syntax: decoding({
      name: OPTIONAL_TEXT,
      description: OPTIONAL_TEXT,
      metadata: ['map', 'blank'],
      'metadata.short-description': OPTIONAL_TEXT,
    }),
    repair: 'quote-colons',
    onFailure: 'rejects',
  },
  types: {},
  name: { required: false, rewrite: { pattern: /\s+/g, to: ' ' } },
  description: { whenMissing: 'rejects', emptyIsMissing: true, whitespace: 'collapsed' },
  limits: {
    name: { max: 64, unit: 'code points', over: 'rejects' },
    description: { max: 1024, unit: 'code points', over: 'cuts', ellipsis: '...' },
  },
  listing: {
    // The number after `r` depends on how many roots are in use; the bundled skills take r0.
    entry: '- {name}: {description} (file: r1/{folder}/SKILL.md)',
    nameOnly: '- {name}: (file: r1/{folder}/SKILL.md)',
    omitsDescriptions: true,
  },
  budget: {
    kind: 'limited',
    unit: 'tokens',
    size: { shareOfContext: 0.02, unitsPerToken: 1, defaultContext: 272_000 },
    reserved: 100,
    overflow: 'descriptions-shrink',
    sortsByName: true,
    groups: { scopes: ['admin', 'project', 'personal'] },
    get caveats() {
      return [
        l10n.t(
          'Descriptions are left out unless the feature omit_skill_descriptions is turned off. Whether a signed-in session differs is unknown.',
        ),
        l10n.t('Codex counts 4 bytes as a token. A budget set in its configuration replaces this one.'),
      ];
    },
  },
  body: LITERAL_BODY,
  sidecar: {
    path: 'agents/openai.yaml',
    syntax: decoding(SIDECAR_SHAPE),
    implicitUseKey: 'policy.allow_implicit_invocation',
    products: {
      key: 'policy.products',
      known: ['codex', 'chatgpt', 'atlas', 'CODEX', 'CHATGPT', 'ATLAS'],
      own: 'codex',
    },
  },
  discovery: {
    projectRoots: ['.agents/skills', '.codex/skills'],
    personalRoots: [{ path: '.agents/skills' }, inConfig('skills')],
    adminRoots: [{ path: '/etc/codex/skills', platform: 'linux' }],
    bundledRoots: [inConfig('skills/.system')],
    precedence: { kind: 'keeps-all' },
    parentsToGitRoot: true,
    rootMarkers: { ...SETTINGS, key: ['project_root_markers'] },
    rootsBelow: false,
    depth: 6,
    nestedSkills: true,
    looseSkill: true,
    dotFolders: false,
    nodeModules: true,
    linkedFolders: true,
    namesByRealFolder: true,
    linkedFiles: false,
    needsTrust: false,
    disabledBy: {
      ...SETTINGS,
      key: ['skills', 'config'],
      shape: 'tables',
      masterSwitches: [
        { key: ['skills', 'bundled', 'enabled'], state: 'off', only: 'bundled', files: WITH_PROJECT },
        { key: ['skills', 'include_instructions'], state: 'manual-only', files: WITH_PROJECT },
      ],
    },
    plugins: {
      enabled: { ...SETTINGS, files: WITH_PROJECT, key: ['plugins'] },
      cache: inConfig('plugins/cache'),
      manifests: [
        { path: 'plugin.json', schema: 'https://agent-plugins.org/schemas/' },
        { path: '.codex-plugin/plugin.json' },
        { path: '.claude-plugin/plugin.json' },
        { path: '.cursor-plugin/plugin.json' },
      ],
      manifestIs: 'needed',
      nameDefaultsToFolder: true,
      manifestReplacesDefault: true,
      barePaths: 'ignored',
      prefixesAnySkill: true,
      namespaced: true,
    },
    notes: [
      'It reads at most 2,000 folders under a root.',
      'Its bundled skills lie in `.system` under `~/.codex/skills`.',
      "A trusted project's `.codex/config.toml` can switch plugins, the bundled skills and the whole listing, but not one skill.",
      'The path of the admin root is second-hand.',
    ],
  },
};
