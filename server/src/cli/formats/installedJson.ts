import { powersOf } from '../../core/assist/powers';
import { AgentSettings } from '../../core/installed/agentSettings';
import type { InstalledCache } from '../../core/installed/cache';
import type { AgentBudget } from '../../core/installed/contextBudget';
import { copiesOf, type InstalledSkill, type Inventory } from '../../core/installed/inventory';
import { originOf } from '../../core/installed/origin';
import { savedSkillAt } from '../../core/skill/loadedFolder';

export interface InstalledReport {
  readonly cache: InstalledCache;
  readonly inventory: Inventory;
  /** Those to print. */
  readonly skills: readonly InstalledSkill[];
  readonly budgets: readonly AgentBudget[];
}

function skillJson(
  { cache, inventory }: InstalledReport,
  settings: AgentSettings,
  installed: InstalledSkill,
): object {
  const { real, summary, places, standings, overlooked } = installed;
  const { bodyTokens, digest } = cache.measuresOf(real);
  const skill = savedSkillAt(cache.fs, real);
  const standingsWhere = (isModelled: boolean): object =>
    Object.fromEntries([...standings].filter(([id]) => id in summary.readings === isModelled));
  return {
    path: real,
    name: summary.name,
    scope: places[0].scope,
    plugin: places[0].plugin,
    description: summary.description,
    tokens: { listing: summary.listingTokens, body: bodyTokens },
    places: places.map(({ path }) => path),
    agents: standingsWhere(true),
    otherAgents: standingsWhere(false),
    overlookedBy: Object.fromEntries(overlooked),
    copies: copiesOf(inventory, installed).map((other) => ({
      path: other.real,
      identical: cache.measuresOf(other.real).digest === digest,
    })),
    origin: skill ? originOf(settings, installed, skill) : [],
    powers: skill ? powersOf(skill) : [],
  };
}

export function installedJson(report: InstalledReport): object {
  const { cache, inventory, skills, budgets } = report;
  const settings = new AgentSettings(cache.fs, inventory.viewpoint.machine);
  const totals = budgets.map(
    ({ agent, bars, tokens, total, fullTotal, budget, unit, contextSize, fates, caveats }) => [
      agent,
      {
        listed: bars.length,
        tokens,
        size: total,
        fullSize: fullTotal,
        budget,
        unit,
        contextSize,
        fates,
        caveats,
      },
    ],
  );
  return {
    skills: skills.map((skill) => skillJson(report, settings, skill)),
    totals: { skills: skills.length, agents: Object.fromEntries(totals) },
    problems: inventory.troubles,
  };
}
