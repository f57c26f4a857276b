import { losesText } from '../../core/agents/outcome';
import { powersOf } from '../../core/assist/powers';
import { AgentSettings } from '../../core/installed/agentSettings';
import type { InstalledCache } from '../../core/installed/cache';
import type { AgentBudget } from '../../core/installed/contextBudget';
import { outcomeOfDecision, type Decision } from '../../core/installed/decisions';
import { copiesOf, type InstalledSkill, type Inventory } from '../../core/installed/inventory';
import { listedAs, squeezeOf } from '../../core/installed/listings';
import { originOf } from '../../core/installed/origin';
import { rowTokensOf } from '../../core/installed/rowTokens';
import { savedSkillAt } from '../../core/skill/loadedFolder';

export interface InstalledReport {
  readonly cache: InstalledCache;
  readonly inventory: Inventory;
  /** Those to print. */
  readonly skills: readonly InstalledSkill[];
  readonly budgets: readonly AgentBudget[];
}

function decisionJson(inventory: Inventory, decision: Decision): object {
  const { name, status, reason, shadowedBy, isManualOnly } = decision;
  return {
    name,
    status,
    reason,
    shadowedBy,
    isManualOnly,
    listedAs: listedAs(inventory, decision),
    overBudget: squeezeOf(inventory, decision)?.reason,
    isHarmed: losesText(outcomeOfDecision(decision)) || undefined,
  };
}

function skillJson(
  { cache, inventory }: InstalledReport,
  settings: AgentSettings,
  installed: InstalledSkill,
): object {
  const { real, summary, paths, decisions, overlooked } = installed;
  const { digest } = cache.measuresOf(real);
  const { listing: always, body, byAgent } = rowTokensOf(cache, inventory, installed);
  const skill = savedSkillAt(cache.fs, real);
  const decisionsWhere = (isModelled: boolean): object =>
    Object.fromEntries(
      [...decisions]
        .filter(([id]) => id in summary.readings === isModelled)
        .map(([id, decision]) => [id, decisionJson(inventory, decision)]),
    );
  return {
    path: real,
    name: summary.name,
    scope: paths[0].scope,
    plugin: paths[0].plugin,
    description: summary.description,
    tokens: { listing: summary.listingTokens, always, body, byAgent },
    places: paths.map(({ path }) => path),
    agents: decisionsWhere(true),
    otherAgents: decisionsWhere(false),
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
    ({
      agent,
      bars,
      commands,
      tokens,
      o200kTokens,
      counter,
      total,
      fullTotal,
      budget,
      unit,
      contextSize,
      fates,
      beyondCutting,
      caveats,
    }) => [
      agent,
      {
        listed: bars.length - commands,
        commands,
        tokens: o200kTokens,
        claudeTokens: counter === 'claude' ? tokens : undefined,
        size: total,
        fullSize: fullTotal,
        budget,
        unit,
        contextSize,
        fates,
        beyondCutting,
        caveats,
      },
    ],
  );
  return {
    skills: skills.map((skill) => skillJson(report, settings, skill)),
    totals: { skills: skills.length, agents: Object.fromEntries(totals) },
    problems: inventory.troubles.map(({ path, reason }) => ({ path, reason })),
  };
}
