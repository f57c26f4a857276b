import { LOCAL_AGENTS, profileOf, type Profile } from '../agents/profiles';
import type { AgentId } from '../agents/types';

/** The agents that a skill's findings speak of. */
export interface Targets {
  readonly agents: readonly Profile[];
  /** Other readers of the folder the skill lies in. Only a rejection by them is worth a finding. */
  readonly bystanders: readonly Profile[];
}

const PROJECT_ROOTS = [...new Set(LOCAL_AGENTS.flatMap(({ discovery }) => discovery.projectRoots))];
const PERSONAL_ROOTS = [
  ...new Set(LOCAL_AGENTS.flatMap(({ discovery }) => discovery.personalRoots.map(({ path }) => path))),
];

/** The innermost agents' skills folder that holds a skill, such as `.claude/skills`. */
export function agentRootOf(skillRoot: string): string | undefined {
  const endOf = (root: string): number =>
    skillRoot.includes(`/${root}/`) ? skillRoot.lastIndexOf(`/${root}/`) + root.length : -1;
  const roots = skillRoot.includes('/.')
    ? [...PROJECT_ROOTS, ...PERSONAL_ROOTS].filter((root) => endOf(root) >= 0)
    : [];
  return roots.sort((a, b) => endOf(b) - endOf(a))[0];
}

/** The chosen agents, else those that follow from where the skill lies. */
export function targetsFor(
  skillRoot: string,
  chosen: readonly AgentId[] | undefined,
  home?: string,
): Targets {
  if (chosen) return { agents: [...new Set(chosen)].map(profileOf), bystanders: [] };
  const root = agentRootOf(skillRoot);
  if (!root) return { agents: LOCAL_AGENTS, bystanders: [] };
  const isPersonal =
    !PROJECT_ROOTS.includes(root) ||
    (PERSONAL_ROOTS.includes(root) && skillRoot.startsWith(`${home}/${root}/`));
  const readers = LOCAL_AGENTS.filter(({ discovery }) =>
    isPersonal
      ? discovery.personalRoots.some(({ path }) => path === root)
      : discovery.projectRoots.includes(root),
  );
  // A folder named after an agent is that agent's own. Any other is shared by all its readers.
  const owners = readers.filter(({ id }) => root.startsWith(`.${id.split('-')[0]}/`));
  const agents = owners.length > 0 ? owners : readers;
  return { agents, bystanders: readers.filter((reader) => !agents.includes(reader)) };
}
