import type { Location } from 'vscode-languageserver-protocol';
import { RequestType } from './messageTypes';
import type { SkillParams } from './inspection';

export interface PackReport {
  /** The URI of the skill's folder. */
  readonly root: string;
  readonly name: string;
  readonly errors: readonly { readonly message: string; readonly location: Location }[];
  readonly warnings: readonly string[];
  readonly fileCount: number;
  readonly leftOut: readonly { readonly path: string; readonly reason: string }[];
}

/** Writes the zip only when `out` is given and there are no errors. The client has asked before replacing a file. */
export const PackRequest = new RequestType<SkillParams & { readonly out?: string }, PackReport>(
  'skillwright/pack',
);
