import * as l10n from '@vscode/l10n';
import { figure, type AgentView, type Inspection } from '../../../../server/src/protocol';
import { element, renderMessages } from '../../pages/dom';

function statusLabel(status: AgentView['status'] | 'damaged'): string {
  return {
    listed: l10n.t('Listed'),
    damaged: l10n.t('Listed, with text lost'),
    unlisted: l10n.t('Not offered to the model'),
    rejected: l10n.t('Rejected'),
    unknown: l10n.t('Unknown'),
  }[status];
}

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
  const state = isHarmed && status === 'listed' ? 'damaged' : status;
  return element(
    'section',
    `agent ${state}`,
    element(
      'header',
      '',
      element('h2', '', label),
      element('span', 'quiet', version),
      element('span', 'status', statusLabel(state)),
    ),
    element('p', '', reason),
    entry !== undefined && element('pre', '', entry),
    entryTokens !== undefined &&
      element('p', 'quiet', l10n.t('≈ {count} tokens in every conversation', { count: figure(entryTokens) })),
  );
}

/** What went wrong comes first: that is what the author opened the preview to find. */
function urgency({ status, isHarmed, isUpload }: AgentView): number {
  if (isUpload) return -1;
  if (status === 'rejected') return 3;
  if (isHarmed) return 2;
  return status === 'listed' ? 0 : 1;
}

function page({ name, summary, bodyLines, tokens, agents }: Inspection): HTMLElement[] {
  return [
    element('h1', '', name),
    element('p', '', l10n.t('{summary}.', { summary })),
    element(
      'div',
      'tiers',
      tier(l10n.t('Listing'), tokens.listing, l10n.t('tokens, always')),
      tier(
        l10n.t('Instructions'),
        tokens.body,
        l10n.t('tokens in {lines} lines, when chosen', { lines: figure(bodyLines) }),
      ),
      tier(l10n.t('Resources'), tokens.resources, l10n.t('tokens, when read')),
    ),
    ...Object.values(agents)
      .sort((a, b) => urgency(b) - urgency(a))
      .map(agentCard),
    element(
      'p',
      'quiet',
      l10n.t(
        'Each agent reads the skill as if it lay in a skills folder of its own. Token counts are o200k_base estimates.',
      ),
    ),
  ];
}

renderMessages<Inspection | null>((inspection) => {
  document.body.replaceChildren(
    ...(inspection
      ? page(inspection)
      : [element('p', '', l10n.t('Open a SKILL.md to see what each agent makes of it.'))]),
  );
});
