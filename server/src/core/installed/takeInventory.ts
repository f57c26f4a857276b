import { basename, dirname } from 'pathe';
import { LOCAL_AGENTS, OTHER_PROFILES, SEARCHING_AGENTS, type BasicProfile } from '../agents/profiles';
import { expandHome, shortPath } from '../files/machine';
import type { InstalledCache } from './cache';
import type {
  InstalledScope,
  InstalledSkill,
  Inventory,
  Outlook,
  InstalledPath,
  Viewpoint,
} from './inventory';
import { personalRootsOf } from '../agents/folders';
import type { Plugin } from './plugins';
import { AgentSettings } from './agentSettings';
import { obstacleTo } from './obstacles';
import { rootsOf, type Root } from './roots';
import { isBetter, judge, type Find, type Standing } from './verdicts';
import { pendingSummary, type Summary } from './summary';
import { switchboardOf } from './switches';
import { glanceAt, type Sighting } from './walk';

/** Of the places that lead to one skill, the first of these is where it is said to be. */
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
  readonly #roots = new Set<string>();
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

  *run(): Generator<void, Inventory> {
    const { projectFolders, extraFolders, skillsBelow, machine } = this.#viewpoint;
    const outlooks: Outlook[] = [];
    for (const profile of SEARCHING_AGENTS) {
      for (const folder of projectFolders.length > 0 ? projectFolders : [undefined])
        outlooks.push(yield* this.#look(profile, folder));
    }
    for (const folder of extraFolders.map((each) => expandHome(each, machine, projectFolders[0]))) {
      if (!this.#cache.fs.stat(folder)) this.#settings.report(folder, 'does not exist');
      for (const sighting of yield* this.#sightingsUnder(folder)) yield void this.#note(sighting, 'extra');
    }
    for (const path of skillsBelow) {
      const real = this.#cache.fs.realPath(path);
      if (real) yield void this.#note({ path, real, isBehindLink: false }, 'workspace');
    }

    return this.#inventory(outlooks);
  }

  *sketch(): Generator<void, Inventory> {
    const { projectFolders } = this.#viewpoint;
    const seen = new Set<string>();
    for (const profile of SEARCHING_AGENTS) {
      for (const folder of projectFolders.length > 0 ? projectFolders : [undefined]) {
        for (const root of rootsOf(this.#settings, profile, folder).filter(({ path }) => !seen.has(path))) {
          seen.add(root.path);
          const scope = this.#scopeOf(root, profile);
          for (const sighting of glanceAt(this.#cache.fs, root.path))
            yield void this.#note(sighting, scope, root.plugin, pendingSummary(basename(sighting.path)));
        }
      }
    }
    return this.#inventory([]);
  }

  #inventory(outlooks: readonly Outlook[]): Inventory {
    const skills = [...this.#skills.values()].sort((a, b) => (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1));
    const byName = new Map<string, InstalledSkill[]>();
    for (const skill of skills) {
      skill.places.sort((a, b) => precedenceOf(a) - precedenceOf(b));
      for (const agent of skill.standings.keys()) skill.overlooked.delete(agent);
      if (!byName.get(skill.summary.name)?.push(skill)) byName.set(skill.summary.name, [skill]);
    }
    const { troubles } = this.#settings;
    return {
      viewpoint: this.#viewpoint,
      skills: new Map(skills.map((skill) => [skill.real, skill])),
      byName,
      outlooks,
      shownAgents: this.#shownAgents,
      troubles: [...troubles.values()],
      roots: [...this.#roots],
    };
  }

  *#look(profile: BasicProfile, projectFolder: string | undefined): Generator<void, Outlook> {
    const { machine, skillsBelow } = this.#viewpoint;
    const finds: Find[] = [];
    for (const root of rootsOf(this.#settings, profile, projectFolder, skillsBelow)) {
      for (const sighting of yield* this.#sightingsUnder(root.path)) {
        const skill = this.#note(sighting, this.#scopeOf(root, profile), root.plugin);
        const summary = this.#cache.summaryOf(sighting);
        const obstacle = obstacleTo(sighting, root, profile);
        if (obstacle?.isCertain) skill?.overlooked.set(profile.id, obstacle.reason);
        else if (summary) finds.push({ root, sighting, summary, doubt: obstacle });
        yield;
      }
    }
    const switchboard = switchboardOf(this.#settings, profile.discovery.disabledBy, projectFolder);
    const verdicts = judge(
      { profile, switchboard, shorten: (path) => shortPath(path, machine, projectFolder) },
      finds,
    );
    for (const { sighting, standing } of verdicts) {
      const { standings } = this.#skills.get(sighting.real)!;
      standings.set(profile.id, merged(standings.get(profile.id), standing));
    }
    return { agent: profile.id, projectFolder, verdicts: verdicts.filter(({ listedAs }) => listedAs) };
  }

  *#sightingsUnder(root: string): Generator<void, readonly Sighting[]> {
    const { sightings, troubles } = yield* this.#cache.walk(root);
    this.#roots.add(root);
    for (const { path, reason } of troubles) this.#settings.report(path, reason);
    return sightings;
  }

  #note(
    sighting: Pick<Sighting, 'path' | 'real' | 'isBehindLink'>,
    scope: InstalledScope,
    plugin?: Plugin,
    standIn?: Summary,
  ): InstalledSkill | undefined {
    const { path, real, isBehindLink } = sighting;
    const place: InstalledPath = {
      path,
      scope,
      isBehindLink,
      plugin: plugin?.id,
      isInPluginCache: plugin?.isCached,
    };
    const known = this.#skills.get(real);
    if (known) {
      const index = known.places.findIndex((each) => each.path === path);
      if (index < 0) known.places.push(place);
      else if (precedenceOf(place) < precedenceOf(known.places[index]!)) known.places[index] = place;
      return known;
    }
    const summary = standIn ?? this.#cache.summaryOf(sighting);
    if (summary)
      this.#skills.set(real, { real, summary, places: [place], standings: new Map(), overlooked: new Map() });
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
      [
        ...personalRootsOf(each, machine),
        ...projectFolders.flatMap((folder) => each.discovery.projectRoots.map((root) => `${folder}/${root}`)),
      ].map(dirname);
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

/** With several project folders the best standing is shown, and its reason tells of a worse one. */
function merged(known: Standing | undefined, next: Standing): Standing {
  if (!known || known.status === next.status) return known ?? next;
  const [better, worse] = isBetter(next, known) ? [next, known] : [known, next];
  const aside = `In another folder of the workspace: ${worse.reason}`;
  return better.reason.includes(aside) ? better : { ...better, reason: `${better.reason} ${aside}` };
}
