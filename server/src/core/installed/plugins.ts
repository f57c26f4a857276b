import * as l10n from '@vscode/l10n';
import { resolve } from 'pathe';
import type { PluginSource } from '../agents/discoveryTypes';
import { homePathOf, skillsFoldersOf } from '../agents/folders';
import { isRecord, valueAt } from '../agents/parser/parsed';
import type { BasicProfile } from '../agents/profiles';
import { entriesOf } from '../files/entries';
import { expandHome, shortPath } from '../files/machine';
import { isInside } from '../text/paths';
import { quoted } from '../text/wording';
import { textAt, type AgentSettings, type SettingValue } from './agentSettings';
import { contentsOf, manifestIn, type PluginContents } from './manifests';
import { catalogueEntryOf } from './marketplaces';
import type { SettingPlace } from './settingPlace';
import { troubleAt } from './trouble';

/** Why a plugin's skills do not, or may not, load. */
export interface Hindrance {
  readonly status: 'disabled' | 'rejected' | 'unknown';
  readonly reason: string;
  readonly setting?: SettingPlace;
}

export interface Plugin extends Pick<PluginContents, 'skillFolders' | 'commandPaths'> {
  /** `plugin@market`, or an extension's name. */
  readonly id: string;
  /** What its skills' names start with, where they are namespaced. */
  readonly prefix: string;
  readonly folder: string;
  /** Whether its folder is that of one version, in the agent's cache. */
  readonly isCached?: boolean;
  /** Whether it was installed from no marketplace. */
  readonly isDirect?: boolean;
  /** Whether it lies directly in one of the agent's roots, where its own SKILL.md is an ordinary skill. */
  readonly isAmongSkills?: boolean;
  /** Whether it comes with the project, and so loads only once that is trusted. */
  readonly needsTrust?: boolean;
  /** Set unless the plugin is known to be on. */
  readonly hindrance?: Hindrance;
}

/** A plugin that one of an agent's lists names. */
interface Named {
  readonly id: string;
  readonly file: string;
  readonly installPath?: string;
  /** The switch in the list itself, which the settings override only for a plugin from a marketplace. */
  readonly ownSwitch?: SettingValue;
}

interface Search {
  readonly settings: AgentSettings;
  readonly profile: BasicProfile;
  readonly source: PluginSource;
  readonly projectFolder: string | undefined;
  readonly switches: ReadonlyMap<string, SettingValue>;
}

/** A cache also holds old versions and removed plugins, so it is never searched. */
export function pluginsOf(
  settings: AgentSettings,
  profile: BasicProfile,
  projectFolder: string | undefined,
): Plugin[] {
  const source = profile.discovery.plugins;
  if (!source) return [];
  const switches = settings.entries(source.enabled, projectFolder);
  const search = { settings, profile, source, projectFolder, switches };
  const installed = namedPlugins(search).flatMap((named) => locate(search, named) ?? []);
  return [...installed, ...pluginsAmongSkills(search, installed)];
}

function namedPlugins({ settings, source, projectFolder, switches }: Search): Named[] {
  if (source.installed)
    return [...settings.entries(source.installed, projectFolder)]
      .map(([id, { file, value }]) => ({
        id,
        file,
        installPath: installPathIn(settings, value, projectFolder),
      }))
      .filter(({ installPath }) => installPath);
  const named = new Map<string, Named>([...switches].map(([id, { file }]) => [id, { id, file }]));
  const list = source.installedList && settings.values(source.installedList, projectFolder).at(-1);
  for (const [index, value] of [list?.value].flat().entries()) {
    const id = [textAt(value, 'name'), textAt(value, 'marketplace')].filter(Boolean).join('@');
    const path = textAt(value, 'cache_path');
    if (!list || !id) continue;
    // The switch counts only in a record that says where the plugin came from.
    const hasOrigin = id.includes('@') || valueAt(value, 'source') !== undefined;
    named.set(id, {
      id,
      file: list.file,
      installPath: path && expandHome(path, settings.machine),
      ownSwitch: {
        file: list.file,
        value: hasOrigin ? value : true,
        placeOf: (...within) => list.placeOf(index, ...within),
      },
    });
  }
  return [...named.values()];
}

function locate(search: Search, { id, file, installPath, ownSwitch }: Named): Plugin | undefined {
  const { settings, profile, source, projectFolder, switches } = search;
  const [, name = id, market = ''] = /^(.+)@([^@]+)$/.exec(id) ?? [];
  const catalogued = catalogueEntryOf(settings, source, market, name, projectFolder);
  const folder = catalogued.localFolder ?? installPath ?? cachedFolder(settings, source, market, name);
  const whyOff = hindranceBy(
    search,
    id,
    market === '' ? (ownSwitch ?? switches.get(id)) : (switches.get(id) ?? ownSwitch),
  );
  if (folder && settings.fs.stat(folder)) {
    const contents = contentsOf(settings, source, folder, catalogued);
    return {
      ...pluginWith(source, id, name, contents, whyOff),
      folder,
      isCached: !catalogued.localFolder,
      isDirect: market === '',
    };
  }
  const facts = { plugin: quoted(id), label: profile.label };
  const explain = (path: string): string =>
    installPath || source.cache
      ? l10n.t('{file} names the plugin {plugin}, but its folder is missing.', { file: path, ...facts })
      : l10n.t('{file} names the plugin {plugin}, but where {label} keeps it is unknown.', {
          file: path,
          ...facts,
        });
  if (!whyOff) settings.report(troubleAt(file, explain));
  return undefined;
}

function pluginWith(
  { namespaced }: PluginSource,
  id: string,
  listedName: string,
  { name = listedName, skillFolders, commandPaths, fault }: PluginContents,
  whyOff: Hindrance | undefined,
): Omit<Plugin, 'folder'> {
  const hindrance = whyOff ?? (fault === undefined ? undefined : { status: 'rejected', reason: fault });
  return { id, prefix: namespaced === true ? `${name}:` : '', skillFolders, commandPaths, hindrance };
}

/** A switch is a boolean, or a table that is on unless its `enabled` is false. */
function hindranceBy(
  { settings, source, projectFolder }: Search,
  id: string,
  setting: SettingValue | undefined,
): Hindrance | undefined {
  const plugin = quoted(id);
  if (setting) {
    const { value } = setting;
    if (value === true || (isRecord(value) && valueAt(value, 'enabled') !== false)) return undefined;
    const file = shortPath(setting.file, settings.machine, projectFolder);
    const reason = l10n.t('The plugin {plugin} is not enabled in {file}.', { plugin, file });
    return { status: 'disabled', reason, setting: setting.placeOf('enabled') };
  }
  if (!settings.brokenFileOf(source.enabled, projectFolder))
    return { status: 'disabled', reason: l10n.t('The plugin {plugin} is not enabled.', { plugin }) };
  const reason = l10n.t('The settings that say whether the plugin {plugin} is enabled cannot be read.', {
    plugin,
  });
  return { status: 'unknown', reason };
}

/** Folders with a manifest in the user's and the working folder's own roots. They are on unless switched off, or an installed plugin has the name. */
function pluginsAmongSkills(search: Search, installed: readonly Plugin[]): Plugin[] {
  const { settings, profile, source, projectFolder, switches } = search;
  if (!source.marketOfRoots) return [];
  const personal = skillsFoldersOf(profile, settings.machine);
  const taken = new Set(installed.filter(({ hindrance }) => !hindrance).map(({ prefix }) => prefix));
  const plugins = new Map<string, Plugin>();
  for (const root of new Set([...personal, ...skillsFoldersOf(profile, settings.machine, projectFolder)])) {
    for (const entry of entriesOf(settings.fs, root) ?? []) {
      const folder = `${root}/${entry.name}`;
      if (entry.kind === 'file' || !manifestIn(settings, source, folder)) continue;
      const contents = contentsOf(settings, source, folder);
      const id = `${contents.name ?? entry.name}@${source.marketOfRoots}`;
      // The SKILL.md at its top stays an ordinary skill.
      const skillFolders = contents.skillFolders.filter((path) => path !== folder);
      const whyOff = switches.has(id) ? hindranceBy(search, id, switches.get(id)) : undefined;
      const plugin = pluginWith(source, id, entry.name, { ...contents, skillFolders }, whyOff);
      if (!plugins.has(id) && !taken.has(plugin.prefix))
        plugins.set(id, { ...plugin, folder, isAmongSkills: true, needsTrust: !personal.includes(root) });
    }
  }
  return [...plugins.values()];
}

/** A plugin may be installed for the user and for several projects. The one for this project comes first. */
function installPathIn(
  settings: AgentSettings,
  records: unknown,
  projectFolder: string | undefined,
): string | undefined {
  const realPathOf = (path: string): string => settings.fs.realPath(path) ?? resolve(path);
  const all: unknown[] = [records].flat();
  const forProject = all.find((record) => {
    const project = textAt(record, 'projectPath');
    return project && projectFolder && isInside(realPathOf(projectFolder), realPathOf(project));
  });
  const path = textAt(forProject ?? all.find((record) => !textAt(record, 'projectPath')), 'installPath');
  return path && expandHome(path, settings.machine);
}

/** Of several versions, `local` is the one in use, else the highest. */
function cachedFolder(
  settings: AgentSettings,
  { cache }: PluginSource,
  market: string,
  name: string,
): string | undefined {
  if (!cache) return undefined;
  const parent = resolve(homePathOf(cache, settings.machine), market, name);
  const versions = (entriesOf(settings.fs, parent) ?? [])
    .filter(({ kind }) => kind === 'folder')
    .map((entry) => entry.name);
  // The `z` puts a release after its pre-releases.
  const sortable = (version: string): string =>
    `${version.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}z`;
  const version = versions.includes('local')
    ? 'local'
    : versions.sort((a, b) => (sortable(a) < sortable(b) ? -1 : 1)).at(-1);
  return version && `${parent}/${version}`;
}
