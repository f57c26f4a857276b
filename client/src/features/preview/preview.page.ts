import type { AgentView, Inspection } from '../../../../server/src/protocol';
import { element, figure, renderMessages } from '../../pages/dom';

const STATUS_LABELS = {
  listed: 'Listed',
  unlisted: 'Not offered to the model',
  rejected: 'Rejected',
  unknown: 'Unknown',
};

function tier(title: string, tokens: number, when: string): HTMLElement {
  return element(
    'div',
    'tier',
    element('div', 'quiet', title),
    element('div', 'figure', `≈ ${figure(tokens)}`),
    element('div', 'quiet', when),
  );
}

function agentCard({ label, version, status, isHarmed, reason, entry, entryTokens }: AgentView): HTMLElement {
  const isDamaged = isHarmed && status === 'listed';
  return element(
    'section',
    `agent ${isDamaged ? 'damaged' : status}`,
    element(
      'header',
      '',
      element('h2', '', label),
      element('span', 'quiet', version),
      element('span', 'status', isDamaged ? 'Listed, with text lost' : STATUS_LABELS[status]),
    ),
    element('p', '', reason),
    entry !== undefined && element('pre', '', entry),
    entryTokens !== undefined &&
      element('p', 'quiet', `≈ ${figure(entryTokens)} tokens in every conversation`),
  );
}

/** What went wrong comes first: that is what the author opened the preview to find. */
function urgency({ status, isHarmed, isUpload }: AgentView): number {
  return isUpload ? -1 : status === 'rejected' ? 3 : isHarmed ? 2 : status === 'listed' ? 0 : 1;
}

function page({ name, summary, bodyLines, tokens, agents }: Inspection): HTMLElement[] {
  return [
    element('h1', '', name),
    element('p', '', `${summary}.`),
    element(
      'div',
      'tiers',
      tier('Listing', tokens.listing, 'tokens, always'),
      tier('Instructions', tokens.body, `tokens in ${figure(bodyLines)} lines, when chosen`),
      tier('Resources', tokens.resources, 'tokens, when read'),
    ),
    ...Object.values(agents)
      .sort((a, b) => urgency(b) - urgency(a))
      .map(agentCard),
    element(
      'p',
      'quiet',
      'Each agent reads the skill as if it lay in a skills folder of its own. Token counts are o200k_base estimates.',
    ),
  ];
}

renderMessages<Inspection | null>((inspection) => {
  document.body.replaceChildren(
    ...(inspection
      ? page(inspection)
      : [element('p', '', 'Open a SKILL.md to see what each agent makes of it.')]),
  );
});
