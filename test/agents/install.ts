import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { profileOf } from '../../server/src/core/agents/profiles';

const PACKAGES = {
  'claude-code': '@anthropic-ai/claude-code',
  codex: '@openai/codex',
  'gemini-cli': '@google/gemini-cli',
  'copilot-cli': '@github/copilot',
  opencode: 'opencode-ai',
};

export const AGENTS_FOLDER = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'skillwright/agents',
);

export const versionOf = (agent) => profileOf(agent).checked.version;

/** Installs each agent at the version that its profile was checked against, unless that is done. */
export function installAgents() {
  const wanted = Object.entries(PACKAGES)
    .map(([agent, name]) => `${name}@${versionOf(agent)}`)
    .join(' ');
  // Written last, so that an install that was cut short is done again.
  const receipt = join(AGENTS_FOLDER, 'installed.txt');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === wanted) return;

  console.log(`Installing ${wanted} in ${AGENTS_FOLDER}`);
  rmSync(AGENTS_FOLDER, { recursive: true, force: true });
  mkdirSync(AGENTS_FOLDER, { recursive: true });
  execFileSync(
    'npm',
    ['install', '--prefix', AGENTS_FOLDER, '--save-exact', '--no-audit', '--no-fund', ...wanted.split(' ')],
    { cwd: AGENTS_FOLDER, stdio: 'inherit' },
  );
  writeFileSync(receipt, wanted);
}
