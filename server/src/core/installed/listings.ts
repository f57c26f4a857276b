import * as l10n from '@vscode/l10n';
import { basename } from 'pathe';
import {
  listingBudget,
  type BudgetedSkill,
  type BudgetOptions,
  type BudgetReport,
  type ListedSkill,
} from '../agents/budget';
import { LOCAL_AGENTS, type Profile } from '../agents/profiles';
import { oncePer } from '../text/oncePer';
import { sentences } from '../text/sentences';
import { figure } from '../text/wording';
import type { Command } from './commands';
import type { Decision, StartedAgent } from './decisions';
import type { Inventory } from './inventory';

export interface Listing extends BudgetReport {
  /** How many of the entries are commands. The `root` of each is its file. */
  readonly commands: number;
  /** The real folder of each listed skill, by the path that the agent knows. */
  readonly realByPath: ReadonlyMap<string, string>;
}

/** What a listing that is over its budget does to one skill. */
export interface Squeeze {
  /** `at-risk` where the files do not decide which skills lose out. */
  readonly fate: Exclude<BudgetedSkill['fate'], 'kept'> | 'at-risk';
  readonly reason: string;
}

export function toListed({ root, route, summary, listedAs, name }: Decision, profile: Profile): ListedSkill {
  const reading = summary.readings[profile.id]!;
  const prefix = root.plugin?.prefix ?? '';
  const { status, declaredName, descriptionToList = summary.description } = reading;
  const isWhole = listedAs === 'whole';
  return {
    reading: {
      status: listedAs ? 'listed' : status,
      name,
      declaredName: isWhole && declaredName !== undefined ? prefix + declaredName : undefined,
      descriptionToList,
    },
    skill: { root: route.path, folderName: basename(route.path), fileName: summary.mainName },
    root,
    isNameOnly: !isWhole,
  };
}

function commandToListed({ file, reading }: Command): ListedSkill {
  return {
    reading,
    skill: { root: file, folderName: reading.name, fileName: '' },
    isNameOnly: reading.descriptionToList === '',
  };
}

/** What an agent that is started in `folder` lists, against its budget. */
export function listingOf(
  inventory: Inventory,
  profile: Profile,
  folder: string | undefined,
  options?: BudgetOptions,
): Listing {
  const isIt = (agent: StartedAgent): boolean => agent.profile === profile && agent.projectFolder === folder;
  // The profile's budget already holds room for the agent's bundled skills.
  const own = inventory.listed.filter(({ agent, root }) => isIt(agent) && root.scope !== 'bundled');
  const commands = inventory.commands.filter(({ agent }) => isIt(agent));
  return {
    commands: commands.length,
    ...listingBudget(
      profile,
      [...own.map((decision) => toListed(decision, profile)), ...commands.map(commandToListed)],
      options,
    ),
    realByPath: new Map(own.map(({ route }) => [route.path, route.real])),
  };
}

function squeezesIn(
  inventory: Inventory,
  { profile: { id }, projectFolder }: StartedAgent,
): Map<string, Squeeze> {
  const squeezes = new Map<string, Squeeze>();
  const profile = LOCAL_AGENTS.find((each) => each.id === id);
  if (!profile || profile.budget === 'unknown' || profile.budget.kind === 'none') return squeezes;
  const { skills, total, fullTotal, deterministic, contextSize } = listingOf(
    inventory,
    profile,
    projectFolder,
    inventory.viewpoint.budgetOptions,
  );
  if (total === fullTotal) return squeezes;
  const assumption =
    contextSize === undefined
      ? ''
      : l10n.t('This assumes a context of {count} tokens.', { count: figure(contextSize) });
  const reasons: Record<Squeeze['fate'], string> = {
    cut: l10n.t('The listing is over its budget, so the description is cut short.'),
    'name-only': l10n.t('The listing is over its budget, so the model gets only the name.'),
    dropped: l10n.t('The listing is over its budget, so the model is not told of the skill.'),
    'at-risk': l10n.t('The listing is over its budget, so the model may not get the description.'),
  };
  for (const { skill, fate: known } of skills) {
    const fate = deterministic ? known : 'at-risk';
    if (fate !== 'kept') squeezes.set(skill.root, { fate, reason: sentences(reasons[fate], assumption) });
  }
  return squeezes;
}

const squeezesByAgent = oncePer((inventory: Inventory) =>
  oncePer((agent: StartedAgent) => squeezesIn(inventory, agent)),
);

/** Undefined for a skill that the budget leaves alone. */
export function squeezeOf(inventory: Inventory, { agent, route, status }: Decision): Squeeze | undefined {
  return status === 'listed' ? squeezesByAgent(inventory)(agent).get(route.path) : undefined;
}

/** How much of a skill the model gets, by the settings and the budget. Undefined if it takes no room in the listing. */
export function listedAs(
  inventory: Inventory,
  decision: Decision,
): 'whole' | Exclude<Squeeze['fate'], 'dropped'> | undefined {
  const fate = squeezeOf(inventory, decision)?.fate;
  if (fate === 'dropped') return undefined;
  return decision.listedAs === 'whole' ? (fate ?? 'whole') : decision.listedAs;
}
