import type { HomePath, Setting, VariablePath } from '../discoveryTypes';
import type { Profile } from '../profileTypes';

function inConfig(path: string): HomePath {
  return {
    path: `.config/opencode/${path}`,
    movedBy: { variable: 'XDG_CONFIG_HOME', path: `opencode/${path}` },
  };
}

const NAMES = ['opencode.json', 'opencode.jsonc'];
const OWN_NAMES = NAMES.map((name) => `.opencode/${name}`);
const inAddedFolder = (path: string): VariablePath => ({ variable: 'OPENCODE_CONFIG_DIR', path });

const SETTINGS: Omit<Setting, 'key'> = {
  files: [
    ...['config.json', ...NAMES].map(inConfig),
    { variable: 'OPENCODE_CONFIG', path: '' },
    { names: NAMES, from: 'downward' },
    { names: OWN_NAMES, from: 'upward' },
    ...OWN_NAMES.map((path) => ({ path })),
    ...NAMES.map(inAddedFolder),
  ],
  format: 'json',
};

const SHARED_AND_OWN_ROOTS = ['.opencode/skills', '.opencode/skill', '.agents/skills', '.claude/skills'];

export const opencode: Profile = {
  id: 'opencode',
  label: 'OpenCode',
  checked: {
    version: '1.19.5',
    date: '2027-01-02',
    evidence: 'ran',
    source: 'npm `opencode-ai`, and its source',
  },
  fields: ['name', 'description'],
  identity: 'name',
  parser: {
    summary:
      'Parses with gray-matter. Retries broken YAML with unquoted values that hold a colon taken as text, unless the key has a hyphen. If that fails too, skips the skill without a message.',
    fence: {
      allowsByteOrderMark: true,
      open: /^---(?!-)(?<language>[^\n]*)\n/,
      close: /\n---/g,
      closeIsOptional: true,
    },
    syntax: 'gray-matter',
    repair: 'colons-to-blocks',
    onFailure: 'rejects',
  },
  types: { name: ['string'], description: ['string'] },
  name: { required: true },
  description: { whenMissing: 'unlists', emptyIsMissing: false, whitespace: 'kept' },
  limits: {},
  listing: {
    entry:
      '  <skill>\n    <name>{name}</name>\n    <description>{description}</description>\n    <location>{path}</location>\n  </skill>',
  },
  budget: { kind: 'none' },
  body: {
    argumentVariables: true,
    runsCommands: true,
    attachesFiles: true,
    firstArgument: 1,
    onlyAsCommand: true,
  },
  discovery: {
    projectRoots: SHARED_AND_OWN_ROOTS,
    personalRoots: [inConfig('skills'), inConfig('skill'), ...SHARED_AND_OWN_ROOTS.map((path) => ({ path }))],
    adminRoots: [],
    variableRoots: ['skills', 'skill'].map(inAddedFolder),
    extraRootsSetting: { ...SETTINGS, key: ['skills', 'paths'] },
    skippedRoots: {
      OPENCODE_DISABLE_EXTERNAL_SKILLS: ['.agents/skills', '.claude/skills'],
      OPENCODE_DISABLE_CLAUDE_CODE: ['.claude/skills'],
      OPENCODE_DISABLE_CLAUDE_CODE_SKILLS: ['.claude/skills'],
    },
    precedence: { kind: 'race' },
    parentsToGitRoot: true,
    parentsOutsideGit: 'all',
    rootsBelow: false,
    depth: Infinity,
    nestedSkills: true,
    looseSkill: true,
    dotFolders: true,
    dotFoldersOnlyIn: ['.agents/skills', '.claude/skills'],
    nodeModules: true,
    linkedFolders: true,
    linkedFiles: true,
    needsTrust: false,
    disabledBy: {
      ...SETTINGS,
      key: ['permission'],
      shape: 'permissions',
      off: ['deny'],
      tool: 'skill',
      toolsKey: ['tools'],
    },
    notes: [
      'The settings `skills.paths` and `skills.urls` add roots.',
      '`OPENCODE_DISABLE_CLAUDE_CODE` and `OPENCODE_DISABLE_CLAUDE_CODE_SKILLS` drop the `.claude` roots, and `OPENCODE_DISABLE_EXTERNAL_SKILLS` the `.agents` ones too.',
      'That `XDG_CONFIG_HOME` moves its folder is second-hand.',
    ],
  },
};
