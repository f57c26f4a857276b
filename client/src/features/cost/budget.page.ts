import type { AgentBudget, BudgetBar, Fate } from '../../../../server/src/protocol';
import { ask, barChart, buttonList, legend, showPage, track, type Bar, type Segment } from './bars';
import { element, figure, renderMessages } from '../../pages/dom';
import type { BudgetChoices, BudgetMessage } from './pageMessages';

const CONTEXT_SIZES = [128_000, 200_000, 272_000, 400_000, 1_000_000];
const FATE_NOTES: Record<Fate, string | undefined> = {
  kept: undefined,
  cut: 'cut',
  'name-only': 'name only',
  dropped: 'dropped',
};

function choose(choices: BudgetChoices): void {
  ask({ kind: 'choose', choices });
}

function segmentsOf({ reserved, total, fullTotal }: AgentBudget): Segment[] {
  return [
    { className: 'reserved', size: reserved },
    { className: 'sent', size: total - reserved },
    { className: 'lost', size: fullTotal - total },
  ];
}

function isOver({ budget, fullTotal }: AgentBudget): boolean {
  return budget !== undefined && fullTotal > budget;
}

/** Every budget's mark stands in the middle, so that agents with different units can be compared. */
function agentRow(agent: AgentBudget, isChosen: boolean): HTMLElement {
  const { label, budget, fullTotal, tokens, isBudgetKnown } = agent;
  const row = element(
    'button',
    'row',
    element('span', 'label', label),
    budget === undefined
      ? element('span', 'quiet', isBudgetKnown ? 'No limit' : 'Limit unknown')
      : track(segmentsOf(agent), 2 * budget, budget),
    element(
      'span',
      isOver(agent) ? 'value over' : 'value',
      budget !== undefined && `${figure(Math.round((100 * fullTotal) / budget))}%`,
    ),
    element('span', 'note quiet', `≈ ${figure(tokens)} tokens`),
  );
  row.id = `agent-${agent.agent}`;
  row.setAttribute('aria-pressed', String(isChosen));
  row.addEventListener('click', () => choose({ agent: agent.agent }));
  return row;
}

function select(
  id: string,
  label: string,
  options: readonly (readonly [string, string])[],
  value: string,
  onChoice: (value: string) => void,
): HTMLElement {
  const control = element(
    'select',
    '',
    ...options.map(([key, text]) => new Option(text, key, false, key === value)),
  );
  control.id = id;
  control.addEventListener('change', () => onChoice(control.value));
  return element('label', '', label, control);
}

function controls(
  { agent, contextSize, omitsDescriptions }: AgentBudget,
  { choices, projectFolders }: BudgetMessage,
): HTMLElement {
  const sizes = [...new Set([...CONTEXT_SIZES, contextSize ?? 0])].sort((a, b) => a - b);
  return element(
    'div',
    'controls',
    contextSize !== undefined &&
      select(
        'context',
        'Context size',
        sizes.map((size) => [String(size), `${figure(size)} tokens`]),
        String(contextSize),
        (size) => choose({ contextSizes: { ...choices.contextSizes, [agent]: Number(size) } }),
      ),
    omitsDescriptions &&
      select(
        'descriptions',
        'Descriptions',
        [
          ['off', 'Left out (the default)'],
          ['on', 'Turned on'],
        ],
        choices.withDescriptions ? 'on' : 'off',
        (state) => choose({ withDescriptions: state === 'on' }),
      ),
    projectFolders.length > 1 &&
      select(
        'project',
        'Started in',
        projectFolders.map((folder) => [folder, folder]),
        choices.projectFolder ?? '',
        (projectFolder) => choose({ projectFolder }),
      ),
  );
}

function verdict(agent: AgentBudget): HTMLElement {
  const { bars, fates, budget, fullTotal, unit, deterministic } = agent;
  const skills = bars.length === 1 ? '1 skill needs' : `${figure(bars.length)} skills need`;
  const bundled = agent.reserved > 0 ? ', with the bundled ones' : '';
  const need = `${skills} ${figure(fullTotal)} ${budget === undefined ? '' : `of ${figure(budget)} `}${unit}${bundled}.`;
  const losses = [
    fates.cut > 0 && `${figure(fates.cut)} would have the description cut short`,
    fates['name-only'] > 0 &&
      `${deterministic || fates.kept === 0 ? '' : 'about '}${figure(fates['name-only'])} would be listed by name only`,
    fates.dropped > 0 && `${figure(fates.dropped)} would not be listed at all`,
  ].filter(Boolean);
  if (losses.length > 0)
    return element('p', '', `${need} `, element('strong', 'over', `Of these, ${losses.join(', and ')}.`));
  return element('p', '', need, budget !== undefined && !isOver(agent) && ' All fit.');
}

/** Where use decides which skills lose out, no bar is marked: the mark would be a guess. */
function toBar(
  { name, place, file, fate, size, fullSize }: BudgetBar,
  { deterministic, unit }: AgentBudget,
): Bar {
  const segments = deterministic
    ? [
        { className: 'sent', size },
        { className: 'lost', size: fullSize - size },
      ]
    : [{ className: 'at-risk', size: fullSize }];
  return {
    label: name,
    segments,
    value: figure(fullSize),
    note: deterministic ? FATE_NOTES[fate] : undefined,
    title: `${name}: ${figure(fullSize)} ${unit}\n${place}`,
    opens: { file },
  };
}

function detail(agent: AgentBudget, message: BudgetMessage): (HTMLElement | false)[] {
  const { label, bars, caveats, unit, deterministic } = agent;
  if (bars.length === 0)
    return [
      element('h2', '', label),
      element('p', '', 'It lists none of the installed skills.'),
      controls(agent, message),
    ];
  return [
    element('h2', '', label),
    verdict(agent),
    controls(agent, message),
    caveats.length > 0 &&
      element(
        'div',
        'caveats quiet',
        element('strong', '', 'What this cannot know'),
        element('ul', '', ...caveats.map((text) => element('li', '', text))),
      ),
    element('h3', '', `Each skill's entry, in ${unit}`),
    !deterministic && legend([['at-risk', 'Any of these may lose its description']]),
    barChart(
      'skill',
      bars.map((bar) => toBar(bar, agent)),
    ),
  ];
}

renderMessages<BudgetMessage>((message) => {
  const { agents, choices } = message;
  const chosen =
    agents.find(({ agent }) => agent === choices.agent) ??
    agents.find(({ bars }) => bars.length > 0) ??
    agents[0]!;
  showPage([
    element('h1', '', 'Context Budget'),
    element(
      'p',
      'quiet',
      'Each agent lists your skills in every conversation. Past its budget, descriptions are cut or left out, and the model no longer knows when to use those skills.',
    ),
    buttonList(
      'bars noted agents',
      agents.map((agent) => agentRow(agent, agent === chosen)),
      agents.indexOf(chosen),
    ),
    legend([
      ['reserved', 'Bundled skills'],
      ['sent', 'Sent to the model'],
      ['lost', 'Does not fit'],
      ['mark', 'Budget'],
    ]),
    ...detail(chosen, message),
    element(
      'p',
      'quiet',
      'The totals at the top are o200k_base estimates, without bundled skills. The project is taken to be trusted.',
    ),
  ]);
});
