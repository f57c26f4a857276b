import { LOCAL_AGENTS, type Profile } from '../agents/profiles';
import type { FileSystem } from '../files/fileSystem';
import { realPathToBe } from '../files/links';
import { skillsFoldersOf } from '../agents/folders';
import type { Machine } from '../files/machine';

/** Where a new skill goes: the skills folder that holds it, and those that get a link to it. */
export interface NewSkillFolders {
  readonly folder: string;
  readonly links: readonly string[];
}

export interface FoldersForAgents extends NewSkillFolders {
  /** The chosen agents that will find the skill there. */
  readonly reached: readonly Profile[];
}

/**
 * The ways to reach some agents in a project, or without one in the user's own folders, best first.
 * Where no one folder reaches them all: the most widely read folder with links to it, then that folder alone.
 */
export function foldersToReach(
  { fs, machine }: { fs: FileSystem; machine: Machine },
  chosen: readonly Profile[],
  project?: string,
): FoldersForAgents[] {
  const rootsOf = (agent: Profile): string[] => skillsFoldersOf(agent, machine, project);
  // One skills folder is often a link to another, and then needs no link for each skill.
  const realRoots = new Map(
    LOCAL_AGENTS.map((agent) => [agent, rootsOf(agent).map((root) => realPathToBe(fs, root))]),
  );
  const readersOf = (root: string, agents: readonly Profile[]): Profile[] => {
    const real = realPathToBe(fs, root);
    return agents.filter((agent) => realRoots.get(agent)?.includes(real));
  };
  const agents = chosen.filter((agent) => realRoots.has(agent));
  const roots = [...new Set(agents.flatMap(rootsOf))];
  const widestFor = (readers: readonly Profile[]): string[] =>
    roots.toSorted((a, b) => readersOf(b, readers).length - readersOf(a, readers).length);

  const reachingAll = roots.filter((root) => readersOf(root, agents).length === agents.length);
  const [folder] = widestFor(LOCAL_AGENTS);
  if (reachingAll.length > 0 || folder === undefined)
    return reachingAll.map((root) => ({ folder: root, links: [], reached: agents }));

  const links: string[] = [];
  const reached = readersOf(folder, agents);
  for (const agent of agents) {
    const isReached = [folder, ...links].some((root) => readersOf(root, [agent]).length > 0);
    if (!isReached) links.push(...rootsOf(agent).slice(0, 1));
  }
  return [
    { folder, links, reached: agents },
    { folder, links: [], reached },
  ];
}

/** The chosen agents that read folders, but none of the skill's. */
export function missedAmong(chosen: readonly Profile[], reached: readonly Profile[]): Profile[] {
  return chosen.filter((agent) => !agent.upload && !reached.includes(agent));
}
