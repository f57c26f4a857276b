import { labelsOf, LOCAL_AGENTS } from '../../core/agents/profiles';
import { counted, figure, printable, shorten } from '../../core/text/wording';
import { ENCODING } from '../../core/tokens/count';
import type { AgentBudget } from '../../core/installed/contextBudget';
import { SCOPE_TITLES, type InstalledSkill } from '../../core/installed/inventory';
import { rowOf, type SkillRow } from '../../core/installed/rows';
import { agentStatesOf, type AgentState, type StateKind } from '../../core/installed/state';
import { colours } from '../command';
import type { InstalledReport } from './installedJson';

const MAX_NAME_WIDTH = 40;
const PAINT: Partial<Record<StateKind, (text: string) => string>> = {
  listed: colours.green,
  rejected: colours.red,
  harmed: colours.yellow,
  shadowed: colours.yellow,
  overlooked: colours.yellow,
};

/** Columns of figures, given by their indexes, are set to the right. */
function align(rows: readonly (readonly string[])[], figureColumns: readonly number[]): string[][] {
  const widths = rows[0]!.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
  );
  return rows.map((row) =>
    row.map((cell, column) =>
      figureColumns.includes(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!),
    ),
  );
}

function line(cells: readonly string[]): string {
  return `  ${cells.join('  ').trimEnd()}`;
}

/** One line for each distinct reason why an agent does not simply list the skill. */
function remarks(states: readonly AgentState[]): string[] {
  const odd = states.filter(({ kind }) => kind !== 'listed' && kind !== 'unknown');
  return [...new Set(odd.map(({ reason }) => reason))].map((reason) => {
    const agents = odd.filter((state) => state.reason === reason);
    return printable(reason.startsWith(labelsOf(agents)) ? reason : `${labelsOf(agents)}: ${reason}`);
  });
}

function listers(agents: SkillRow['agents']): string {
  const ids = Object.keys(agents).filter((id) => agents[id] === 'listed');
  return ids.length === LOCAL_AGENTS.length ? `all ${ids.length}` : ids.join(',');
}

function section(report: InstalledReport, title: string, skills: readonly InstalledSkill[]): string[] {
  const { cache, inventory } = report;
  const rows = skills.map((skill) => rowOf(cache, inventory, skill));
  const cells = rows.map(({ name, tokens, state, place, copies, agents }) => [
    shorten(name, MAX_NAME_WIDTH),
    figure(tokens.listing ?? 0),
    figure(tokens.body ?? 0),
    state.text,
    // Most folders are named after their skill, and saying so twice makes the table too wide.
    (place.endsWith(`/${name}`) && name.length <= MAX_NAME_WIDTH ? place.slice(0, -name.length) : place) +
      (copies ? ` (copies ${copies === 'identical' ? 'are identical' : 'differ'})` : ''),
    listers(agents),
  ]);
  const [head, ...body] = align(
    [['Name', 'Always', 'Body', 'State', 'Folder', 'Listed in'], ...cells],
    [1, 2],
  );
  return [
    colours.bold(`${title} (${figure(skills.length)})`),
    colours.dim(line(head!)),
    ...body.flatMap((row, index) => {
      const { state, fault } = rows[index]!;
      const notes = remarks(agentStatesOf(inventory, skills[index]!));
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
  const losses = [
    fates.cut > 0 && `${figure(fates.cut)} cut`,
    fates['name-only'] > 0 &&
      `${deterministic || fates.kept === 0 ? '' : 'about '}${figure(fates['name-only'])} by name only`,
    fates.dropped > 0 && `${figure(fates.dropped)} dropped`,
  ];
  const use =
    budget === undefined
      ? isBudgetKnown
        ? 'no limit'
        : 'unknown'
      : `${figure(fullTotal)} of ${figure(budget)} ${unit}`;
  return [label, figure(bars.length), figure(tokens), use, losses.filter(Boolean).join(', ')];
}

export function installedTable(report: InstalledReport): string {
  if (report.skills.length === 0) return 'No skills are installed in this project or your home folder.';
  const sections = Object.entries(SCOPE_TITLES).flatMap(([scope, title]) => {
    const skills = report.skills.filter(({ places }) => places[0].scope === scope);
    return skills.length > 0 ? section(report, title, skills) : [];
  });
  const [head, ...totals] = align(
    [['Agent', 'Listed', 'Tokens', 'Budget', 'Over budget'], ...report.budgets.map(totalsRow)],
    [1, 2],
  );
  return [
    ...sections,
    colours.bold('In every conversation'),
    colours.dim(line(head!)),
    ...totals.map(line),
    '',
    `${counted(report.skills.length, 'skill')}. ${colours.dim(`Token counts are ${ENCODING} estimates. The project is taken to be trusted.`)}`,
  ].join('\n');
}
