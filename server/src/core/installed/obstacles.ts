import type { Known } from '../agents/discoveryTypes';
import type { BasicProfile } from '../agents/profiles';
import { counted, quoted } from '../text/wording';
import type { Root } from './roots';
import type { Sighting } from './walk';

/** Why an agent does not, or may not, find a skill under one of its roots. */
export interface Obstacle {
  readonly isCertain: boolean;
  readonly reason: string;
}

type Way = Pick<Sighting, 'steps' | 'isNested' | 'isBehindLink'>;

export function obstacleTo(way: Way, root: Root, { label, discovery }: BasicProfile): Obstacle | undefined {
  const { steps } = way;
  const { depth } = discovery;
  const reserved = root.plugin
    ? undefined
    : discovery.reservedFolders?.find((name) => name === steps[0]?.toLowerCase());
  if (reserved)
    return { isCertain: true, reason: `${label} keeps the folder name ${quoted(reserved)} for itself.` };

  const needs: [Known<boolean>, string][] = [];
  if (way.isNested) needs.push([discovery.nestedSkills, 'inside another skill']);
  if (steps.length > 1) {
    const place =
      depth === 1 || depth === 'unknown'
        ? 'in a category folder'
        : `more than ${counted(depth, 'folder')} deep`;
    needs.push([depth === 'unknown' ? depth : steps.length <= depth, place]);
  }
  if (steps.length === 0 && !root.plugin) needs.push(['unknown', 'that have no folder of their own']);
  if (steps.some((name) => name.startsWith('.')))
    needs.push([discovery.dotFolders, 'in a folder whose name starts with a dot']);
  if (steps.includes('node_modules')) needs.push([discovery.nodeModules, 'under node_modules']);
  if (way.isBehindLink) needs.push([discovery.linkedFolders, 'behind a symbolic link']);

  const refused = needs.find(([looks]) => looks === false);
  if (refused) return { isCertain: true, reason: `${label} does not look for skills ${refused[1]}.` };
  const doubted = needs.find(([looks]) => looks === 'unknown');
  const reason = root.doubt ?? (doubted && `Whether ${label} finds skills ${doubted[1]} is unknown.`);
  return reason ? { isCertain: false, reason } : undefined;
}
