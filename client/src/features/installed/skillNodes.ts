import { pathToFileURL } from 'node:url';
import * as l10n from '@vscode/l10n';
import type {
  AgentState,
  Copy,
  CostPart,
  Overview,
  SkillDetails,
  SkillRow,
  StateKind,
  TroubleRow,
} from '../../../../server/src/protocol';
import { fileNameOf } from '../../text/labels';
import { matching } from './search';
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
}

export type Node =
  | GroupNode
  | SkillNode
  | { readonly kind: 'trouble'; readonly id: string; readonly trouble: TroubleRow }
  | {
      readonly kind: 'remark';
      readonly id: string;
      readonly state: Pick<AgentState, 'kind' | 'label' | 'reason'>;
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
const COSTLY: ReadonlySet<StateKind> = new Set(['listed', 'harmed', 'cut']);

function skillNode(parentId: string, row: SkillRow, state = row.state, agent?: string): SkillNode {
  return {
    kind: 'skill',
    id: `${parentId}:${row.path}`,
    uri: pathToFileURL(row.file).href,
    row,
    state,
    agent,
  };
}

function group(
  id: string,
  label: string,
  icon: string,
  skills: readonly SkillNode[],
  isOpen: boolean,
  children: readonly Node[] = skills,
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

function byScope({ scopes }: Overview, rows: readonly SkillRow[], prefix: string): GroupNode[] {
  return Object.entries(scopes).map(([scope, title]) => {
    const id = `${prefix}${scope}`;
    const skills = rows.filter((row) => row.scope === scope).map((row) => skillNode(id, row));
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
      plugins.length > 0 ? subgroups : skills,
    );
  });
}

function byAgent({ agents, stateWords }: Overview, rows: readonly SkillRow[], prefix: string): GroupNode[] {
  const groups = agents.map(({ id: agent, label }) => {
    const id = `${prefix}agent/${agent}`;
    const skills = rows.flatMap((row) => {
      const kind = row.agents[agent];
      return kind ? [skillNode(id, row, { kind, text: stateWords[kind] ?? kind }, agent)] : [];
    });
    return group(id, label, 'hubot', skills, prefix !== '');
  });
  const id = `${prefix}no-agent`;
  const loose = rows.filter((row) => Object.keys(row.agents).length === 0).map((row) => skillNode(id, row));
  const isUnread = loose.some(({ row }) => row.tokens.listing === undefined);
  return [...groups, group(id, isUnread ? l10n.t('Reading…') : l10n.t('No agent'), 'edit', loose, true)];
}

export function topNodes(overview: Overview, layout: Layout): Node[] {
  const rows = matching(overview.skills, layout.filter);
  // A filtered tree has ids of its own, so that it opens in full and leaves the user's folding as it was.
  const prefix = layout.filter && 'filtered/';
  const groups = (layout.byAgent ? byAgent : byScope)(overview, rows, prefix);
  const troubles = overview.troubles.map((trouble): Node => ({
    kind: 'trouble',
    id: `trouble:${trouble.path}:${trouble.reason}`,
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
    ...remarks.map((state): Node => ({ kind: 'remark', id: `${id}\0remark:${state.label}`, state })),
    ...details.copies.map((copy): Node => ({ kind: 'copy', id: `${id}\0copy:${copy.path}`, copy, of: uri })),
    ...[main, ...files].map((part): Node => ({ kind: 'file', id: `${id}\0file:${part.file}`, part })),
  ];
}
