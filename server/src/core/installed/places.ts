import { basename } from 'pathe';
import { SKILLS_FOLDER_NAMES } from '../agents/folders';
import type { Steps } from '../files/files';
import type { Machine } from '../files/machine';
import { Remembered } from '../files/remembered';
import type { SkillFolder } from '../skill/folder';
import { loadFolder } from '../skill/loadedFolder';
import type { Skill } from '../skill/skill';
import { groupBy } from '../text/groupBy';
import { oncePer } from '../text/oncePer';
import type { InstalledCache } from './cache';
import { decideAlone, type Decision } from './decisions';
import { settleSharedNames } from './sharedNames';
import type { InstalledSkill, Inventory } from './inventory';
import { squeezeOf } from './listings';
import { summarise } from './summary';
import { acrossFolders, takeInventory } from './takeInventory';

/** The folders that are being worked in, and the skills known to lie in them. */
export interface WorkingFolders {
  readonly folders: readonly string[];
  readonly skills: readonly string[];
}

/** All that decides what agents do with a skill, but for its own text. */
export interface Place {
  readonly inventory: Inventory;
  readonly real: string;
  /** Absent where no agent looks. */
  readonly installed?: InstalledSkill;
  /** The project that it belongs to, if no agent reaches it from the working folders. */
  readonly startedIn?: string;
  /** Whether the Skills tree has it, whose commands then apply. */
  readonly isInTree: boolean;
  /** The folders of other names that lead to it, by name: some agents know a skill by that. */
  readonly aliases: ReadonlyMap<string, SkillFolder>;
}

/** The folder that holds the innermost agent's folder around a skill. */
function projectAround(root: string): string | undefined {
  const end = Math.max(...SKILLS_FOLDER_NAMES.map((name) => root.lastIndexOf(`/${name}/`)));
  return end < 0 ? undefined : root.slice(0, end).replace(/^(\w:)?$/, '$&/');
}

function installedIn({ skills, shownAgents }: Inventory, real: string): InstalledSkill | undefined {
  const skill = skills.get(real);
  return [...shownAgents].some((id) => skill?.decisions.has(id) || skill?.overlooked.has(id))
    ? skill
    : undefined;
}

/** Finds the places of single skills. Unlike the tree, it reads no skill that lies outside the agents' folders. */
export class Places {
  readonly #cache: InstalledCache;
  readonly #machine: Machine;
  readonly #working: WorkingFolders | (() => Steps<WorkingFolders>);
  readonly #fromWorkingFolders: Remembered<{ inventory: Inventory; skills: ReadonlySet<string> }>;
  readonly #fromProjects: Remembered<Inventory>;

  constructor(
    cache: InstalledCache,
    machine: Machine,
    working: WorkingFolders | (() => Steps<WorkingFolders>),
  ) {
    this.#cache = cache;
    this.#machine = machine;
    this.#working = working;
    this.#fromWorkingFolders = new Remembered(cache.fs);
    this.#fromProjects = new Remembered(cache.fs);
  }

  *of(root: string): Steps<Place> {
    const { fs } = this.#cache;
    const real = fs.realPath(root) ?? root;
    const working = yield* this.#fromWorkingFolders.getInSteps('', () => this.#lookAround());
    let { inventory } = working;
    const isInTree = inventory.skills.has(real) || working.skills.has(root);
    const startedIn = installedIn(inventory, real) ? undefined : projectAround(root);
    if (startedIn !== undefined)
      inventory = yield* this.#fromProjects.getInSteps(startedIn, () => this.#take([startedIn], []));
    const installed = installedIn(inventory, real);
    // The first question about a budget fills the whole listing, which is too slow for a keystroke.
    for (const decision of installed?.decisions.values() ?? []) yield void squeezeOf(inventory, decision);
    const aliases = new Map<string, SkillFolder>();
    for (const { path } of installed?.paths ?? []) {
      const folder = basename(path) === basename(root) ? undefined : loadFolder(fs.forLaterReads(), path);
      if (folder) aliases.set(basename(path), folder);
    }
    return { inventory, real, installed, startedIn: installed && startedIn, isInTree, aliases };
  }

  *#lookAround(): Steps<{ inventory: Inventory; skills: ReadonlySet<string> }> {
    const { folders, skills } = typeof this.#working === 'function' ? yield* this.#working() : this.#working;
    const inAgentFolders = skills.filter((each) => projectAround(each) !== undefined);
    return { inventory: yield* this.#take(folders, inAgentFolders), skills: new Set(skills) };
  }

  #take(projectFolders: readonly string[], skillsBelow: readonly string[]): Steps<Inventory> {
    return takeInventory(this.#cache, {
      machine: this.#machine,
      projectFolders,
      skillsBelow,
      extraFolders: [],
    });
  }
}

/** Where in a search the decisions on each skill and on each name stand. */
const positionsIn = oncePer((found: readonly Decision[]) => ({
  byReal: groupBy(found.keys(), (at) => found[at]!.route.real),
  byName: groupBy(found.keys(), (at) => found[at]!.name),
}));

/** What the inventory would hold if `skill` were saved. It is quick enough for a keystroke. */
export function decideAgain(place: Place, skill: Skill): InstalledSkill | undefined {
  const { inventory, installed, real, aliases } = place;
  if (!installed) return undefined;
  const summary = summarise(skill);
  const summaryAs = oncePer((folder: SkillFolder) => summarise(skill.reachedThrough(folder)));
  const again = (decision: Decision): Decision => {
    const { agent, root, route, doubt } = decision;
    const alias = aliases.get(basename(route.path));
    return decideAlone(agent, root, route, alias ? summaryAs(alias) : summary, doubt);
  };
  const settled = inventory.searches.flatMap((found) => {
    if (!found[0] || !inventory.shownAgents.has(found[0].agent.profile.id)) return [];
    const { byReal, byName } = positionsIn(found);
    const own = new Map(byReal.get(real)?.map((at) => [at, again(found[at]!)]));
    const rivals = [...own.values()].flatMap(({ name }) => byName.get(name) ?? []);
    const inOrder = [...new Set([...own.keys(), ...rivals])].sort((a, b) => a - b);
    const decisions = settleSharedNames(inOrder.map((at) => own.get(at) ?? found[at]!));
    return decisions.filter(({ route }) => route.real === real);
  });
  const byAgent = [...groupBy(settled, ({ agent }) => agent.profile.id)];
  return { ...installed, summary, decisions: new Map(byAgent.map(([id, all]) => [id, acrossFolders(all)])) };
}
