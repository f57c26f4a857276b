import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export interface ProfileOptions {
  /** The folder to open. Default: an empty scratch folder. */
  workspace?: string;
  /** The editor's HOME, where personal skills are found. Default: an empty scratch folder. */
  home?: string;
  /** User settings, over the quiet defaults. */
  settings?: Record<string, unknown>;
  /** Leave the workspace untrusted, so that it opens in Restricted Mode. */
  restricted?: boolean;
}

/** Everything one editor run writes, in a temporary folder of its own. */
export interface Profile {
  root: string;
  workspace: string;
  home: string;
  /** Keeps the editor away from the user's own settings and extensions. */
  folderArguments: string[];
  trustArguments: string[];
  remove(): void;
}

const quietSettings = {
  'chat.disableAIFeatures': true,
  'chat.commandCenter.enabled': false,
  'editor.minimap.enabled': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  // The web editor saves after a delay by default, which would hide unsaved changes from a test.
  'files.autoSave': 'off',
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
};

export function createProfile(options: ProfileOptions = {}): Profile {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'skillwright-')));
  const folder = (name: string): string => {
    mkdirSync(join(root, name), { recursive: true });
    return join(root, name);
  };
  const settings = { ...quietSettings, ...options.settings };
  writeFileSync(join(folder('data/User'), 'settings.json'), JSON.stringify(settings, null, 2));
  return {
    root,
    workspace: resolve(options.workspace ?? folder('workspace')),
    home: resolve(options.home ?? folder('home')),
    folderArguments: ['--user-data-dir', folder('data'), '--extensions-dir', folder('extensions')],
    trustArguments: options.restricted ? [] : ['--disable-workspace-trust'],
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** Overrides that leave a process no way to find the real user's skills, or the editor it was started from. */
export function isolatedEnvironment({ home }: Profile): NodeJS.ProcessEnv {
  return {
    HOME: home,
    USERPROFILE: home,
    CLAUDE_CONFIG_DIR: undefined,
    CODEX_HOME: undefined,
    COPILOT_HOME: undefined,
    GEMINI_CLI_HOME: undefined,
    OPENCODE_CONFIG_DIR: undefined,
    XDG_CACHE_HOME: undefined,
    XDG_CONFIG_HOME: undefined,
    XDG_DATA_HOME: undefined,
    ELECTRON_RUN_AS_NODE: undefined,
    VSCODE_IPC_HOOK_CLI: undefined,
  };
}
