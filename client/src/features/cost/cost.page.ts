import type { CostBreakdown, Tier } from '../../../../server/src/protocol';
import { barChart, legend, showPage, track } from './bars';
import { element, figure, renderMessages } from '../../pages/dom';

const TITLES = { listing: 'Listing', instructions: 'Instructions', resources: 'Resources' };
type TierName = keyof typeof TITLES;
const TIER_NAMES: readonly TierName[] = ['listing', 'instructions', 'resources'];

function tierSection(
  name: TierName,
  { tokens, parts }: Tier,
  when: string,
  ...extras: HTMLElement[]
): HTMLElement {
  const bars = parts.map(({ label, file, line, tokens: size, note }) => ({
    label,
    segments: [{ className: name, size: size ?? 0 }],
    value: size === undefined ? '–' : figure(size),
    note,
    title: label,
    opens: { file, line },
  }));
  return element(
    'section',
    '',
    element('h2', '', TITLES[name], element('span', 'total', `≈ ${figure(tokens)} tokens`)),
    element('p', 'quiet', when),
    ...extras,
    bars.length > 0 ? barChart(name, bars) : element('p', '', 'None.'),
  );
}

function limitNote({ instructions: { tokens }, bodyLines, limits }: CostBreakdown): HTMLElement {
  const use = (count: number, limit: number, unit: string): HTMLElement =>
    element('span', count > limit ? 'over' : '', `${figure(count)} of ${figure(limit)} ${unit}`);
  return element(
    'p',
    '',
    use(tokens, limits.bodyTokens, 'tokens'),
    ' · ',
    use(bodyLines, limits.bodyLines, 'lines'),
  );
}

function page(cost: CostBreakdown): HTMLElement[] {
  const segments = TIER_NAMES.map((name) => ({ className: name, size: cost[name].tokens }));
  return [
    element('h1', '', cost.name),
    element(
      'div',
      'whole',
      track(
        segments,
        segments.reduce((sum, { size }) => sum + size, 0),
      ),
    ),
    legend(TIER_NAMES.map((name) => [name, `${TITLES[name]} ≈ ${figure(cost[name].tokens)}`])),
    tierSection('listing', cost.listing, 'In every conversation, whether the skill is used or not.'),
    tierSection('instructions', cost.instructions, 'Loaded whole when the skill is chosen.', limitNote(cost)),
    tierSection(
      'resources',
      cost.resources,
      'Each file costs only when it is read. A script that is run costs only its output.',
    ),
    element('p', 'quiet', 'Token counts are o200k_base estimates. Click a bar to go there.'),
  ];
}

renderMessages<CostBreakdown | null>((cost) =>
  showPage(cost ? page(cost) : [element('p', '', 'Open a SKILL.md to see what it costs.')]),
);
