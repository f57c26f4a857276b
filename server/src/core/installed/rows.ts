import { SEARCHING_AGENTS } from '../agents/profiles';
import { collapseWhitespace, printable, shorten } from '../text/wording';
import { shortPath } from '../files/machine';
import type { InstalledCache } from './cache';
import { moveOutOfCategory } from './category';
import { danglingTargetOf } from './danglingLinks';
import {
  isManaged,
  scopeTitles,
  type InstalledScope,
  type InstalledSkill,
  type Inventory,
} from './inventory';
import { rowTokensOf, type RowTokens } from './rowTokens';
import type { Trouble } from './trouble';
import { agentStatesOf, faultOf, overallStateOf, stateWords, type AgentState, type StateKind } from './state';

/** One skill as a list shows it. Its texts are printable. */
export interface SkillRow {
  /** The real folder, which identifies the skill. */
  readonly path: string;
  /** The main file, by the path that the user knows unless that leads through a link. */
  readonly file: string;
  readonly name: string;
  readonly description: string;
  readonly scope: InstalledScope;
  readonly plugin?: string;
  /** Its folder, shortened. */
  readonly place: string;
  readonly isManaged: boolean;
  /** Whether it can be moved up from a category folder. */
  readonly isInCategory: boolean;
  readonly tokens: RowTokens;
  readonly state: Pick<AgentState, 'kind' | 'text'>;
  readonly fault?: string;
  /** By agent id. */
  readonly agents: Readonly<Record<string, StateKind>>;
  /** How the other skills of its name compare with it. */
  readonly copies?: 'identical' | 'different' | 'pending';
}

export interface TroubleRow extends Trouble {
  readonly place: string;
  /** Whether there is a file to open. */
  readonly isFile: boolean;
  /** For a link that leads nowhere, what it says. */
  readonly danglingTarget?: string;
}

/** All that a tree of the installed skills needs at first. */
export interface Overview {
  readonly skills: readonly SkillRow[];
  readonly troubles: readonly TroubleRow[];
  readonly scopes: Readonly<Record<InstalledScope, string>>;
  readonly agents: readonly { readonly id: string; readonly label: string }[];
  readonly stateWords: Readonly<Record<string, string>>;
  /** False while skills are still being searched for or read. */
  readonly isComplete: boolean;
}

const MAX_SHOWN_DESCRIPTION = 1024;

/** With several project folders, a path from one of them would not say which. */
export function shownPathIn({ viewpoint: { machine, projectFolders } }: Inventory, path: string): string {
  return printable(shortPath(path, machine, projectFolders.length === 1 ? projectFolders[0] : undefined));
}

export function folderOf({ paths: [first], real }: InstalledSkill): string {
  return first.isBehindLink ? real : first.path;
}

export function mainFileOf(skill: InstalledSkill): string {
  return `${folderOf(skill)}/${skill.summary.mainName}`;
}

export function nameOf({ summary }: InstalledSkill): string {
  return printable(shorten(collapseWhitespace(summary.name), 100));
}

/** Counts bodies and compares copies, which `rowOf` then reports. */
export function* measureAll(cache: InstalledCache, inventory: Inventory): Generator<void> {
  for (const namesakes of inventory.byName.values()) {
    for (const { real } of namesakes) yield* cache.measure(real, namesakes.length > 1);
  }
}

function likenessOf(cache: InstalledCache, namesakes: readonly InstalledSkill[]): SkillRow['copies'] {
  if (namesakes.length === 1) return undefined;
  const digests = new Set(namesakes.map(({ real }) => cache.measuresOf(real).digest));
  if (digests.has(undefined)) return 'pending';
  return digests.size === 1 ? 'identical' : 'different';
}

export function rowOf(cache: InstalledCache, inventory: Inventory, skill: InstalledSkill): SkillRow {
  const { real, summary } = skill;
  const [{ path, scope, plugin }] = skill.paths;
  const states = agentStatesOf(inventory, skill);
  const fault = faultOf(skill, states);
  return {
    path: real,
    file: mainFileOf(skill),
    name: nameOf(skill),
    description: printable(shorten(collapseWhitespace(summary.description), MAX_SHOWN_DESCRIPTION)),
    scope,
    plugin: plugin && printable(plugin),
    place: shownPathIn(inventory, path),
    isManaged: isManaged(skill),
    isInCategory: moveOutOfCategory(inventory, skill) !== undefined,
    tokens: rowTokensOf(cache, inventory, skill),
    state: overallStateOf(skill, states),
    fault: fault && printable(fault),
    agents: Object.fromEntries(states.map(({ agent, kind }) => [agent, kind])),
    copies: likenessOf(cache, inventory.byName.get(summary.name)!),
  };
}

export function* overviewOf(
  cache: InstalledCache,
  inventory: Inventory,
  isComplete: boolean,
): Generator<void, Overview> {
  const skills: SkillRow[] = [];
  for (const skill of inventory.skills.values()) yield void skills.push(rowOf(cache, inventory, skill));
  return {
    skills,
    troubles: inventory.troubles.map((trouble) => ({
      ...trouble,
      place: shownPathIn(inventory, trouble.path),
      isFile: cache.fs.stat(trouble.path)?.kind === 'file',
      danglingTarget: danglingTargetOf(cache.fs, trouble.path),
    })),
    scopes: scopeTitles(),
    agents: SEARCHING_AGENTS.map(({ id, label }) => ({ id, label })),
    stateWords: stateWords(),
    isComplete,
  };
}
