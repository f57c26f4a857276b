import type { Discovery, PersonalRoot } from '../discoveryTypes';
import type { BasicProfile, Checked } from '../profileTypes';
import { UNKNOWN_DISCOVERY } from './common';

const PROJECT_FIRST: Discovery['precedence'] = { kind: 'first-wins', scopes: ['project', 'personal'] };
const INSTALLER_TABLE = checked('second-hand', 'the table of agents in npm `skills` 1.7.4');
const SURVEY = 'a public survey of skill folders dated 2026-11-04';
const BASIC = { fields: ['name', 'description'], identity: 'unknown' } as const;

function checked(evidence: Checked['evidence'], source: string, version = 'unknown'): Checked {
  return { version, date: '2027-01-02', evidence, source };
}

function project(...folders: string[]): string[] {
  return folders.map((folder) => `${folder}/skills`);
}

function personal(...folders: string[]): PersonalRoot[] {
  return project(...folders).map((path) => ({ path }));
}

/** Agents whose folders are known but whose parsers are not modelled. */
export const others: readonly BasicProfile[] = [
  {
    ...BASIC,
    id: 'trae',
    label: 'Trae',
    checked: INSTALLER_TABLE,
    discovery: {
      ...UNKNOWN_DISCOVERY,
      projectRoots: project('.trae'),
      personalRoots: personal('.trae', '.trae-cn'),
    },
  },
  {
    ...BASIC,
    id: 'windsurf',
    label: 'Windsurf',
    checked: checked('docs', 'docs.windsurf.com/windsurf/cascade/skills'),
    discovery: {
      ...UNKNOWN_DISCOVERY,
      projectRoots: project('.windsurf'),
      personalRoots: personal('.codeium/windsurf'),
    },
  },
  {
    ...BASIC,
    id: 'kiro',
    label: 'Kiro',
    checked: INSTALLER_TABLE,
    discovery: { ...UNKNOWN_DISCOVERY, projectRoots: project('.kiro'), personalRoots: personal('.kiro') },
  },
  {
    ...BASIC,
    id: 'goose',
    label: 'Goose',
    checked: checked('source', 'aaif-goose/goose', '02dcf06'),
    identity: 'name',
    discovery: {
      ...UNKNOWN_DISCOVERY,
      projectRoots: project('.agents', '.goose', '.claude'),
      personalRoots: [
        ...personal('.agents'),
        { path: '.config/goose/skills', movedBy: { variable: 'XDG_CONFIG_HOME', path: 'goose/skills' } },
        ...personal('.claude', '.config/agents'),
      ],
      precedence: PROJECT_FIRST,
      depth: Infinity,
    },
  },
  {
    ...BASIC,
    id: 'cline',
    label: 'Cline',
    checked: checked('second-hand', SURVEY, '4.1.26'),
    discovery: {
      ...UNKNOWN_DISCOVERY,
      projectRoots: project('.clinerules', '.cline', '.claude', '.agents'),
      personalRoots: personal('.cline', '.agents'),
      precedence: { kind: 'first-wins', scopes: ['personal', 'project'] },
    },
  },
  {
    ...BASIC,
    id: 'amp',
    label: 'Amp',
    checked: checked('second-hand', SURVEY),
    discovery: {
      ...UNKNOWN_DISCOVERY,
      projectRoots: project('.agents', '.claude'),
      personalRoots: [
        ...personal('.config/agents', '.agents', '.config/amp').map((root) => ({
          ...root,
          beatsProject: true,
        })),
        ...personal('.claude'),
      ],
      precedence: PROJECT_FIRST,
      parentsToGitRoot: true,
    },
  },
  {
    id: 'openclaw',
    label: 'OpenClaw',
    checked: checked('docs', 'docs/tools/skills.md of openclaw/openclaw', '0057506'),
    fields: [
      'name',
      'description',
      'metadata',
      'homepage',
      'user-invocable',
      'disable-model-invocation',
      'command-dispatch',
      'command-tool',
      'command-arg-mode',
    ],
    identity: 'name',
    variables: ['{baseDir}'],
    discovery: {
      ...UNKNOWN_DISCOVERY,
      projectRoots: ['skills', '.agents/skills'],
      personalRoots: personal('.agents', '.openclaw'),
      precedence: PROJECT_FIRST,
      depth: 6,
    },
  },
  {
    ...BASIC,
    id: 'deepagents',
    label: 'DeepAgents',
    checked: checked('second-hand', `${SURVEY}; the depth is from its library's source at 00b8299`),
    identity: 'name',
    discovery: {
      ...UNKNOWN_DISCOVERY,
      projectRoots: project('.deepagents', '.agents', '.claude'),
      personalRoots: personal('.deepagents/agent', '.agents', '.claude'),
      depth: 1,
      notes: ['In its library the last source wins; the order in which its CLI gives them is unknown.'],
    },
  },
];
