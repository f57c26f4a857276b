import type { HomePath } from '../discoveryTypes';
import type { Profile } from '../profileTypes';
import { LITERAL_BODY } from './common';

function inHome(path: string): HomePath {
  return { path, movedBy: { variable: 'GEMINI_CLI_HOME', path } };
}

export const geminiCli: Profile = {
  id: 'gemini-cli',
  label: 'Gemini CLI',
  checked: {
    version: '0.72.0',
    date: '2027-01-02',
    evidence: 'ran',
    source: 'the skill loader of npm `@google/gemini-cli`',
  },
  fields: ['name', 'description'],
  identity: 'name',
  parser: {
    summary:
      'When the YAML is broken, or `name` or `description` is not text, takes those two from the lines as written. Skips a skill that lacks either, without a message.',
    fence: {
      allowsByteOrderMark: true,
      // It strips a byte order mark twice, and needs a line between the fences.
      open: /^\uFEFF?---[ \t]*\r?\n/,
      close: /\n(?<!^\uFEFF*---[ \t]*\r?\n)---[ \t]*(?:\r?\n|$)/g,
    },
    syntax: { scalars: 'core', uniqueKeys: true, mergeKeys: true, unknownTags: false, family: 'lenient' },
    onFailure: 'scans-lines',
  },
  types: {},
  name: { required: true, rewrite: { pattern: /["*/:<>?\\|]/g, to: '-' } },
  description: { whenMissing: 'rejects', emptyIsMissing: false, whitespace: 'kept' },
  limits: {},
  listing: {
    entry:
      '  <skill>\n    <name>{name}</name>\n    <description>{description}</description>\n    <location>{path}</location>\n  </skill>',
  },
  budget: { kind: 'none' },
  body: LITERAL_BODY,
  discovery: {
    projectRoots: ['.agents/skills', '.gemini/skills'],
    personalRoots: [inHome('.agents/skills'), inHome('.gemini/skills')],
    adminRoots: [],
    precedence: { kind: 'first-wins', scopes: ['project', 'personal', 'plugin'], withinRoot: 'first-folder' },
    parentsToGitRoot: false,
    rootsBelow: false,
    depth: 1,
    nestedSkills: false,
    looseSkill: true,
    dotFolders: false,
    nodeModules: false,
    linkedFolders: true,
    linkedFiles: true,
    needsTrust: true,
    disabledBy: {
      files: [inHome('.gemini/settings.json'), { names: ['.gemini/settings.json'], from: 'working-folder' }],
      format: 'json',
      key: ['skills', 'disabled'],
      shape: 'names',
      matches: 'any-case',
      masterSwitches: [{ key: ['skills', 'enabled'], state: 'off' }],
    },
    extensions: {
      folder: inHome('.gemini/extensions'),
      manifest: 'gemini-extension.json',
      installRecord: '.gemini-extension-install.json',
      enabled: {
        files: [inHome('.gemini/extensions/extension-enablement.json')],
        format: 'strict-json',
        key: [],
      },
    },
  },
};
