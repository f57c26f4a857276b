import { RequestType } from './messageTypes';
import type { Inspection, Tiers } from '../core/assist/inspect';

export type { AgentView, Inspection, Tiers } from '../core/assist/inspect';

/** `uri` is the skill's folder or any file in it. */
export interface SkillParams {
  readonly uri: string;
}

export const TiersRequest = new RequestType<SkillParams, (Tiers & { readonly name: string }) | null>(
  'skillwright/tiers',
);

export const InspectRequest = new RequestType<SkillParams, Inspection | null>('skillwright/inspect');
