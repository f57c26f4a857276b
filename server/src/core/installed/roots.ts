import * as l10n from '@vscode/l10n';
import { resolve } from 'pathe';
import type { Discovery, Scope } from '../agents/discoveryTypes';
import type { BasicProfile } from '../agents/profiles';
import { TRUE_WORDS } from '../parse/booleanWords';
import { SKILL_FILE } from '../skill/folder';
import { isInside } from '../text/paths';
import { expandHome, type Machine } from '../files/machine';
import { isDropped, personalRootsOf, homePathOf, variablePathOf } from '../agents/folders';
import { extensionsOf } from './extensions';
import { prefixFinder } from './manifests';
import { pluginsOf, type Plugin } from './plugins';
import { searchedFolders } from './searchedFolders';
import { textsIn, type AgentSettings } from './agentSettings';
import { troubleAt } from './trouble';

/** `bundled` comes with an agent, and `extra` is a folder named in a setting or a variable. */
export type RootScope = Scope | 'bundled' | 'extra';

/** A folder in which an agent looks for skills. */
export interface Root {
  readonly path: string;
  readonly scope: RootScope;
  /** The lowest wins. Between equal ranks the winner is unknown. */
  readonly rank: number;
  readonly plugin?: Plugin;
  /** Why the agent may not read it at all. */
  readonly doubt?: string;
  /** The folder below the working folder that work must reach before the agent reads this root. */
  readonly waitsFor?: string;
  /** Whether a SKILL.md directly in it makes it one skill, so that no other in it is found. */
  readonly isOneSkill?: boolean;
  readonly skipsDotFolders?: boolean;
  /** By folder: the plugins that are off and lie directly in it, whose own SKILL.md is off with them. */
  readonly pluginsOff?: ReadonlyMap<string, Plugin>;
  /** What a skill's name starts with, by its real folder. */
  readonly prefixAt?: (real: string) => string;
}

type Unranked = Omit<Root, 'rank'>;

const NETWORK_PATH = /^\s*[\\/]{2}/;
const ANY_ORDER: readonly Scope[] = ['admin', 'project', 'personal', 'plugin'];

/** Where an agent started in a folder looks, the strongest first. `skillsBelow` are the skills found under that folder. */
export function rootsOf(
  settings: AgentSettings,
  profile: BasicProfile,
  projectFolder: string | undefined,
  skillsBelow: readonly string[] = [],
): Root[] {
  const { discovery } = profile;
  const { machine } = settings;
  const personal = personalRootsOf(profile, machine);
  const inScope = (scope: RootScope, paths: readonly string[]): Unranked[] =>
    paths.map((path) => ({ path, scope }));
  const plugins = [
    ...pluginsOf(settings, profile, projectFolder),
    ...extensionsOf(settings, discovery.extensions, projectFolder),
  ];
  const rootsIn = (some: readonly Plugin[]): Unranked[] =>
    some.flatMap((plugin) => plugin.skillFolders.map((path) => ({ path, scope: 'plugin', plugin })));
  const beatsPersonal = ({ isDirect }: Plugin): boolean =>
    !!(isDirect && discovery.plugins?.directBeatPersonal);
  const ofProject =
    projectFolder === undefined ? [] : inProject(settings, profile, projectFolder, discovery.projectRoots);
  const byScope: Record<Scope, Unranked[]> = {
    admin: inScope(
      'admin',
      discovery.adminRoots.filter(({ platform }) => platform === machine.platform).map(({ path }) => path),
    ),
    // A personal root that is met as a project's has that rank.
    project: ofProject.map((root) =>
      personal.includes(root.path) ? { path: root.path, scope: 'personal' } : root,
    ),
    personal: [...rootsIn(plugins.filter(beatsPersonal)), ...inScope('personal', personal)],
    plugin: rootsIn(plugins.filter((plugin) => !beatsPersonal(plugin))),
  };
  const overProject = discovery.personalRoots.filter(
    (root) => root.beatsProject && !isDropped(root, machine),
  );
  const scopes = new Set([
    ...(discovery.precedence.kind === 'first-wins' ? discovery.precedence.scopes : []),
    ...ANY_ORDER,
  ]);
  const ordered = [
    ...inScope(
      'personal',
      overProject.map((root) => homePathOf(root, machine)),
    ),
    ...[...scopes].flatMap((scope) => byScope[scope]),
    ...inScope('extra', extraRoots(settings, discovery, projectFolder)),
    ...inScope('bundled', discovery.bundledRoots?.map((root) => homePathOf(root, machine)) ?? []),
    ...(discovery.rootsBelow === true && projectFolder !== undefined
      ? rootsBelow(discovery, projectFolder, skillsBelow)
      : []),
  ].filter((root) => !isSkipped(root, discovery, machine));
  // The order among plugins is unknown, so neighbours share a rank.
  const ranks: number[] = [];
  for (const [index, { plugin }] of ordered.entries())
    ranks.push(discovery.plugins && plugin && ordered[index - 1]?.plugin ? ranks.at(-1)! : index);
  const pluginsOff = new Map(
    plugins
      .filter(({ isAmongSkills, hindrance }) => isAmongSkills && hindrance?.status === 'disabled')
      .map((plugin) => [plugin.folder, plugin]),
  );
  const prefixAt = discovery.plugins?.prefixesAnySkill
    ? prefixFinder(settings, discovery.plugins)
    : undefined;
  return ordered
    .map((root, index) => ({
      ...root,
      ...reachOf(settings, discovery, root),
      pluginsOff,
      prefixAt,
      rank: ranks[index]!,
    }))
    .filter((root, index) => root.plugin ?? ordered.findIndex(({ path }) => path === root.path) === index);
}

/** The folders of commands, the strongest first. `roots` are the agent's roots for skills. */
export function commandRootsOf(
  settings: AgentSettings,
  profile: BasicProfile,
  projectFolder: string | undefined,
  roots: readonly Root[],
): Unranked[] {
  const { commands } = profile.discovery;
  if (!commands) return [];
  const plugins = new Set(roots.flatMap(({ plugin }) => plugin ?? []));
  return [
    ...(commands.personal
      ? [{ path: homePathOf(commands.personal, settings.machine), scope: 'personal' as const }]
      : []),
    ...(projectFolder === undefined ? [] : inProject(settings, profile, projectFolder, [commands.project])),
    ...[...plugins].flatMap((plugin) =>
      plugin.commandPaths.map((path) => ({ path, scope: 'plugin' as const, plugin })),
    ),
  ];
}

function reachOf(
  { fs }: AgentSettings,
  { looseSkill, plugins, dotFoldersOnlyIn }: Discovery,
  { path, plugin }: Unranked,
): Pick<Root, 'isOneSkill' | 'skipsDotFolders'> {
  const standsAlone = ((plugin && plugins?.looseSkill) ?? looseSkill) === 'alone';
  return {
    isOneSkill: standsAlone && fs.stat(`${path}/${SKILL_FILE}`) !== undefined,
    skipsDotFolders: dotFoldersOnlyIn?.every((root) => !path.endsWith(`/${root}`)),
  };
}

function isSkipped({ path, scope }: Unranked, { skippedRoots = {} }: Discovery, { env }: Machine): boolean {
  return (
    (scope === 'project' || scope === 'personal') &&
    Object.entries(skippedRoots).some(
      ([variable, roots]) =>
        TRUE_WORDS.includes(env[variable] ?? '') && roots.some((root) => path.endsWith(`/${root}`)),
    )
  );
}

function inProject(
  settings: AgentSettings,
  { label, discovery }: BasicProfile,
  projectFolder: string,
  names: readonly string[],
): Unranked[] {
  const { fs, machine } = settings;
  const markers = discovery.rootMarkers && settings.values(discovery.rootMarkers, projectFolder).at(-1);
  const folders = searchedFolders(
    fs,
    machine.home,
    discovery,
    projectFolder,
    markers && textsIn(markers.value),
  );
  const doubt =
    discovery.parentsToGitRoot === 'unknown'
      ? l10n.t('Whether {label} looks in the parents of the working folder is unknown.', { label })
      : undefined;
  const { precedence, skippedInHome = [] } = discovery;
  const places =
    precedence.kind === 'first-wins' && precedence.rootsBeforeNearness
      ? names.flatMap((name) => folders.map((folder) => ({ folder, name })))
      : folders.flatMap((folder) => names.map((name) => ({ folder, name })));
  return places
    .filter(({ folder, name }) => folder !== machine.home || !skippedInHome.includes(name))
    .map(({ folder, name }) => ({
      path: resolve(folder, name),
      scope: 'project',
      doubt: folder === projectFolder ? undefined : doubt,
    }));
}

function extraRoots(
  settings: AgentSettings,
  { extraRootsVariable, variableRoots = [], extraRootsSetting }: Discovery,
  projectFolder: string | undefined,
): string[] {
  const fromVariable = (extraRootsVariable && settings.machine.env[extraRootsVariable]?.split(',')) || [];
  const setting = extraRootsSetting && settings.values(extraRootsSetting, projectFolder).at(-1);
  // The file may come with a cloned project, and on Windows a mere look at a share logs in to its host.
  const fromSetting = textsIn(setting?.value).filter((path) => !NETWORK_PATH.test(path));
  if (setting && fromSetting.length < textsIn(setting.value).length)
    settings.report(
      troubleAt(setting.file, (file) =>
        l10n.t('{file} names a network folder, which was not searched.', { file }),
      ),
    );
  const underVariables = variableRoots.flatMap((root) =>
    variablePathOf(root, settings.machine, projectFolder),
  );
  return [...underVariables, ...fromVariable, ...fromSetting]
    .filter((path) => path.trim())
    .map((path) => expandHome(path.trim(), settings.machine, projectFolder));
}

function rootsBelow(discovery: Discovery, projectFolder: string, skills: readonly string[]): Unranked[] {
  const roots = new Map<string, Unranked>();
  for (const skill of skills.filter((each) => isInside(each, projectFolder))) {
    for (const root of discovery.projectRoots) {
      const at = skill.indexOf(`/${root}/`, projectFolder.length);
      if (at <= projectFolder.length) continue;
      const waitsFor = skill.slice(0, at);
      roots.set(`${waitsFor}/${root}`, { path: `${waitsFor}/${root}`, scope: 'project', waitsFor });
    }
  }
  return [...roots.values()];
}
