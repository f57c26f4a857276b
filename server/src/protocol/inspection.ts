import { RequestType } from './messageTypes';
import type { Tiers } from '../core/assist/inspect';
import type { Cure } from '../core/assist/lenses';
import type { PlacedInspection } from '../core/installed/inspection';
import { CLIENT_COMMANDS } from './changes';

export type { Tiers } from '../core/assist/inspect';
export type { Cure } from '../core/assist/lenses';
export type { PlacedInspection, PlacedView } from '../core/installed/inspection';

/** `uri` is the skill's folder or any file in it. */
export interface SkillParams {
  readonly uri: string;
}

export interface PlacedTiers extends Tiers {
  readonly name: string;
  /** If not, the listing is what it would be once the skill is installed. */
  readonly isInstalled: boolean;
  /** It is not yet known who lists the skill. `SkillsChanged` tells when it is. */
  readonly isPending: boolean;
}

export const TiersRequest = new RequestType<SkillParams, PlacedTiers | null>('skillwright/tiers');

export const InspectRequest = new RequestType<SkillParams, PlacedInspection | null>('skillwright/inspect');

/** The client's command that carries out a cure for the skill at `uri`. */
export function commandFor(cure: Cure, uri: string): { command: string; argument: unknown } {
  if (cure.kind === 'open')
    return { command: CLIENT_COMMANDS.openAt, argument: { file: cure.file, line: cure.line } };
  const command = cure.kind === 'link' ? CLIENT_COMMANDS.linkSkill : CLIENT_COMMANDS.moveSkill;
  return { command, argument: uri };
}
