import * as l10n from '@vscode/l10n';
import {
  figure,
  type PlacedInspection,
  type PlacedView,
  type StateKind,
} from '../../../../server/src/protocol';
import { element, host, renderMessages } from '../../pages/dom';
import type { PreviewRequest } from './previewMessages';

/** The most urgent first: what went wrong is what the author opened the preview to find. */
const TONES = ['rejected', 'damaged', 'unlisted', 'unknown', 'listed'] as const;

const TONE_OF: Record<StateKind, (typeof TONES)[number]> = {
  rejected: 'rejected',
  harmed: 'damaged',
  cut: 'damaged',
  shadowed: 'damaged',
  overlooked: 'unlisted',
  disabled: 'unlisted',
  manual: 'unlisted',
  unlisted: 'unlisted',
  'name-only': 'unlisted',
  loose: 'unlisted',
  unknown: 'unknown',
  listed: 'listed',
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

function cureButton(title: string, request: PreviewRequest): HTMLElement {
  const button = element('button', 'cure', title);
  button.addEventListener('click', () => host.postMessage(request));
  return button;
}

function agentCard(
  { stateWords, isInstalled }: PlacedInspection,
  agent: string,
  view: PlacedView,
): HTMLElement {
  const { label, version, isUpload, cures } = view;
  const { outcome, reason, entry, entryTokens } = view.here ?? view;
  const state = stateWords[outcome];
  const local = isInstalled ? state : l10n.t('{state} once installed', { state });
  return element(
    'section',
    `agent ${TONE_OF[outcome]}`,
    element(
      'header',
      '',
      element('h2', '', label),
      element('span', 'quiet', version),
      element('span', 'status', isUpload ? l10n.t('{state} if uploaded', { state }) : local),
    ),
    element('p', '', reason),
    ...(isInstalled ? cures : []).map(({ title }, index) =>
      cureButton(title, { kind: 'cure', agent, index }),
    ),
    entry !== undefined && element('pre', '', entry),
    entryTokens !== undefined &&
      element('p', 'quiet', l10n.t('≈ {count} tokens in every conversation', { count: figure(entryTokens) })),
  );
}

function rank(view: PlacedView): number {
  return view.isUpload ? TONES.length : TONES.indexOf(TONE_OF[(view.here ?? view).outcome]);
}

function page(inspection: PlacedInspection): (HTMLElement | false)[] {
  const { name, summary, bodyLines, tokens, agents, otherAgents, isInstalled } = inspection;
  const targets = Object.entries(agents).filter(([, { isTarget }]) => isTarget);
  // A skill that is not installed has one cure for all agents.
  const [agent, curable] = targets.find(([, { cures }]) => !isInstalled && cures.length > 0) ?? [];
  return [
    element('h1', '', name),
    element('p', 'summary', summary),
    !isInstalled && element('p', '', l10n.t('No agent finds this skill where it lies.')),
    agent !== undefined && cureButton(curable!.cures[0]!.title, { kind: 'cure', agent, index: 0 }),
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
    ...targets.sort(([, a], [, b]) => rank(a) - rank(b)).map(([id, view]) => agentCard(inspection, id, view)),
    ...otherAgents.map((reason) => element('p', 'quiet', reason)),
    targets.length < Object.keys(agents).length &&
      element('p', 'quiet', l10n.t('Only the "targets" of skillwright.json are shown.')),
    element(
      'p',
      'quiet',
      l10n.t("Token counts are estimates: by o200k_base, and Claude's by a fit to its tokenizer."),
    ),
  ];
}

renderMessages<PlacedInspection | null>((inspection) => {
  document.body.replaceChildren(
    ...(inspection
      ? page(inspection).filter((part) => part !== false)
      : [element('p', '', l10n.t('Open a SKILL.md to see what each agent makes of it.'))]),
  );
});
