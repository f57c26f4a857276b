import { MarkdownString } from 'vscode';
import type { AgentState, SkillDetails, SkillRow } from '../../../../server/src/protocol';

/** Every sign is escaped, so that neither markup nor a bare address in a skill's text becomes a link. */
function plain(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replaceAll('\\@', '\u200B\\@');
}

/** Agents with the same thing to say share a line. */
export function gathered(agents: readonly AgentState[]): AgentState[] {
  const lines = new Map<string, AgentState>();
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

export function tooltipOf(
  { name, description, tokens, fault }: SkillRow,
  details: SkillDetails,
): MarkdownString {
  const { agents, places, origin, powers, copies } = details;
  const figure = (count = 0): string => count.toLocaleString('en');
  const isPlain = ({ kind }: AgentState): number => Number(kind === 'listed' || kind === 'unknown');
  const agentLines = gathered(agents)
    .sort((a, b) => isPlain(a) - isPlain(b))
    .map(({ label, text, reason }) => `${label}: **${text}**. ${plain(reason)}`);
  return new MarkdownString(
    [
      `**${plain(name)}** · ≈ ${figure(tokens.listing)} tokens always${tokens.body === undefined ? '' : `, ${figure(tokens.body)} more when chosen`}`,
      plain(description.length > 300 ? `${description.slice(0, 299)}…` : description),
      ...section(
        'Agents',
        agents.length > 0 ? agentLines : ['No agent looks in this folder.', ...(fault ? [plain(fault)] : [])],
      ),
      ...section('Can do unasked', powers.map(plain)),
      ...section(
        'Where',
        [
          ...places,
          ...origin,
          ...copies
            .slice(0, 5)
            .map(
              ({ place, isIdentical }) =>
                `${isIdentical ? 'An identical' : 'A different'} copy is in ${place}`,
            ),
        ].map(plain),
      ),
    ].join('\n\n'),
  );
}
