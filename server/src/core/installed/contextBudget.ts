import type { BudgetedSkill, BudgetOptions, BudgetReport } from '../agents/budget';
import { counterOf, tokensFor, type Counter } from '../agents/counter';
import { LOCAL_AGENTS, type Profile } from '../agents/profiles';
import { printable, shorten } from '../text/wording';
import { countTokens } from '../tokens/count';
import type { Inventory } from './inventory';
import { listingOf } from './listings';
import { mainFileOf, shownPathIn } from './rows';

export type Fate = BudgetedSkill['fate'];

export interface BudgetChoices extends BudgetOptions {
  /** Where the agent is started. The first project folder by default. */
  readonly projectFolder?: string;
}

export interface BudgetBar extends Pick<BudgetedSkill, 'fate' | 'size' | 'fullSize'> {
  readonly name: string;
  readonly file: string;
  readonly place: string;
}

/** One agent's listing of the installed skills, against its budget. */
export interface AgentBudget extends Omit<BudgetReport, 'skills'> {
  readonly agent: string;
  readonly label: string;
  readonly isBudgetKnown: boolean;
  /** Whether it leaves descriptions out unless the user turns them on. */
  readonly omitsDescriptions: boolean;
  /** The entries as sent, by its `counter`. */
  readonly tokens: number;
  readonly counter: Counter;
  readonly o200kTokens: number;
  readonly fates: Readonly<Record<Fate, number>>;
  /** How many of the bars are commands, which share the skills' listing. */
  readonly commands: number;
  /** Largest first. */
  readonly bars: readonly BudgetBar[];
}

function* budgetOf(
  inventory: Inventory,
  profile: Profile,
  choices: BudgetChoices,
): Generator<void, AgentBudget> {
  const { projectFolders } = inventory.viewpoint;
  const folder = projectFolders.find((each) => each === choices.projectFolder) ?? projectFolders[0];
  const { skills, realByPath, ...report } = listingOf(inventory, profile, folder, choices);
  const fates = { kept: 0, cut: 0, 'name-only': 0, dropped: 0 };
  const bars: BudgetBar[] = [];
  let tokens = 0;
  let o200kTokens = 0;
  for (const { reading, skill, entry, fate, size, fullSize } of skills) {
    yield;
    tokens += tokensFor(profile, entry);
    o200kTokens += countTokens(entry);
    fates[fate]++;
    const real = realByPath.get(skill.root);
    const file = real === undefined ? skill.root : mainFileOf(inventory.skills.get(real)!);
    bars.push({
      name: printable(shorten(reading.name ?? '', 100)),
      file,
      place: shownPathIn(inventory, skill.root),
      fate,
      size,
      fullSize,
    });
  }
  return {
    ...report,
    agent: profile.id,
    label: profile.label,
    isBudgetKnown: profile.budget !== 'unknown',
    omitsDescriptions: profile.listing !== 'unknown' && profile.listing.omitsDescriptions === true,
    tokens,
    o200kTokens,
    counter: counterOf(profile),
    fates,
    bars: bars.sort((a, b) => b.fullSize - a.fullSize),
  };
}

export function* contextBudgets(
  inventory: Inventory,
  choicesFor: (agent: string) => BudgetChoices,
): Generator<void, AgentBudget[]> {
  const budgets: AgentBudget[] = [];
  for (const profile of LOCAL_AGENTS)
    budgets.push(yield* budgetOf(inventory, profile, choicesFor(profile.id)));
  return budgets;
}
