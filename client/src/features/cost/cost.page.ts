import * as l10n from '@vscode/l10n';
import { figure, type CostBreakdown, type Tier } from '../../../../server/src/protocol';
import { element, renderMessages } from '../../pages/dom';
import { ask, barChart, legend, showPage, totalOf, track } from './bars';

const TIER_NAMES = ['listing', 'instructions', 'resources'] as const;
type TierName = (typeof TIER_NAMES)[number];

function titleOf(name: TierName): string {
  return { listing: l10n.t('Listing'), instructions: l10n.t('Instructions'), resources: l10n.t('Resources') }[
    name
  ];
}

function tierSection(
  name: TierName,
  { tokens, claudeTokens, parts }: Tier,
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
    element(
      'h2',
      '',
      titleOf(name),
      element(
        'span',
        'total',
        l10n.t('≈ {count} tokens · Claude ≈ {claude}', {
          count: figure(tokens),
          claude: figure(claudeTokens),
        }),
      ),
    ),
    element('p', 'quiet', when),
    ...extras,
    bars.length > 0 ? barChart(name, bars) : element('p', '', l10n.t('None.')),
  );
}

function limitNote({ instructions: { tokens }, bodyLines, limits }: CostBreakdown): HTMLElement {
  const tokenUse = l10n.t('{count} of {limit} tokens', {
    count: figure(tokens),
    limit: figure(limits.bodyTokens),
  });
  const lineUse = l10n.t('{count} of {limit} lines', {
    count: figure(bodyLines),
    limit: figure(limits.bodyLines),
  });
  return element(
    'p',
    '',
    element('span', tokens > limits.bodyTokens ? 'over' : '', tokenUse),
    ' · ',
    element('span', bodyLines > limits.bodyLines ? 'over' : '', lineUse),
  );
}

function compactionSection({ compaction }: CostBreakdown): HTMLElement | false {
  if (!compaction) return false;
  const { agent, file, line, sections } = compaction;
  const link = (text: string, to: number): HTMLElement => {
    const button = element('button', 'link', text);
    button.id = `lost-${to}`;
    button.addEventListener('click', () => ask({ kind: 'open', file, line: to }));
    return element('li', '', button);
  };
  const where = { agent, line: figure(line + 1) };
  return element(
    'section',
    '',
    element('h2', '', l10n.t('Lost after compaction')),
    element(
      'p',
      'quiet',
      l10n.t(
        'When {agent} compacts a conversation, it keeps this skill only to about line {line}, unless the model reads the file again. Put what must last above that line.',
        where,
      ),
    ),
    element(
      'ul',
      '',
      ...sections.map(({ label, line: start, isPartlyKept }) =>
        isPartlyKept
          ? link(l10n.t('{section}, from line {line}', { ...where, section: label }), line)
          : link(label, start),
      ),
    ),
  );
}

function page(cost: CostBreakdown): (HTMLElement | false)[] {
  const segments = TIER_NAMES.map((name) => ({ className: name, size: cost[name].tokens }));
  return [
    element('h1', '', cost.name),
    element('div', 'whole', track(segments, totalOf(segments))),
    legend(TIER_NAMES.map((name) => [name, `${titleOf(name)} ≈ ${figure(cost[name].tokens)}`])),
    cost.listing.parts.length > 0
      ? tierSection(
          'listing',
          cost.listing,
          cost.listedBy
            ? l10n.t('In every conversation with {agents}, whether the skill is used or not.', {
                agents: cost.listedBy,
              })
            : l10n.t('In every conversation once the skill is installed, whether it is used or not.'),
        )
      : element(
          'section',
          '',
          element('h2', '', titleOf('listing')),
          element(
            'p',
            'quiet',
            l10n.t('No agent is known to list this skill, so it costs nothing until it is used.'),
          ),
        ),
    tierSection(
      'instructions',
      cost.instructions,
      l10n.t('Loaded whole when the skill is chosen.'),
      limitNote(cost),
    ),
    compactionSection(cost),
    tierSection(
      'resources',
      cost.resources,
      l10n.t('Each file costs only when it is read. A script that is run costs only its output.'),
    ),
    element(
      'p',
      'quiet',
      l10n.t(
        "Bars and limits are in o200k_base tokens. Claude's tokenizer is not public, so its figures are estimates. Click a bar to go there.",
      ),
    ),
  ];
}

renderMessages<CostBreakdown | null>((cost) =>
  showPage(cost ? page(cost) : [element('p', '', l10n.t('Open a SKILL.md to see what it costs.'))]),
);
