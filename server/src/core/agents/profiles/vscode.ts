import * as l10n from '@vscode/l10n';
import type { Profile } from '../profileTypes';
import { UNKNOWN_BODY, UNKNOWN_DISCOVERY } from './common';

export const vscode: Profile = {
  id: 'vscode',
  label: 'VS Code',
  checked: {
    version: '1.148.0',
    date: '2027-01-02',
    evidence: 'source',
    source: 'its header parser was run; the loader was read, and the listing was read at 1.128.1',
  },
  fields: ['name', 'description', 'argument-hint', 'user-invocable', 'disable-model-invocation', 'context'],
  identity: 'folder',
  parser: {
    summary:
      'Never rejects a skill. Reads every value as text, keeps the first of repeated keys, and stops at the first line it cannot place. A byte order mark hides the frontmatter.',
    fence: {
      allowsByteOrderMark: false,
      open: /^---[^\S\r\n]*(?:\r?\n|\r)/,
      close: /[\r\n]---[^\S\r\n]*(?:[\r\n]|$)/g,
      closeIsOptional: true,
    },
    syntax: 'forgiving',
    onFailure: 'loses-fields',
  },
  types: {},
  name: { required: false },
  description: { whenMissing: 'unlists', emptyIsMissing: true, whitespace: 'kept', deletesTags: true },
  limits: { description: { max: 1024, unit: 'UTF-16 units', over: 'cuts' } },
  listing: {
    entry:
      '<skill>\n<name>{name}</name>\n<description>{description}</description>\n<file>{path}</file>\n</skill>',
    nameOnly: '{name},',
  },
  budget: {
    kind: 'limited',
    unit: 'characters',
    size: { fixed: 15_000 },
    reserved: 0,
    overflow: 'later-lose-descriptions',
    namesSize: 5000,
    sortsByName: false,
    get caveats() {
      return [
        l10n.t('Read in the source of 1.128.1, not run. The budget applies only with the skill tool on.'),
        l10n.t('Copilot SDK sessions use chat.copilot.skillCharBudget instead, 30,000 by default.'),
      ];
    },
  },
  body: UNKNOWN_BODY,
  discovery: {
    ...UNKNOWN_DISCOVERY,
    projectRoots: ['.agents/skills', '.github/skills', '.claude/skills'],
    personalRoots: [{ path: '.agents/skills' }, { path: '.copilot/skills' }, { path: '.claude/skills' }],
    precedence: { kind: 'first-wins', scopes: ['project', 'personal', 'plugin'] },
    parentsToGitRoot: false,
    rootsBelow: false,
    depth: 1,
    nestedSkills: false,
    dotFolders: true,
    nodeModules: false,
    notes: [
      '`chat.agentSkillsLocations` adds roots, and `chat.useCustomizationsInParentRepositories` adds parent folders.',
      'Disabled skills are kept in editor storage, not in a settings file.',
    ],
  },
};
