import * as l10n from '@vscode/l10n';
import type { Known } from '../agents/discoveryTypes';
import type { BasicProfile } from '../agents/profiles';
import { quoted } from '../text/wording';
import type { Root } from './roots';
import type { Route } from './walk';

/** Why an agent does not, or may not, find a skill under one of its roots. */
export interface Obstacle {
  readonly isCertain: boolean;
  readonly reason: string;
}

type Feature = 'nested' | 'category' | 'deep' | 'loose' | 'dotted' | 'nodeModules' | 'linked';
type Sentences = Record<Feature, (facts: { label: string; depth: Known<number> }) => string>;

const REFUSED: Sentences = {
  nested: (facts) => l10n.t('{label} does not look for skills inside another skill.', facts),
  category: (facts) => l10n.t('{label} does not look for skills in a category folder.', facts),
  deep: (facts) => l10n.t('{label} does not look for skills more than {depth} folders deep.', facts),
  loose: (facts) => l10n.t('{label} does not look for skills that have no folder of their own.', facts),
  dotted: (facts) =>
    l10n.t('{label} does not look for skills in a folder whose name starts with a dot.', facts),
  nodeModules: (facts) => l10n.t('{label} does not look for skills under node_modules.', facts),
  linked: (facts) => l10n.t('{label} does not look for skills behind a symbolic link.', facts),
};

const DOUBTED: Sentences = {
  nested: (facts) => l10n.t('Whether {label} finds skills inside another skill is unknown.', facts),
  category: (facts) => l10n.t('Whether {label} finds skills in a category folder is unknown.', facts),
  deep: (facts) => l10n.t('Whether {label} finds skills more than {depth} folders deep is unknown.', facts),
  loose: (facts) =>
    l10n.t('Whether {label} finds skills that have no folder of their own is unknown.', facts),
  dotted: (facts) =>
    l10n.t('Whether {label} finds skills in a folder whose name starts with a dot is unknown.', facts),
  nodeModules: (facts) => l10n.t('Whether {label} finds skills under node_modules is unknown.', facts),
  linked: (facts) => l10n.t('Whether {label} finds skills behind a symbolic link is unknown.', facts),
};

export function obstacleTo(
  route: Pick<Route, 'steps' | 'isNested' | 'isBehindLink'>,
  root: Root,
  { label, discovery }: BasicProfile,
): Obstacle | undefined {
  const { steps } = route;
  const { depth } = discovery;
  const reserved = root.plugin
    ? undefined
    : discovery.reservedFolders?.find((name) => name === steps[0]?.toLowerCase());
  if (reserved)
    return {
      isCertain: true,
      reason: l10n.t('{label} keeps the folder name {name} for itself.', { label, name: quoted(reserved) }),
    };

  const needs: [Known<boolean>, Feature][] = [];
  if (root.isOneSkill && steps.length > 0) needs.push([false, 'nested']);
  if (route.isNested) needs.push([discovery.nestedSkills, 'nested']);
  if (steps.length > 1) {
    const feature = depth === 1 || depth === 'unknown' ? 'category' : 'deep';
    needs.push([depth === 'unknown' ? depth : steps.length <= depth, feature]);
  }
  if (steps.length === 0 && !root.isOneSkill)
    needs.push([discovery.looseSkill === 'alone' || discovery.looseSkill, 'loose']);
  if (steps.some((name) => name.startsWith('.')))
    needs.push([!root.skipsDotFolders && discovery.dotFolders, 'dotted']);
  if (steps.includes('node_modules')) needs.push([discovery.nodeModules, 'nodeModules']);
  if (route.isBehindLink) needs.push([discovery.linkedFolders, 'linked']);

  const refused = needs.find(([looks]) => looks === false);
  if (refused) return { isCertain: true, reason: REFUSED[refused[1]]({ label, depth }) };
  const doubted = needs.find(([looks]) => looks === 'unknown');
  const reason = root.doubt ?? (doubted && DOUBTED[doubted[1]]({ label, depth }));
  return reason ? { isCertain: false, reason } : undefined;
}
