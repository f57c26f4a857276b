import { NotificationType, RequestType } from './messageTypes';
import type { CostBreakdown, CostPart } from '../core/assist/costBreakdown';
import type { AgentBudget } from '../core/installed/contextBudget';
import type { Difference } from '../core/installed/copies';
import type { SkillDetails } from '../core/installed/details';
import type { RemovalChoice } from '../core/installed/removal';
import type { Overview } from '../core/installed/rows';
import type { Destination } from '../core/installed/share';
import type { SkillParams } from './inspection';
import type { ContentsParams } from './packing';

export type { CostBreakdown, CostPart, Tier } from '../core/assist/costBreakdown';
export type { AgentBudget, BudgetBar, Fate } from '../core/installed/contextBudget';
export type { Copy, DetailedState, SkillDetails } from '../core/installed/details';
export type { Removable, RemovalChoice } from '../core/installed/removal';
export type { Overview, SkillRow, TroubleRow } from '../core/installed/rows';
export type { Destination } from '../core/installed/share';
export type { AgentState, StateKind } from '../core/installed/state';

/** What is installed. The first such request starts the discovery, and the server then follows the disk. */
export const InstalledRequest = new RequestType<
  { readonly extraFolders: readonly string[]; /** Forgets all that was read. */ readonly afresh?: boolean },
  Overview
>('skillwright/installed');

/** The answers to the requests below have changed. */
export const InstalledChanged = new NotificationType<object>('skillwright/installedChanged');

export const SkillDetailsRequest = new RequestType<SkillParams, SkillDetails | null>(
  'skillwright/skillDetails',
);

/** The URI of the main file of the skill that a file belongs to. */
export const MainFileRequest = new RequestType<SkillParams, string | null>('skillwright/mainFile');

export const SkillFilesRequest = new RequestType<SkillParams, CostPart[]>('skillwright/skillFiles');

export const CostBreakdownRequest = new RequestType<SkillParams, CostBreakdown | null>(
  'skillwright/costBreakdown',
);

export interface BudgetParams {
  /** By agent id. */
  readonly contextSizes?: Readonly<Record<string, number>>;
  readonly withDescriptions?: boolean;
  readonly projectFolder?: string;
}

export interface Budgets {
  readonly agents: readonly AgentBudget[];
  readonly projectFolders: readonly string[];
}

export const ContextBudgetRequest = new RequestType<BudgetParams, Budgets>('skillwright/contextBudget');

export const DifferencesRequest = new RequestType<SkillParams & { readonly otherUri: string }, Difference[]>(
  'skillwright/differences',
);

export const DestinationsRequest = new RequestType<SkillParams, Destination[]>('skillwright/destinations');

/** Why a link to the skill would not last, if it would not. */
export const LinkObstacleRequest = new RequestType<SkillParams, string | null>('skillwright/linkObstacle');

export interface ShareParams extends ContentsParams {
  readonly folder: string;
  readonly how: 'copy' | 'link';
}

/** Copies or links a skill to one of its destinations. Answers with sentences that the user should read. */
export const ShareRequest = new RequestType<ShareParams, string[]>('skillwright/share');

/** Moves a skill from a category folder to the top of its agent's folder. False if the user would rather not. */
export const MoveSkillRequest = new RequestType<SkillParams, boolean>('skillwright/moveSkill');

/** Makes the link at `uri`, which leads nowhere, lead to a folder. */
export const RepointLinkRequest = new RequestType<{ readonly uri: string; readonly folderUri: string }, null>(
  'skillwright/repointLink',
);

/** `uri` may also be a link that leads nowhere. */
export const RemovalRequest = new RequestType<SkillParams, RemovalChoice[]>('skillwright/removal');

/** The client has moved these paths away. Spares the wait for a watcher. */
export const RemovedRequest = new RequestType<{ readonly paths: readonly string[] }, null>(
  'skillwright/removed',
);
