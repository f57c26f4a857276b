import * as l10n from '@vscode/l10n';
import type { BudgetOptions } from '../agents/budget';
import type { Machine } from '../files/machine';
import type { ListedCommand } from './commands';
import type { Trouble } from './trouble';
import type { RootScope } from './roots';
import type { Decision } from './decisions';
import type { Summary } from './summary';

/** `workspace` is a skill in a project folder but in no agent's root. */
export type InstalledScope = RootScope | 'workspace';

/** In the order in which they are shown. */
export function scopeTitles(): Record<InstalledScope, string> {
  return {
    workspace: l10n.t('In the workspace'),
    project: l10n.t('Project'),
    personal: l10n.t('Personal'),
    plugin: l10n.t('Plugins'),
    admin: l10n.t('Admin'),
    bundled: l10n.t('Bundled'),
    extra: l10n.t('Extra folders'),
  };
}

/** From where the machine is seen. */
export interface Viewpoint {
  readonly machine: Machine;
  /** The folders in which an agent might be started. */
  readonly projectFolders: readonly string[];
  /** The skills found under those folders, in a root or not. */
  readonly skillsBelow: readonly string[];
  /** Folders to list although no agent may read them. */
  readonly extraFolders: readonly string[];
  /** By default, each agent's own. */
  readonly budgetOptions?: BudgetOptions;
}

/** One path that leads to a skill. */
export interface InstalledPath {
  readonly path: string;
  readonly scope: InstalledScope;
  readonly isBehindLink: boolean;
  readonly plugin?: string;
  /** Whether it lies in the folder of one version of a plugin, which an update leaves behind. */
  readonly isInPluginCache?: boolean;
}

/** One real folder, however many links lead to it. */
export interface InstalledSkill {
  readonly real: string;
  readonly summary: Summary;
  /** The first decides its scope. */
  readonly paths: [InstalledPath, ...InstalledPath[]];
  /** By agent id. An agent that never looks where the skill lies has no entry. */
  readonly decisions: Map<string, Decision>;
  /** By agent id: why an agent passes over a skill that lies under one of its roots. */
  readonly overlooked: Map<string, string>;
}

export interface Inventory {
  readonly viewpoint: Viewpoint;
  /** By real folder, in the order of their names. */
  readonly skills: ReadonlyMap<string, InstalledSkill>;
  readonly byName: ReadonlyMap<string, readonly InstalledSkill[]>;
  /** What takes room in a listing, for each agent in each project folder. */
  readonly listed: readonly Decision[];
  /** What each agent finds from each project folder, before shared names are settled. */
  readonly searches: readonly (readonly Decision[])[];
  /** What else takes room there. */
  readonly commands: readonly ListedCommand[];
  /** The ids of the agents worth showing: those with a full profile, and others that have a folder of their own here. */
  readonly shownAgents: ReadonlySet<string>;
  readonly troubles: readonly Trouble[];
  /** The folders that were searched for skills, whether they exist or not. */
  readonly roots: readonly string[];
}

/** Whether a plugin, an agent or an administrator owns the folder, so that it must be left as it is. */
export function isManaged({ paths }: InstalledSkill): boolean {
  return paths.some(({ scope }) => scope === 'plugin' || scope === 'bundled' || scope === 'admin');
}

/** The other skills of the same name. */
export function copiesOf({ byName }: Inventory, skill: InstalledSkill): InstalledSkill[] {
  return byName.get(skill.summary.name)!.filter((other) => other !== skill);
}
