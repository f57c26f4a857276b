import * as l10n from '@vscode/l10n';
import { labelsOf } from '../../core/agents/profiles';
import type { Here, PlacedInspection, PlacedView } from '../../core/installed/inspection';
import { lineAmount } from '../../core/text/amounts';
import { groupBy } from '../../core/text/groupBy';
import { figure, printable } from '../../core/text/wording';
import { colours, shownPath } from '../command';
import { align, line, PAINT } from './installedTable';

type Row = Omit<PlacedView, 'outcome'> & Pick<Here, 'outcome'>;

function quote(text: string): string[] {
  return text.split('\n').map((each) => `  ${colours.dim('│')} ${printable(each)}`);
}

function table({ isInstalled, stateWords }: PlacedInspection, rows: readonly Row[]): string[] {
  const [head, ...body] = align(
    [
      [
        l10n.t('Agent'),
        isInstalled ? l10n.t('Here') : l10n.t('Once installed'),
        l10n.t('Tokens always'),
        l10n.t('Version'),
      ],
      ...rows.map(({ label, isUpload, outcome, entryTokens, version }) => [
        label,
        isUpload ? l10n.t('{state} if uploaded', { state: stateWords[outcome] }) : stateWords[outcome],
        entryTokens === undefined ? '' : figure(entryTokens),
        version,
      ]),
    ],
    [2],
  );
  return [
    colours.dim(line(head!)),
    ...body.map((cells, index) => line(cells.with(1, PAINT[rows[index]!.outcome]?.(cells[1]!) ?? cells[1]!))),
  ];
}

/** One line for each distinct reason, and the files that it speaks of. */
function reasons({ otherAgents }: PlacedInspection, rows: readonly Row[]): string[] {
  const lines = [...groupBy(rows, ({ reason }) => reason)].flatMap(([reason, agents]) => {
    const namesAgent = agents.length === 1 && reason.startsWith(agents[0].label);
    const files = agents[0].cures.flatMap((cure) =>
      cure.kind === 'open' && cure.line !== undefined ? `  ${shownPath(cure.file)}:${cure.line + 1}` : [],
    );
    return [
      namesAgent ? reason : l10n.t('{agents}: {reason}', { agents: labelsOf(agents), reason }),
      ...files,
    ];
  });
  return [...lines, ...otherAgents].map((each) => `  ${printable(each)}`);
}

function descriptions(rows: readonly Row[]): string[] {
  const readers = rows.filter(({ description }) => description);
  const texts = groupBy(readers, ({ description }) => description!);
  return [...texts].flatMap(([text, agents]) => [
    texts.size === 1
      ? l10n.t('Description:')
      : l10n.t('Description, as read by {agents}:', { agents: labelsOf(agents) }),
    ...quote(text),
  ]);
}

function entries(rows: readonly Row[]): string[] {
  return rows.flatMap(({ label, entry }) =>
    entry === undefined ? [] : [l10n.t('The entry in {label}:', { label }), ...quote(entry)],
  );
}

/** With `withEntries`, each agent's listing entry takes the place of the description. */
export function inspectionText(inspection: PlacedInspection, withEntries: boolean): string {
  const { name, path, summary, bodyLines, tokens, agents } = inspection;
  const rows = Object.values(agents)
    .filter(({ isTarget }) => isTarget)
    .map((view): Row => {
      const { outcome, reason, entry, entryTokens } = view.here ?? view;
      return { ...view, outcome, reason, entry, entryTokens };
    });
  const cost = l10n.t(
    'Tokens: {description} in the description, {body} when chosen ({lines}), {resources} in bundled files.',
    {
      description: figure(tokens.description),
      body: figure(tokens.body),
      lines: lineAmount(bodyLines),
      resources: figure(tokens.resources),
    },
  );
  const claudeCost = l10n.t('For Claude: about {description} in the description and {body} when chosen.', {
    description: figure(tokens.claude.description),
    body: figure(tokens.claude.body),
  });
  return [
    [`${colours.bold(printable(name))}  ${colours.dim(printable(shownPath(path)))}`, printable(summary)],
    table(inspection, rows),
    reasons(inspection, rows),
    withEntries ? entries(rows) : descriptions(rows),
    [cost, claudeCost],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
