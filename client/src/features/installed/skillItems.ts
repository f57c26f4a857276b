import * as l10n from '@vscode/l10n';
import { figure, type StateKind } from '../../../../server/src/protocol';
import { inert } from '../../text/inert';
import { aboutTokens, joinPresent, shortFigure } from '../../text/labels';
import { costText } from '../cost/rowCost';
import type { GroupNode, Node, SkillNode } from './skillNodes';

export type Icon = readonly [id: string, colour?: string];

/** A row of the tree, in terms that need no editor. */
export interface Item {
  readonly label: string;
  readonly description?: string;
  readonly tooltip?: string;
  /** Without one, it has the icon of the file that it opens. */
  readonly icon?: Icon;
  readonly fold?: 'open' | 'closed';
  /** The words that the `when` clauses of menus test. */
  readonly contextValue?: string;
  readonly spokenLabel?: string;
  /** The path of the file that a click opens. */
  readonly opens?: string;
  /** Where in that file, from 0. */
  readonly line?: number;
  /** The URI of a skill. With it, a click compares `opens` with that skill. */
  readonly comparedWith?: string;
}

const WARNING = 'list.warningForeground';
const QUIET = 'disabledForeground';
export const ICONS: Readonly<Record<StateKind, Icon>> = {
  rejected: ['error', 'list.errorForeground'],
  harmed: ['warning', WARNING],
  cut: ['warning', WARNING],
  shadowed: ['layers', WARNING],
  overlooked: ['eye-closed', WARNING],
  disabled: ['circle-slash', QUIET],
  manual: ['person'],
  unlisted: ['watch'],
  'name-only': ['tag'],
  listed: ['pass', 'charts.green'],
  unknown: ['question', QUIET],
  loose: ['edit'],
};

function groupItem({ label, icon, count, listed, tokens, isOpen }: GroupNode): Item {
  const notes = [
    figure(count),
    listed !== undefined && l10n.t('{count} listed', { count: figure(listed) }),
    tokens !== undefined && aboutTokens(tokens, shortFigure),
  ];
  return {
    label: inert(label),
    icon: [icon],
    description: joinPresent(notes, ' · '),
    tooltip:
      tokens === undefined
        ? label
        : l10n.t('{group}: the names and descriptions that are listed come to about {count} tokens.', {
            group: label,
            count: figure(tokens),
          }),
    fold: isOpen ? 'open' : 'closed',
  };
}

function skillItem({ row, state, agent, scopeTitle, hiddenState, whereabouts }: SkillNode): Item {
  const { name, tokens } = row;
  const isBroken = state.kind === 'rejected' || state.kind === 'harmed';
  // A narrow side bar cuts the end off, so which copy it is and what is wrong come before the cost.
  const notes = [
    whereabouts,
    hiddenState,
    state.kind !== 'listed' && state.text,
    costText(row, agent),
    scopeTitle,
    row.copies === 'identical' && l10n.t('identical copy'),
    row.copies === 'different' && l10n.t('copies differ'),
    isBroken && !agent && row.fault,
  ];
  const always = (agent ? tokens.byAgent[agent] : tokens)?.listing;
  const cost = always ? l10n.t('about {count} tokens always', { count: always }) : undefined;
  return {
    label: inert(name),
    description: inert(joinPresent(notes, ' · ')),
    icon: ICONS[state.kind],
    fold: 'closed',
    contextValue: joinPresent(
      ['skill', row.isManaged && 'managed', row.copies && 'copies', row.isInCategory && 'category'],
      ' ',
    ),
    opens: row.file,
    spokenLabel: joinPresent([name, whereabouts, hiddenState, state.text, cost], ', '),
  };
}

export function itemOf(node: Node): Item {
  switch (node.kind) {
    case 'group':
      return groupItem(node);
    case 'skill':
      return skillItem(node);
    case 'trouble': {
      const { path, place, reason, isFile, danglingTarget } = node.trouble;
      return {
        label: inert(place),
        description: inert(reason),
        tooltip:
          danglingTarget === undefined
            ? `${place} ${reason}.`
            : l10n.t('{place} is a link to {target}, which does not exist.', {
                place,
                target: danglingTarget,
              }),
        contextValue: danglingTarget === undefined ? undefined : 'danglingLink',
        icon: ['warning', WARNING],
        opens: isFile ? path : undefined,
      };
    }
    case 'remark': {
      const { kind, label, reason, names } = node.state;
      return {
        label,
        description: inert(reason.startsWith(label) ? reason.slice(label.length) : reason),
        tooltip: reason,
        icon: ICONS[kind],
        opens: names?.file,
        line: names?.line,
        contextValue: node.isCuredByMove ? 'remark category' : undefined,
      };
    }
    case 'copy': {
      const { place, file, isIdentical } = node.copy;
      return {
        label: isIdentical ? l10n.t('Identical copy') : l10n.t('Different copy'),
        description: inert(place),
        tooltip: isIdentical
          ? l10n.t('Identical copy in {place}', { place })
          : l10n.t('Different copy in {place}', { place }),
        icon: [isIdentical ? 'copy' : 'diff'],
        opens: file,
        comparedWith: isIdentical ? undefined : node.of,
      };
    }
    case 'file': {
      const { label, file, tokens, note } = node.part;
      return {
        label: inert(label),
        description: tokens === undefined ? note : `≈ ${shortFigure(tokens)}`,
        opens: file,
      };
    }
  }
}
