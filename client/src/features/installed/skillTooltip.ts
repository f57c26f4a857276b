import * as l10n from '@vscode/l10n';
import {
  shorten,
  type AgentState,
  type Copy,
  type SkillDetails,
  type SkillRow,
} from '../../../../server/src/protocol';
import { joinPresent } from '../../text/labels';
import { costInWords } from '../cost/rowCost';

/** Every sign is escaped, so that neither markup nor a bare address in a skill's text becomes a link. */
function plain(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replaceAll('\\@', '\u200B\\@');
}

/** Agents with the same thing to say share a line. */
export function gathered<State extends AgentState>(agents: readonly State[]): State[] {
  const lines = new Map<string, State>();
  for (const state of agents) {
    const key = `${state.kind} ${state.reason}`;
    const known = lines.get(key);
    lines.set(key, known ? { ...known, label: `${known.label}, ${state.label}` } : state);
  }
  return [...lines.values()];
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`**${title}**`, lines.map((line) => `- ${line}`).join('\n')] : [];
}

/** What needs attention comes first. */
function agentLines(agents: readonly AgentState[], fault?: string): string[] {
  if (agents.length === 0)
    return [l10n.t('No agent looks in this folder.'), ...(fault ? [plain(fault)] : [])];
  const lines = gathered(agents);
  const isOdd = ({ kind }: AgentState): boolean => kind !== 'listed' && kind !== 'unknown';
  return [...lines.filter(isOdd), ...lines.filter((line) => !isOdd(line))].map(
    ({ label, text, reason }) => `${label}: **${text}**. ${plain(reason)}`,
  );
}

function copyLine({ place, isIdentical }: Copy): string {
  return isIdentical
    ? l10n.t('An identical copy is in {place}', { place })
    : l10n.t('A different copy is in {place}', { place });
}

/** As Markdown. */
export function tooltipOf(
  { name, description, tokens, fault }: SkillRow,
  { agents, places, origin, powers, copies }: SkillDetails,
): string {
  return [
    joinPresent([`**${plain(name)}**`, costInWords(tokens)], ' · '),
    plain(shorten(description, 300)),
    ...section(l10n.t('Agents'), agentLines(agents, fault)),
    ...section(l10n.t('Can do unasked'), powers.map(plain)),
    ...section(l10n.t('Where'), [...places, ...origin, ...copies.slice(0, 5).map(copyLine)].map(plain)),
  ].join('\n\n');
}
