import { powersOf } from '../assist/powers';
import { savedSkillAt } from '../skill/loadedFolder';
import { printable } from '../text/wording';
import { AgentSettings } from './agentSettings';
import type { InstalledCache } from './cache';
import type { Decision } from './decisions';
import { copiesOf, type InstalledSkill, type Inventory } from './inventory';
import { originOf } from './origin';
import { mainFileOf, shownPathIn } from './rows';
import { agentStatesOf, type AgentState } from './state';

/** What is told of a skill only on request. Its texts are printable. */
export interface SkillDetails {
  /** Each path that leads to it, a link with its target. */
  readonly places: readonly string[];
  readonly origin: readonly string[];
  readonly powers: readonly string[];
  readonly agents: readonly DetailedState[];
  readonly copies: readonly Copy[];
}

export interface DetailedState extends AgentState {
  /** The file that the reason names: a setting, or the skill that is used instead. Its line counts from 0. */
  readonly names?: { readonly file: string; readonly line?: number };
}

export interface Copy {
  readonly path: string;
  readonly file: string;
  readonly place: string;
  readonly isIdentical: boolean;
}

function fileNamedBy({ skills }: Inventory, decision: Decision | undefined): DetailedState['names'] {
  const winner = skills.get(decision?.shadowedBy ?? '');
  return winner ? { file: mainFileOf(winner) } : decision?.setting;
}

export function* detailsOf(
  cache: InstalledCache,
  inventory: Inventory,
  installed: InstalledSkill,
): Generator<void, SkillDetails> {
  const others = copiesOf(inventory, installed);
  for (const { real } of others.length > 0 ? [installed, ...others] : []) yield* cache.measure(real, true);
  const { digest } = cache.measuresOf(installed.real);
  const skill = savedSkillAt(cache.fs, installed.real);
  return {
    places: installed.paths.map(({ path, isBehindLink }) =>
      (isBehindLink ? [path, installed.real] : [path])
        .map((each) => shownPathIn(inventory, each))
        .join(' → '),
    ),
    origin: skill ? originOf(new AgentSettings(cache.fs, inventory.viewpoint.machine), installed, skill) : [],
    powers: skill ? powersOf(skill) : [],
    agents: agentStatesOf(inventory, installed).map((state) => ({
      ...state,
      reason: printable(state.reason),
      names: fileNamedBy(inventory, installed.decisions.get(state.agent)),
    })),
    copies: others.map((other) => ({
      path: other.real,
      file: mainFileOf(other),
      place: shownPathIn(inventory, other.paths[0].path),
      isIdentical: cache.measuresOf(other.real).digest === digest,
    })),
  };
}
