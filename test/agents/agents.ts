import { join } from 'node:path';
import { absolute, NAMES } from './draft';
import { copyIn } from './layout';
import { PROMPT } from './standIn';

const KEY = 'dummy';

const homeMovedBy = (variable, { home, entries }) =>
  entries.find(({ name }) => name === variable)?.value.replace(absolute(''), '') ?? home;

const entriesMatching = (pattern) => (text) =>
  [...text.matchAll(pattern)].map(({ groups }) => ({
    name: groups.name,
    copy: copyIn(groups.description ?? ''),
  }));

const skillElements = entriesMatching(
  /<name>(?<name>[^<]*)<\/name>\s*<description>(?<description>Does job c\d+\.)/g,
);

/**
 * How to start each agent, and how to read the generated skills out of its request. Every project is trusted, as `list`
 * assumes. `entriesFor` adds to the layout what no flag or variable can say. `shared` is a folder that outlasts the
 * layouts, for what an agent would else unpack at each start.
 */
export const AGENTS = {
  'claude-code': {
    program: 'claude',
    entriesFor: (layout) => {
      const trusted = [layout.project, layout.cwd].map((path) => [
        absolute(path),
        { hasTrustDialogAccepted: true },
      ]);
      const path = `${homeMovedBy('CLAUDE_CONFIG_DIR', layout)}/.claude.json`;
      return [{ kind: 'setting', path, value: { projects: Object.fromEntries(trusted) } }];
    },
    start: ({ url }) => ({
      args: ['-p', PROMPT, '--no-session-persistence'],
      env: {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: KEY,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        DISABLE_AUTOUPDATER: '1',
      },
    }),
    listingIn: (text) =>
      entriesMatching(/^- (?<name>\S+)(?: \(\S+\))?(?:: (?<description>Does job c\d+\.).*)?$/gm)(text).filter(
        ({ name, copy }) => copy || NAMES.some((each) => name.endsWith(each)),
      ),
  },
  codex: {
    program: 'codex',
    start: ({ url, project, cwd, shared }) => {
      const trusted = [...new Set([project, cwd])].map(
        (path) => `${JSON.stringify(path)}={trust_level="trusted"}`,
      );
      const settings = [
        'model_provider="standin"',
        `model_providers.standin={name="standin",base_url="${url}/v1"}`,
        `projects={${trusted.join(',')}}`,
        `sqlite_home=${JSON.stringify(shared)}`,
        'analytics.enabled=false',
        'features.shell_snapshot=false',
        // Only the description tells the copies of a name apart.
        'features.omit_skill_descriptions=false',
      ];
      return {
        args: [
          'exec',
          '--ephemeral',
          '--skip-git-repo-check',
          ...settings.flatMap((each) => ['-c', each]),
          PROMPT,
        ],
        env: {},
      };
    },
    listingIn: entriesMatching(/^- (?<name>.+?): (?<description>Does job c\d+\.)/gm),
  },
  'gemini-cli': {
    program: 'gemini',
    entriesFor: (layout) => {
      const value = {
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
      };
      return [
        { kind: 'setting', path: `${homeMovedBy('GEMINI_CLI_HOME', layout)}/.gemini/settings.json`, value },
      ];
    },
    start: ({ url }) => ({
      args: ['-p', PROMPT, '-m', 'gemini-3.1-pro-preview'],
      env: {
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_API_KEY: KEY,
        GEMINI_CLI_TRUST_WORKSPACE: 'true',
        GEMINI_CLI_NO_RELAUNCH: 'true',
      },
    }),
    listingIn: skillElements,
  },
  'copilot-cli': {
    program: 'copilot',
    start: ({ url, shared }) => ({
      args: ['-p', PROMPT, '--trust-folder', '--no-auto-update', '--disable-builtin-mcps'],
      env: {
        COPILOT_OFFLINE: 'true',
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_PROVIDER_API_KEY: KEY,
        COPILOT_MODEL: 'gpt-4.1',
        XDG_CACHE_HOME: shared,
      },
    }),
    listingIn: skillElements,
  },
  opencode: {
    program: 'opencode',
    start: ({ url, shared }) => ({
      args: ['--pure', 'run', '--title', 'test', PROMPT],
      env: {
        OPENCODE_CONFIG_CONTENT: JSON.stringify({
          model: 'standin/model',
          share: 'disabled',
          snapshot: false,
          provider: {
            standin: {
              npm: '@ai-sdk/openai-compatible',
              options: { baseURL: `${url}/v1`, apiKey: KEY },
              models: { model: {} },
            },
          },
        }),
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
        OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
        // Optimising code that runs once costs a quarter of the start.
        BUN_JSC_useDFGJIT: '0',
        XDG_CACHE_HOME: join(shared, 'cache'),
        XDG_DATA_HOME: join(shared, 'data'),
      },
    }),
    listingIn: skillElements,
  },
};
