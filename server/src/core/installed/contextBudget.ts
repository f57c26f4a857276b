import { basename } from 'pathe';
import {
  listingBudget,
  type BudgetedSkill,
  type BudgetOptions,
  type BudgetReport,
  type ListedSkill,
} from '../agents/budget';
import { LOCAL_AGENTS, type Profile } from '../agents/profiles';
import { printable, shorten } from '../text/wording';
import { countTokens } from '../tokens/count';
import type { Inventory } from './inventory';
import { mainFileOf, shownPathIn } from './rows';
import type { Decision } from './decisions';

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
  /** The entries as sent, by Skillwright's tokenizer. */
  readonly tokens: number;
  readonly fates: Readonly<Record<Fate, number>>;
  /** Largest first. */
  readonly bars: readonly BudgetBar[];
}

function toListed({ root, route, summary, listedAs }: Decision, profile: Profile): ListedSkill {
  const reading = summary.readings[profile.id]!;
  const prefix = root.plugin?.prefix ?? '';
  const { status, name, declaredName, descriptionToList = summary.description } = reading;
  const isWhole = listedAs === 'whole';
  return {
    reading: {
      status,
      name: `${prefix}${name}`,
      declaredName: isWhole && declaredName !== undefined ? prefix + declaredName : undefined,
      descriptionToList: isWhole ? descriptionToList : '',
    },
    skill: { root: route.path, folderName: basename(route.path), fileName: summary.mainName },
  };
}

function* budgetOf(
  inventory: Inventory,
  profile: Profile,
  choices: BudgetChoices,
): Generator<void, AgentBudget> {
  const { projectFolders } = inventory.viewpoint;
  const folder = projectFolders.find((each) => each === choices.projectFolder) ?? projectFolders[0];
  // The profile's budget already holds room for the agent's bundled skills.
  const own = inventory.listed.filter(
    ({ agent, root }) =>
      agent.profile === profile && agent.projectFolder === folder && root.scope !== 'bundled',
  );
  const realByPath = new Map(own.map(({ route }) => [route.path, route.real]));
  const { skills, ...report } = listingBudget(
    profile,
    own.map((decision) => toListed(decision, profile)),
    choices,
  );
  const fates = { kept: 0, cut: 0, 'name-only': 0, dropped: 0 };
  const bars: BudgetBar[] = [];
  let tokens = 0;
  for (const { reading, skill, entry, fate, size, fullSize } of skills) {
    yield;
    tokens += countTokens(entry);
    fates[fate]++;
    const file = mainFileOf(inventory.skills.get(realByPath.get(skill.root)!)!);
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
