import { ThemeColor, ThemeIcon, TreeItem, TreeItemCollapsibleState, Uri, type Command } from 'vscode';
import type { SkillRow, StateKind } from '../../../../server/src/protocol';
import { inert } from '../../editor/notify';
import type { GroupNode, Node, SkillNode } from './skillNodes';

const WARNING = 'list.warningForeground';
const QUIET = 'disabledForeground';
const ICONS: Readonly<Record<StateKind, readonly [id: string, colour?: string]>> = {
  rejected: ['error', 'list.errorForeground'],
  harmed: ['warning', WARNING],
  shadowed: ['layers', WARNING],
  overlooked: ['eye-closed', WARNING],
  disabled: ['circle-slash', QUIET],
  manual: ['person'],
  unlisted: ['watch'],
  listed: ['pass', 'charts.green'],
  unknown: ['question', QUIET],
  loose: ['edit'],
};

export function iconOf(kind: StateKind): ThemeIcon {
  const [id, colour] = ICONS[kind];
  return new ThemeIcon(id, colour ? new ThemeColor(colour) : undefined);
}

function short(tokens: number): string {
  return tokens.toLocaleString('en', { notation: 'compact' }).toLowerCase();
}

/** The tokens that are always loaded, then those of the body. */
export function costText({ tokens: { listing, body } }: SkillRow): string {
  if (listing === undefined) return '';
  return `≈ ${short(listing)}${body === undefined ? '' : ` + ${short(body)}`}`;
}

function open(uri: Uri): Command {
  return { title: 'Open', command: 'vscode.open', arguments: [uri] };
}

function groupItem({ label, icon, count, listed, tokens, isOpen }: GroupNode): TreeItem {
  const notes = [
    count.toLocaleString('en'),
    listed !== undefined && `${listed.toLocaleString('en')} listed`,
    tokens !== undefined && `≈ ${short(tokens)} tokens`,
  ];
  return {
    label: inert(label),
    iconPath: new ThemeIcon(icon),
    description: notes.filter(Boolean).join(' · '),
    tooltip:
      tokens === undefined
        ? label
        : `${label}: the names and descriptions that are listed come to about ${tokens.toLocaleString('en')} tokens.`,
    collapsibleState: isOpen ? TreeItemCollapsibleState.Expanded : TreeItemCollapsibleState.Collapsed,
  };
}

function skillItem({ row, state, uri, agent }: SkillNode): TreeItem {
  const isBroken = state.kind === 'rejected' || state.kind === 'harmed';
  // A narrow side bar cuts the end off, so what is wrong comes before the cost.
  const notes = [
    state.kind !== 'listed' && state.text,
    costText(row),
    agent !== undefined && row.scope,
    row.copies === 'identical' && 'identical copy',
    row.copies === 'different' && 'copies differ',
    isBroken && !agent && row.fault,
  ];
  const description = notes.filter(Boolean).join(' · ');
  const cost = row.tokens.listing === undefined ? '' : `, about ${row.tokens.listing} tokens always`;
  return {
    label: inert(row.name),
    description: inert(description),
    iconPath: iconOf(state.kind),
    collapsibleState: TreeItemCollapsibleState.Collapsed,
    contextValue: ['skill', row.isManaged && 'managed', row.copies && 'copies'].filter(Boolean).join(' '),
    command: open(uri),
    accessibilityInformation: { label: `${row.name}, ${state.text}${cost}` },
  };
}

function contentOf(node: Node): TreeItem {
  switch (node.kind) {
    case 'group':
      return groupItem(node);
    case 'skill':
      return skillItem(node);
    case 'trouble': {
      const { path, place, reason, isFile } = node.trouble;
      return {
        label: inert(place),
        description: inert(reason),
        tooltip: `${place} ${reason}.`,
        iconPath: new ThemeIcon('warning', new ThemeColor(WARNING)),
        command: isFile ? open(Uri.file(path)) : undefined,
      };
    }
    case 'remark': {
      const { kind, label, reason } = node.state;
      return {
        label,
        description: inert(reason.startsWith(label) ? reason.slice(label.length) : reason),
        tooltip: reason,
        iconPath: iconOf(kind),
      };
    }
    case 'copy': {
      const { place, file, isIdentical } = node.copy;
      const label = isIdentical ? 'Identical copy' : 'Different copy';
      const compare = {
        title: 'Compare',
        command: 'skillwright.compareCopies',
        arguments: [node.of, Uri.file(file)],
      };
      return {
        label,
        description: inert(place),
        tooltip: `${label} in ${place}`,
        iconPath: new ThemeIcon(isIdentical ? 'copy' : 'diff'),
        command: isIdentical ? open(Uri.file(file)) : compare,
      };
    }
    case 'file': {
      const { label, file, tokens, note } = node.part;
      const uri = Uri.file(file);
      return {
        label: inert(label),
        description: tokens === undefined ? note : `≈ ${short(tokens)}`,
        resourceUri: uri,
        iconPath: ThemeIcon.File,
        command: open(uri),
      };
    }
  }
}

export function itemOf(node: Node): TreeItem {
  return Object.assign(new TreeItem(''), contentOf(node), { id: node.id });
}
