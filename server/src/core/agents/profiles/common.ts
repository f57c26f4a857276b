import type { Discovery } from '../discoveryTypes';
import type { Body } from '../profileTypes';

/** A profile spreads this and states only what has been established. */
export const UNKNOWN_DISCOVERY: Discovery = {
  projectRoots: [],
  personalRoots: [],
  adminRoots: [],
  precedence: { kind: 'unknown' },
  parentsToGitRoot: 'unknown',
  rootsBelow: 'unknown',
  depth: 'unknown',
  nestedSkills: 'unknown',
  looseSkill: 'unknown',
  dotFolders: 'unknown',
  nodeModules: 'unknown',
  linkedFolders: 'unknown',
  linkedFiles: 'unknown',
  needsTrust: 'unknown',
};

export const LITERAL_BODY: Body = { argumentVariables: false, runsCommands: false, attachesFiles: false };
export const UNKNOWN_BODY: Body = { ...LITERAL_BODY, unknown: true };
