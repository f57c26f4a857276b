import { agentRootOf } from '../agents/folders';
import type { Machine } from '../files/machine';
import { LOCAL_AGENTS, profileOf, type Profile } from '../agents/profiles';
import type { AgentId } from '../agents/types';

/** The agents that a skill's findings speak of. */
export interface Targets {
  readonly agents: readonly Profile[];
  /** Other readers of the folder the skill lies in. Only a rejection by them is worth a finding. */
  readonly bystanders: readonly Profile[];
}

/** The chosen agents, else those that follow from where the skill lies. */
export function targetsFor(
  skillRoot: string,
  chosen: readonly AgentId[] | undefined,
  machine?: Machine,
): Targets {
  if (chosen) return { agents: [...new Set(chosen)].map(profileOf), bystanders: [] };
  const root = agentRootOf(skillRoot, machine);
  if (!root) return { agents: LOCAL_AGENTS, bystanders: [] };
  const { name, readers } = root;
  // A folder named after an agent is that agent's own. Any other is shared by all its readers.
  const owners = readers.filter(({ id }) => name.startsWith(`.${id.split('-')[0]}/`));
  const agents = owners.length > 0 ? owners : readers;
  return { agents, bystanders: readers.filter((reader) => !agents.includes(reader)) };
}
