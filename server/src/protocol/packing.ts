import type { Location } from 'vscode-languageserver-protocol';
import { RequestType } from './messageTypes';
import type { FileChoices, Stop } from '../core/project/contents/contents';
import type { LeftOut } from '../core/project/contents/gatherFiles';
import type { SkillParams } from './inspection';

export type { FileChoices };

export interface ContentsParams extends SkillParams {
  readonly choices?: FileChoices;
}

export interface ContentsError {
  readonly message: string;
  readonly location: Location;
  /** Set where a choice about this path settles it. */
  readonly stop?: Pick<Stop, 'kind' | 'path'>;
}

/** What would go into a zip or a copy. Paths are relative to the skill's folder. */
export interface ContentsReport {
  /** The URI of the skill's folder. */
  readonly root: string;
  readonly name: string;
  readonly files: readonly string[];
  readonly leftOut: readonly LeftOut[];
  readonly errors: readonly ContentsError[];
}

export interface PackReport extends ContentsReport {
  readonly warnings: readonly string[];
  readonly fileCount: number;
}

export interface PackParams extends ContentsParams {
  readonly out?: string;
}

/** Writes the zip only when `out` is given and there are no errors. The client has asked before replacing a file. */
export const PackRequest = new RequestType<PackParams, PackReport>('skillwright/pack');

/** What Copy Skill would take. Writes nothing. */
export const CopyContentsRequest = new RequestType<ContentsParams, ContentsReport>(
  'skillwright/copyContents',
);
