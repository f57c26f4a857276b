import { listed } from '../text/wording';
import type { BasicProfile, Profile } from './profileTypes';
import { claudeAi } from './profiles/claude-ai';
import { claudeCode } from './profiles/claude-code';
import { codex } from './profiles/codex';
import { copilotCli } from './profiles/copilot-cli';
import { cursor } from './profiles/cursor';
import { geminiCli } from './profiles/gemini-cli';
import { opencode } from './profiles/opencode';
import { others } from './profiles/others';
import { vscode } from './profiles/vscode';
import { AGENT_IDS, type AgentId } from './types';

export type { BasicProfile, Profile } from './profileTypes';

const BY_ID: Readonly<Record<AgentId, Profile>> = {
  'claude-code': claudeCode,
  codex,
  'gemini-cli': geminiCli,
  'copilot-cli': copilotCli,
  vscode,
  cursor,
  opencode,
  'claude-ai': claudeAi,
};

export const PROFILES: readonly Profile[] = AGENT_IDS.map(profileOf);
export const OTHER_PROFILES: readonly BasicProfile[] = others;
export const LOCAL_AGENTS = PROFILES.filter(({ upload }) => !upload);

/** Every agent that reads skills from this machine. */
export const SEARCHING_AGENTS: readonly BasicProfile[] = [...LOCAL_AGENTS, ...OTHER_PROFILES];

export function profileOf(id: AgentId): Profile {
  return BY_ID[id];
}

export function labelsOf(profiles: readonly { readonly label: string }[]): string {
  return listed(profiles.map(({ label }) => label));
}
