import * as l10n from '@vscode/l10n';
import { figure, type AgentBudget, type BudgetBar, type Fate } from '../../../../server/src/protocol';
import { element, renderMessages } from '../../pages/dom';
import { aboutTokens, joinPresent } from '../../text/labels';
import { ask, barChart, buttonList, legend, showPage, track, type Bar, type Segment } from './bars';
import { amountOf, lossesOf, needOf } from './budgetSentences';
import type { BudgetChoices, BudgetMessage } from './pageMessages';

const CONTEXT_SIZES = [128_000, 200_000, 272_000, 400_000, 1_000_000];

function noteOn(fate: Fate): string | undefined {
  return {
    kept: undefined,
    cut: l10n.t('cut'),
    'name-only': l10n.t('name only'),
    dropped: l10n.t('dropped'),
  }[fate];
}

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
      ? element('span', 'trackless quiet', isBudgetKnown ? l10n.t('No limit') : l10n.t('Limit unknown'))
      : track(segmentsOf(agent), 2 * budget, budget),
    element(
      'span',
      isOver(agent) ? 'value over' : 'value',
      budget !== undefined && `${figure(Math.round((100 * fullTotal) / budget))}%`,
    ),
    element('span', 'note quiet', aboutTokens(tokens)),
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
    ...options.map(([key, text]) => Object.assign(element('option', '', text), { value: key })),
  );
  if (options.some(([key]) => key === value)) control.value = value;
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
        l10n.t('Context size'),
        sizes.map((size) => [String(size), amountOf(size, 'tokens')]),
        String(contextSize),
        (size) => choose({ contextSizes: { ...choices.contextSizes, [agent]: Number(size) } }),
      ),
    omitsDescriptions &&
      select(
        'descriptions',
        l10n.t('Descriptions'),
        [
          ['off', l10n.t('Left out (the default)')],
          ['on', l10n.t('Turned on')],
        ],
        choices.withDescriptions ? 'on' : 'off',
        (state) => choose({ withDescriptions: state === 'on' }),
      ),
    projectFolders.length > 1 &&
      select(
        'project',
        l10n.t('Started in'),
        projectFolders.map((folder) => [folder, folder]),
        choices.projectFolder ?? '',
        (projectFolder) => choose({ projectFolder }),
      ),
  );
}

function summary(agent: AgentBudget): HTMLElement {
  const need = needOf(agent);
  const losses = lossesOf(agent);
  if (losses) return element('p', '', `${need} `, element('strong', 'over', losses));
  const fits = agent.budget !== undefined && !isOver(agent);
  return element('p', '', joinPresent([need, fits && l10n.t('All fit.')], ' '));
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
    place,
    segments,
    value: figure(fullSize),
    note: deterministic ? noteOn(fate) : undefined,
    title: `${name}: ${amountOf(fullSize, unit)}\n${place}`,
    opens: { file },
  };
}

function detail(agent: AgentBudget, message: BudgetMessage): (HTMLElement | false)[] {
  const { label, bars, caveats, unit, deterministic } = agent;
  if (bars.length === 0)
    return [
      element('h2', '', label),
      element('p', '', l10n.t('It lists none of the installed skills.')),
      controls(agent, message),
    ];
  return [
    element('h2', '', label),
    summary(agent),
    controls(agent, message),
    caveats.length > 0 &&
      element(
        'div',
        'caveats quiet',
        element('strong', '', l10n.t('What this cannot know')),
        element('ul', '', ...caveats.map((text) => element('li', '', text))),
      ),
    element(
      'h3',
      '',
      unit === 'characters'
        ? l10n.t("Each skill's entry, in characters")
        : l10n.t("Each skill's entry, in tokens"),
    ),
    !deterministic && legend([['at-risk', l10n.t('Any of these may lose its description')]]),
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
    element('h1', '', l10n.t('Context Budget')),
    element(
      'p',
      'quiet',
      l10n.t(
        'Each agent lists your skills in every conversation. Past its budget, descriptions are cut or left out, and the model no longer knows when to use those skills.',
      ),
    ),
    buttonList(
      'bars noted agents',
      agents.map((agent) => agentRow(agent, agent === chosen)),
      agents.indexOf(chosen),
    ),
    legend([
      ['reserved', l10n.t('Bundled skills')],
      ['sent', l10n.t('Sent to the model')],
      ['lost', l10n.t('Does not fit')],
      ['mark', l10n.t('Budget')],
    ]),
    ...detail(chosen, message),
    element(
      'p',
      'quiet',
      l10n.t(
        "The totals at the top leave out bundled skills. Claude Code's is an estimate of Claude's tokens, and the others are by o200k_base. The project is taken to be trusted.",
      ),
    ),
  ]);
});
