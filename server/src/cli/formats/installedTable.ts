import * as l10n from '@vscode/l10n';
import { sizeLabel } from '../../core/agents/budget';
import { labelsOf, LOCAL_AGENTS } from '../../core/agents/profiles';
import { skillAmount } from '../../core/text/amounts';
import { groupBy } from '../../core/text/groupBy';
import { figure, printable, shorten } from '../../core/text/wording';
import { ENCODING } from '../../core/tokens/count';
import type { AgentBudget } from '../../core/installed/contextBudget';
import { scopeTitles, type InstalledSkill } from '../../core/installed/inventory';
import { rowOf, type SkillRow } from '../../core/installed/rows';
import { agentStatesOf, type AgentState, type StateKind } from '../../core/installed/state';
import { colours } from '../command';
import { columnsOf } from './columns';
import type { InstalledReport } from './installedJson';

const MAX_NAME_WIDTH = 40;
export const PAINT: Partial<Record<StateKind, (text: string) => string>> = {
  listed: colours.green,
  rejected: colours.red,
  harmed: colours.yellow,
  cut: colours.yellow,
  shadowed: colours.yellow,
  overlooked: colours.yellow,
};

/** Columns of figures, given by their indexes, are set to the right. */
export function align(rows: readonly (readonly string[])[], figureColumns: readonly number[]): string[][] {
  const widths = rows[0]!.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, columnsOf(row[column]!)), 0),
  );
  return rows.map((row) =>
    row.map((cell, column) => {
      const padding = ' '.repeat(widths[column]! - columnsOf(cell));
      return figureColumns.includes(column) ? padding + cell : cell + padding;
    }),
  );
}

export function line(cells: readonly string[]): string {
  return `  ${cells.join('  ').trimEnd()}`;
}

/** One line for each distinct reason why an agent does not simply list the skill. */
function remarks(states: readonly AgentState[]): string[] {
  const odd = states.filter(({ kind }) => kind !== 'listed' && kind !== 'unknown');
  return [...groupBy(odd, ({ reason }) => reason)].map(([reason, agents]) => {
    const namesAgent = agents[0].kind === 'shadowed' || agents[0].kind === 'overlooked';
    return printable(
      namesAgent ? reason : l10n.t('{agents}: {reason}', { agents: labelsOf(agents), reason }),
    );
  });
}

function listers(agents: SkillRow['agents']): string {
  const ids = Object.keys(agents).filter((id) => ['listed', 'cut', 'name-only'].includes(agents[id]!));
  return ids.length === LOCAL_AGENTS.length ? l10n.t('all {count}', { count: ids.length }) : ids.join(',');
}

function folderCell({ name, place, copies }: Pick<SkillRow, 'name' | 'place' | 'copies'>): string {
  // Most folders are named after their skill, and saying so twice makes the table too wide.
  const folder =
    place.endsWith(`/${name}`) && name.length <= MAX_NAME_WIDTH ? place.slice(0, -name.length) : place;
  if (!copies) return folder;
  return copies === 'identical'
    ? l10n.t('{folder} (copies are identical)', { folder })
    : l10n.t('{folder} (copies differ)', { folder });
}

function section(report: InstalledReport, title: string, skills: readonly InstalledSkill[]): string[] {
  const { cache, inventory } = report;
  const rows = skills.map((skill) => rowOf(cache, inventory, skill));
  const cells = rows.map(({ name, tokens, state, place, copies, agents }) => [
    shorten(name, MAX_NAME_WIDTH),
    figure(tokens.listing ?? 0),
    figure(tokens.body ?? 0),
    state.text,
    folderCell({ name, place, copies }),
    listers(agents),
  ]);
  const [head, ...body] = align(
    [
      [
        l10n.t('Name'),
        l10n.t('Always'),
        l10n.t('Body'),
        l10n.t('State'),
        l10n.t('Folder'),
        l10n.t('Listed in'),
      ],
      ...cells,
    ],
    [1, 2],
  );
  return [
    colours.bold(`${title} (${figure(skills.length)})`),
    colours.dim(line(head!)),
    ...body.flatMap((row, index) => {
      const { state, fault } = rows[index]!;
      const skill = skills[index]!;
      // The totals explain a budget once, for all the rows that already say "name only".
      const isExplained = ({ agent, kind }: AgentState): boolean =>
        kind === 'name-only' && state.kind === kind && skill.decisions.get(agent)?.listedAs === 'whole';
      const notes = remarks(agentStatesOf(inventory, skill).filter((each) => !isExplained(each)));
      return [
        line(row.with(3, (PAINT[state.kind] ?? String)(row[3]!))),
        ...(fault && notes.length === 0 ? [fault] : notes).map((note) => colours.dim(`      ${note}`)),
      ];
    }),
    '',
  ];
}

function totalsRow({
  deterministic,
  label,
  bars,
  tokens,
  fullTotal,
  budget,
  unit,
  isBudgetKnown,
  fates,
}: AgentBudget): string[] {
  const nameOnly = { count: figure(fates['name-only']) };
  const losses = [
    fates.cut > 0 && l10n.t('{count} cut', { count: figure(fates.cut) }),
    fates['name-only'] > 0 &&
      (deterministic
        ? l10n.t('{count} by name only', nameOnly)
        : l10n.t('about {count} by name only', nameOnly)),
    fates.dropped > 0 && l10n.t('{count} dropped', { count: figure(fates.dropped) }),
  ];
  const use =
    budget === undefined
      ? isBudgetKnown
        ? l10n.t('no limit')
        : l10n.t('unknown')
      : l10n.t('{used} of {budget}', { used: figure(fullTotal), budget: sizeLabel(budget, unit) });
  return [label, figure(bars.length), figure(tokens), use, losses.filter(Boolean).join(', ')];
}

/** What each total assumes, and where shortening is no use. */
function budgetNotes(budgets: readonly AgentBudget[]): string[] {
  return budgets.flatMap(({ label: agent, contextSize, beyondCutting, counter, commands }) => {
    const notes = [
      contextSize !== undefined &&
        l10n.t('The budget assumes a context of {count} tokens; --context changes that.', {
          count: figure(contextSize),
        }),
      counter === 'claude' && l10n.t("The tokens are an estimate of Claude's."),
      commands > 0 &&
        l10n.t('Commands share the listing, and make up {count} of its entries.', {
          count: figure(commands),
        }),
      beyondCutting,
    ];
    return notes.flatMap((note) => (note ? line([l10n.t('{agent}: {note}', { agent, note })]) : []));
  });
}

export function installedTable(report: InstalledReport): string {
  if (report.skills.length === 0)
    return l10n.t('No skills are installed in this project or your home folder.');
  const sections = Object.entries(scopeTitles()).flatMap(([scope, title]) => {
    const skills = report.skills.filter(({ paths }) => paths[0].scope === scope);
    return skills.length > 0 ? section(report, title, skills) : [];
  });
  const [head, ...totals] = align(
    [
      [l10n.t('Agent'), l10n.t('Listed'), l10n.t('Tokens'), l10n.t('Budget'), l10n.t('Over budget')],
      ...report.budgets.map(totalsRow),
    ],
    [1, 2],
  );
  return [
    ...sections,
    colours.bold(l10n.t('In every conversation')),
    colours.dim(line(head!)),
    ...totals.map(line),
    '',
    ...budgetNotes(report.budgets),
    '',
    l10n.t('{skills}. {note}', {
      skills: skillAmount(report.skills.length),
      note: colours.dim(
        l10n.t('Other token counts are by {encoding}. The project is taken to be trusted.', {
          encoding: ENCODING,
        }),
      ),
    }),
  ].join('\n');
}
