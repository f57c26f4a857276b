import { pathToFileURL } from 'node:url';
import * as l10n from '@vscode/l10n';
import type {
  Copy,
  CostPart,
  DetailedState,
  Overview,
  SkillDetails,
  SkillRow,
  StateKind,
  TroubleRow,
} from '../../../../server/src/protocol';
import { fileNameOf } from '../../text/labels';
import { hintsForNamesakes } from '../../text/namesakes';
import { Search, type Match } from './search';
import { gathered } from './skillTooltip';

export interface GroupNode {
  readonly kind: 'group';
  readonly id: string;
  readonly label: string;
  readonly icon: string;
  readonly children: readonly Node[];
  /** What its skills add to every conversation. Absent for a group that holds none. */
  readonly tokens?: number;
  /** For an agent, in place of `tokens`: each shapes its listing differently, which only the budget view counts. */
  readonly listed?: number;
  readonly count: number;
  readonly isOpen: boolean;
}

export interface SkillNode {
  readonly kind: 'skill';
  readonly id: string;
  /** The URI of the main file. Commands take the node as a `SkillArgument`. */
  readonly uri: string;
  readonly row: SkillRow;
  /** Under an agent, the state in that agent. */
  readonly state: SkillRow['state'];
  readonly agent?: string;
  /** Under an agent, the title of its scope. */
  readonly scopeTitle?: string;
  /** The state that the filter asked for, where `state` is a worse one. */
  readonly hiddenState?: string;
  /** What tells its place from that of others of its name in the group. */
  readonly whereabouts?: string;
}

export interface TroubleNode {
  readonly kind: 'trouble';
  readonly id: string;
  readonly uri: string;
  readonly trouble: TroubleRow;
}

export type Node =
  | GroupNode
  | SkillNode
  | TroubleNode
  | {
      readonly kind: 'remark';
      readonly id: string;
      readonly state: Pick<DetailedState, 'kind' | 'label' | 'reason' | 'names'>;
      /** The skill's, for the command that cures it. */
      readonly uri: string;
      readonly isCuredByMove: boolean;
    }
  | { readonly kind: 'copy'; readonly id: string; readonly copy: Copy; readonly of: string }
  | { readonly kind: 'file'; readonly id: string; readonly part: CostPart };

export interface Layout {
  readonly byAgent: boolean;
  readonly filter: string;
}

const SCOPE_ICONS: Readonly<Record<string, string>> = {
  workspace: 'edit',
  project: 'root-folder',
  personal: 'account',
  plugin: 'extensions',
  admin: 'organization',
  bundled: 'package',
  extra: 'folder-library',
};
const COSTLY: ReadonlySet<StateKind> = new Set(['listed', 'harmed', 'cut', 'name-only']);

function skillNode(
  parentId: string,
  { row, hiddenState }: Match,
  inAgent?: Pick<SkillNode, 'state' | 'agent' | 'scopeTitle'>,
): SkillNode {
  return {
    kind: 'skill',
    id: `${parentId}:${row.path}`,
    uri: pathToFileURL(row.file).href,
    row,
    state: row.state,
    hiddenState,
    ...inAgent,
  };
}

function toldApart(skills: readonly SkillNode[]): SkillNode[] {
  const hints = hintsForNamesakes(skills, ({ row }) => row);
  return skills.map((node) => (hints.has(node) ? { ...node, whereabouts: hints.get(node) } : node));
}

function group(
  id: string,
  label: string,
  icon: string,
  skills: readonly SkillNode[],
  isOpen: boolean,
  children: readonly Node[] = toldApart(skills),
): GroupNode {
  const costly = skills.filter(({ row, agent, state }) =>
    (agent ? [state.kind] : Object.values(row.agents)).some((kind) => COSTLY.has(kind)),
  );
  const tokens = costly.reduce((sum, { row }) => sum + (row.tokens.listing ?? 0), 0);
  return {
    kind: 'group',
    id,
    label,
    icon,
    children,
    ...(skills[0]?.agent ? { listed: costly.length || undefined } : { tokens: tokens || undefined }),
    count: skills.length,
    isOpen,
  };
}

function byScope({ scopes, skills: rows }: Overview, search: Search, prefix: string): GroupNode[] {
  const matches = rows.flatMap((row) => search.match(row) ?? []);
  return Object.entries(scopes).map(([scope, title]) => {
    const id = `${prefix}${scope}`;
    const skills = matches.filter(({ row }) => row.scope === scope).map((match) => skillNode(id, match));
    const plugins = [...new Set(skills.flatMap(({ row }) => row.plugin ?? []))].sort();
    const subgroups = plugins.map((plugin) =>
      group(
        `${id}/${plugin}`,
        plugin,
        'plug',
        skills.filter(({ row }) => row.plugin === plugin),
        prefix !== '',
      ),
    );
    return group(
      id,
      title,
      SCOPE_ICONS[scope] ?? 'folder',
      skills,
      scope !== 'bundled' || prefix !== '',
      plugins.length > 0 ? subgroups : undefined,
    );
  });
}

function byAgent(
  { agents, stateWords, scopes, skills: rows }: Overview,
  search: Search,
  prefix: string,
): GroupNode[] {
  const groups = agents.map(({ id: agent, label }) => {
    const id = `${prefix}agent/${agent}`;
    const skills = rows.flatMap((row) => {
      const kind = row.agents[agent];
      if (!kind) return [];
      const state = { kind, text: stateWords[kind] ?? kind };
      const match = search.match(row, { ...state, agents: label });
      return match ? [skillNode(id, match, { state, agent, scopeTitle: scopes[row.scope] })] : [];
    });
    return group(id, label, 'hubot', skills, prefix !== '');
  });
  const id = `${prefix}no-agent`;
  const loose = rows
    .filter((row) => Object.keys(row.agents).length === 0)
    .flatMap((row) => search.match(row) ?? [])
    .map((match) => skillNode(id, match));
  const isUnread = loose.some(({ row }) => row.tokens.listing === undefined);
  return [...groups, group(id, isUnread ? l10n.t('Reading…') : l10n.t('No agent'), 'edit', loose, true)];
}

export function topNodes(overview: Overview, layout: Layout): Node[] {
  // A filtered tree has ids of its own, so that it opens in full and leaves the user's folding as it was.
  const prefix = layout.filter && 'filtered/';
  const groups = (layout.byAgent ? byAgent : byScope)(overview, new Search(overview, layout.filter), prefix);
  const troubles = overview.troubles.map((trouble): Node => ({
    kind: 'trouble',
    id: `trouble:${trouble.path}:${trouble.reason}`,
    uri: pathToFileURL(trouble.path).href,
    trouble,
  }));
  const unread: GroupNode = {
    kind: 'group',
    id: 'troubles',
    label: l10n.t('Could not be read'),
    icon: 'warning',
    children: troubles,
    count: troubles.length,
    isOpen: troubles.length <= 3,
  };
  return [...(layout.filter ? [] : [unread]), ...groups].filter(({ count }) => count > 0);
}

/** How many different skills are in the tree: by agent, one is there several times. */
export function skillCountIn(nodes: readonly Node[]): number {
  const pathsIn = (node: Node): string[] =>
    node.kind === 'group' ? node.children.flatMap(pathsIn) : node.kind === 'skill' ? [node.row.path] : [];
  return new Set(nodes.flatMap(pathsIn)).size;
}

/** What is odd about a skill, then its copies, then its files. */
export function nodesInside(
  { id, uri, row, agent }: SkillNode,
  details: SkillDetails,
  files: readonly CostPart[],
): Node[] {
  const odd = details.agents.filter(
    (state) => state.kind !== 'listed' && (agent ? state.agent === agent : state.kind !== 'unknown'),
  );
  const remarks =
    odd.length === 0 && row.fault && !agent
      ? [{ kind: 'rejected' as const, label: l10n.t('Broken'), reason: row.fault }]
      : gathered(odd);
  const main = { label: fileNameOf(row.file), file: row.file, tokens: row.tokens.body };
  return [
    ...remarks.map((state): Node => ({
      kind: 'remark',
      id: `${id}\0remark:${state.label}`,
      state,
      uri,
      isCuredByMove: row.isInCategory && state.kind === 'overlooked',
    })),
    ...details.copies.map((copy): Node => ({ kind: 'copy', id: `${id}\0copy:${copy.path}`, copy, of: uri })),
    ...[main, ...files].map((part): Node => ({ kind: 'file', id: `${id}\0file:${part.file}`, part })),
  ];
}
