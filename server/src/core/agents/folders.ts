// The one place that says where agents' skills folders are.
import { resolve } from 'pathe';
import { groupBy } from '../text/groupBy';
import { oncePer } from '../text/oncePer';
import type { HomePath, PersonalRoot, VariablePath } from './discoveryTypes';
import { LOCAL_AGENTS, SEARCHING_AGENTS, type BasicProfile, type Profile } from './profiles';
import { expandHome, type Machine } from '../files/machine';

/** Where a file of the user's lies. A variable that is empty counts as not set. */
export function homePathOf({ path, movedBy }: HomePath, machine: Machine): string {
  const movedTo = movedBy && machine.env[movedBy.variable];
  return movedTo ? resolve(expandHome(movedTo, machine), movedBy.path) : resolve(machine.home, path);
}

/** The place under a variable's value, or none if it is not set. */
export function variablePathOf({ variable, path }: VariablePath, machine: Machine, base?: string): string[] {
  const value = machine.env[variable];
  return value ? [resolve(expandHome(value, machine, base), path)] : [];
}

export function isDropped({ droppedBy }: PersonalRoot, { env }: Machine): boolean {
  return droppedBy !== undefined && !!env[droppedBy];
}

/** The folders in which an agent looks for the user's own skills, the strongest first. */
export function personalRootsOf(profile: BasicProfile, machine: Machine): string[] {
  const roots = profile.discovery.personalRoots.filter((root) => !isDropped(root, machine));
  return [...new Set(roots.map((root) => homePathOf(root, machine)))];
}

/** An agent's own skills folders in a project, or without one the user's, the strongest first. */
export function skillsFoldersOf(profile: BasicProfile, machine: Machine, project?: string): string[] {
  if (project === undefined) return personalRootsOf(profile, machine);
  return profile.discovery.projectRoots.map((root) => resolve(project, root));
}

function namesOfFolders(profiles: readonly BasicProfile[]): string[] {
  const names = profiles.flatMap(({ discovery }) => [
    ...discovery.projectRoots,
    ...discovery.personalRoots.map(({ path }) => path),
  ]);
  return [...new Set(names)].filter((name) => name.startsWith('.'));
}

/** How each known agent's skills folders end, such as `.claude/skills`. */
export const SKILLS_FOLDER_NAMES = namesOfFolders(SEARCHING_AGENTS);
const LOCAL_FOLDER_NAMES = namesOfFolders(LOCAL_AGENTS);
const PROJECT_FOLDER_NAMES = [...new Set(LOCAL_AGENTS.flatMap(({ discovery }) => discovery.projectRoots))];

/** Such as `.claude` or `.claude/skills`. */
export function isAgentFolder(path: string): boolean {
  return PROJECT_FOLDER_NAMES.some(
    (name) => path.endsWith(`/${name}`) || path.endsWith(`/${name.split('/')[0]}`),
  );
}

/** A skills folder of the well-known agents. */
export interface AgentRoot {
  readonly path: string;
  /** How its path ends unless a variable has moved it, such as `.claude/skills`. */
  readonly name: string;
  readonly readers: readonly Profile[];
}

/** The innermost such folder that holds a skill. Without a `machine`, it is known by its name alone. */
export function agentRootOf(skillRoot: string, machine?: Machine): AgentRoot | undefined {
  const personal = machine
    ? personalRootsOn(machine).filter(({ path }) => skillRoot.startsWith(`${path}/`))
    : [];
  const named = LOCAL_FOLDER_NAMES.filter((name) => skillRoot.includes(`/${name}/`)).map((name) => ({
    path: skillRoot.slice(0, skillRoot.lastIndexOf(`/${name}/`) + name.length + 1),
    name,
    // A folder such as `.copilot/skills` is a user's wherever it lies, as in a repository of dotfiles.
    readers: LOCAL_AGENTS.filter(({ discovery }) =>
      PROJECT_FOLDER_NAMES.includes(name)
        ? discovery.projectRoots.includes(name)
        : discovery.personalRoots.some(({ path }) => path === name),
    ),
  }));
  return [...personal, ...named].sort((a, b) => b.path.length - a.path.length)[0];
}

const personalRootsOn = oncePer((machine: Machine): AgentRoot[] => {
  const roots = LOCAL_AGENTS.flatMap((profile) =>
    profile.discovery.personalRoots
      .filter((root) => !isDropped(root, machine))
      .map((root) => ({ profile, name: root.path, path: homePathOf(root, machine) })),
  );
  return [...groupBy(roots, ({ path }) => path)].map(([path, group]) => ({
    path,
    name: group[0].name,
    readers: [...new Set(group.map(({ profile }) => profile))],
  }));
});
