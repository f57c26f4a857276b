import * as l10n from '@vscode/l10n';
import { basename, dirname } from 'pathe';
import { LOCAL_AGENTS, OTHER_PROFILES, SEARCHING_AGENTS, type BasicProfile } from '../agents/profiles';
import { expandHome, shortPath } from '../files/machine';
import { groupBy } from '../text/groupBy';
import { oncePer } from '../text/oncePer';
import type { InstalledCache } from './cache';
import { listedCommands, type ListedCommand } from './commands';
import type { InstalledScope, InstalledSkill, Inventory, InstalledPath, Viewpoint } from './inventory';
import { personalRootsOf, skillsFoldersOf } from '../agents/folders';
import type { Plugin } from './plugins';
import { AgentSettings } from './agentSettings';
import { obstacleTo } from './obstacles';
import { commandRootsOf, rootsOf, type Root } from './roots';
import { bestForEachSkill, decideAlone, type Decision, type StartedAgent } from './decisions';
import { settleSharedNames } from './sharedNames';
import { pendingSummary, type Summary } from './summary';
import { switchboardOf } from './switches';
import { troubleAt } from './trouble';
import { glanceAt, type Route } from './walk';

/** Of the paths that lead to one skill, the first of these is where it is said to be. */
const SCOPE_ORDER: readonly InstalledScope[] = [
  'plugin',
  'bundled',
  'admin',
  'personal',
  'project',
  'extra',
  'workspace',
];

/** Works out what is installed and what each agent does with it. Yields after each small piece of work. */
export function takeInventory(cache: InstalledCache, viewpoint: Viewpoint): Generator<void, Inventory> {
  return new InventoryTaker(cache, viewpoint).run();
}

/** The skills that lie directly in a root, by the names of their folders: none is read or judged. */
export function sketch(cache: InstalledCache, viewpoint: Viewpoint): Generator<void, Inventory> {
  return new InventoryTaker(cache, viewpoint).sketch();
}

class InventoryTaker {
  readonly #cache: InstalledCache;
  readonly #viewpoint: Viewpoint;
  readonly #settings: AgentSettings;
  readonly #skills = new Map<string, InstalledSkill>();
  /** A dozen agents take the same route. */
  readonly #summaryOf = oncePer((route: Route) => this.#cache.summaryOf(route));
  readonly #commands: ListedCommand[] = [];
  readonly #roots = new Set<string>();
  readonly #searches: Decision[][] = [];
  readonly #personalRoots: ReadonlySet<string>;
  readonly #shownAgents: ReadonlySet<string>;

  constructor(cache: InstalledCache, viewpoint: Viewpoint) {
    this.#cache = cache;
    this.#viewpoint = viewpoint;
    this.#settings = new AgentSettings(cache.fs, viewpoint.machine);
    this.#personalRoots = new Set(
      SEARCHING_AGENTS.flatMap((profile) => personalRootsOf(profile, viewpoint.machine)),
    );
    const present = OTHER_PROFILES.filter((profile) => this.#hasOwnFolder(profile));
    this.#shownAgents = new Set([...LOCAL_AGENTS, ...present].map(({ id }) => id));
  }

  get #workingFolders(): readonly (string | undefined)[] {
    const { projectFolders } = this.#viewpoint;
    return projectFolders.length > 0 ? projectFolders : [undefined];
  }

  *run(): Generator<void, Inventory> {
    const { projectFolders, extraFolders, skillsBelow, machine } = this.#viewpoint;
    const listed: Decision[] = [];
    for (const profile of SEARCHING_AGENTS) {
      const decisions: Decision[] = [];
      for (const folder of this.#workingFolders)
        for (const decision of yield* this.#decide(profile, folder)) decisions.push(decision);
      for (const decision of decisions) if (decision.listedAs) listed.push(decision);
      for (const [real, byFolder] of groupBy(decisions, ({ route }) => route.real)) {
        const skill = this.#skills.get(real)!;
        skill.decisions.set(profile.id, acrossFolders(byFolder));
        skill.overlooked.delete(profile.id);
      }
    }
    for (const folder of extraFolders.map((each) => expandHome(each, machine, projectFolders[0]))) {
      if (!this.#cache.fs.stat(folder))
        this.#settings.report(troubleAt(folder, (path) => l10n.t('{path} does not exist.', { path })));
      for (const route of yield* this.#routesUnder(folder))
        yield void this.#note(route, this.#cache.summaryOf(route), 'extra');
    }
    for (const path of skillsBelow) {
      const real = this.#cache.fs.realPath(path);
      if (!real) continue;
      const summary = this.#skills.get(real)?.summary ?? this.#cache.summaryOf({ path, real });
      yield void this.#note({ path, real, isBehindLink: false }, summary, 'workspace');
    }

    return this.#inventory(listed);
  }

  *sketch(): Generator<void, Inventory> {
    const seen = new Set<string>();
    for (const profile of SEARCHING_AGENTS) {
      for (const folder of this.#workingFolders) {
        for (const root of rootsOf(this.#settings, profile, folder).filter(({ path }) => !seen.has(path))) {
          seen.add(root.path);
          const scope = this.#scopeOf(root, profile);
          for (const route of glanceAt(this.#cache.fs, root.path))
            yield void this.#note(route, pendingSummary(basename(route.path)), scope, root.plugin);
        }
      }
    }
    return this.#inventory([]);
  }

  #inventory(listed: readonly Decision[]): Inventory {
    const skills = [...this.#skills.values()].sort((a, b) => (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1));
    for (const { paths } of skills) paths.sort((a, b) => precedenceOf(a) - precedenceOf(b));
    const { troubles } = this.#settings;
    return {
      viewpoint: this.#viewpoint,
      skills: new Map(skills.map((skill) => [skill.real, skill])),
      byName: groupBy(skills, ({ summary }) => summary.name),
      listed,
      commands: this.#commands,
      searches: this.#searches,
      shownAgents: this.#shownAgents,
      troubles: [...troubles.values()],
      roots: [...this.#roots],
    };
  }

  *#decide(profile: BasicProfile, projectFolder: string | undefined): Generator<void, Decision[]> {
    const { machine, skillsBelow } = this.#viewpoint;
    const roots = rootsOf(this.#settings, profile, projectFolder, skillsBelow);
    const agent: StartedAgent = {
      profile,
      projectFolder,
      switchboard: switchboardOf(this.#settings, profile.discovery.disabledBy, projectFolder),
      shorten: (path) => shortPath(path, machine, projectFolder),
    };
    const decisions: Decision[] = [];
    for (const root of roots) {
      for (const route of yield* this.#routesUnder(root.path)) {
        const summary = this.#summaryOf(route);
        const skill = this.#note(route, summary, this.#scopeOf(root, profile), root.plugin);
        const obstacle = obstacleTo(route, root, profile);
        if (obstacle?.isCertain) skill?.overlooked.set(profile.id, obstacle.reason);
        else if (summary) decisions.push(decideAlone(agent, root, route, summary, obstacle));
        yield;
      }
    }
    this.#searches.push(decisions);
    const settled = settleSharedNames(decisions);
    yield* this.#noteCommands(agent, roots, settled);
    return settled;
  }

  *#noteCommands(
    agent: StartedAgent,
    roots: readonly Root[],
    skills: readonly Decision[],
  ): Generator<void, void> {
    const profile = LOCAL_AGENTS.find((each) => each === agent.profile);
    if (!profile?.discovery.commands) return;
    const folders = commandRootsOf(this.#settings, profile, agent.projectFolder, roots);
    const commands = yield* listedCommands(agent, folders, skills, (path) =>
      this.#cache.commandsAt(profile, path),
    );
    for (const command of commands) this.#commands.push(command);
  }

  *#routesUnder(root: string): Generator<void, readonly Route[]> {
    const { routes, troubles } = yield* this.#cache.walk(root);
    this.#roots.add(root);
    for (const trouble of troubles) this.#settings.report(trouble);
    return routes;
  }

  #note(
    route: Pick<Route, 'path' | 'real' | 'isBehindLink'>,
    summary: Summary | undefined,
    scope: InstalledScope,
    plugin?: Plugin,
  ): InstalledSkill | undefined {
    const { path, real, isBehindLink } = route;
    const installedPath: InstalledPath = {
      path,
      scope,
      isBehindLink,
      plugin: plugin?.id,
      isInPluginCache: plugin?.isCached,
    };
    const known = this.#skills.get(real);
    if (known) {
      const index = known.paths.findIndex((each) => each.path === path);
      if (index < 0) known.paths.push(installedPath);
      else if (precedenceOf(installedPath) < precedenceOf(known.paths[index]!))
        known.paths[index] = installedPath;
      return known;
    }
    if (summary)
      this.#skills.set(real, {
        real,
        summary,
        paths: [installedPath],
        decisions: new Map(),
        overlooked: new Map(),
      });
    return this.#skills.get(real);
  }

  #scopeOf({ path, scope }: Root, { id }: BasicProfile): InstalledScope {
    if (scope !== 'project') return scope;
    // With the home folder as the project, one agent's project root is another's personal one.
    if (this.#personalRoots.has(path)) return 'personal';
    // A plain `skills` folder is mostly an author's own, and no sign of the agent that would read it.
    return this.#shownAgents.has(id) ? scope : 'workspace';
  }

  #hasOwnFolder(profile: BasicProfile): boolean {
    const { machine, projectFolders } = this.#viewpoint;
    const foldersOf = (each: BasicProfile): string[] =>
      [undefined, ...projectFolders].flatMap((folder) => skillsFoldersOf(each, machine, folder)).map(dirname);
    const shared = new Set([...projectFolders, ...LOCAL_AGENTS.flatMap(foldersOf)]);
    return foldersOf(profile).some((folder) => !shared.has(folder) && this.#cache.fs.stat(folder));
  }
}

function sortKeyOf({ summary, real }: InstalledSkill): string {
  return `${summary.name.toLowerCase()}\0${real}`;
}

/** A skill is where it really lies rather than where a link to it does, unless no agent looks there. */
function precedenceOf({ scope, isBehindLink }: InstalledPath): number {
  const isLoose = scope === 'extra' || scope === 'workspace';
  return (isLoose ? 200 : 0) + (isBehindLink ? 100 : 0) + SCOPE_ORDER.indexOf(scope);
}

/** With several project folders the best decision is shown, and its reason tells of the worse ones. */
export function acrossFolders(decisions: readonly [Decision, ...Decision[]]): Decision {
  if (decisions.length === 1) return decisions[0];
  const best = bestForEachSkill(decisions)[0]!;
  const worse = new Set(decisions.filter(({ status }) => status !== best.status).map(({ reason }) => reason));
  const asides = [...worse].map((reason) =>
    l10n.t('In another folder of the workspace: {reason}', { reason }),
  );
  return { ...best, reason: [best.reason, ...asides].join(' ') };
}
