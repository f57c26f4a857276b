import * as l10n from '@vscode/l10n';
import { resolve } from 'pathe';
import type { PluginSource } from '../agents/discoveryTypes';
import { valueAt } from '../agents/parser/parsed';
import type { BasicProfile } from '../agents/profiles';
import { isInside } from '../text/paths';
import { quoted } from '../text/wording';
import { entriesOf } from '../files/entries';
import { expandHome, shortPath } from '../files/machine';
import { homePathOf } from '../agents/folders';
import { textAt, textsIn, type AgentSettings } from './agentSettings';
import type { SettingPlace } from './settingPlace';
import { troubleAt } from './trouble';

export interface Plugin {
  /** `plugin@market`, or an extension's name. */
  readonly id: string;
  /** What its skills' names start with, where they are namespaced. */
  readonly prefix: string;
  readonly skillFolders: readonly string[];
  /** Whether its folder is that of one version, in the agent's cache. */
  readonly isCached?: boolean;
  /** Set unless the plugin is known to be on. */
  readonly hindrance?: {
    readonly status: 'disabled' | 'unknown';
    readonly reason: string;
    readonly setting?: SettingPlace;
  };
}

/** The plugins that an agent's own lists name. A cache also holds old versions and removed plugins, so it is never searched. */
export function pluginsOf(
  settings: AgentSettings,
  profile: BasicProfile,
  projectFolder: string | undefined,
): Plugin[] {
  const source = profile.discovery.plugins;
  if (!source) return [];
  const switches = settings.entries(source.enabled, projectFolder);
  const installed = source.installed && settings.entries(source.installed, projectFolder);
  return [...(installed ?? switches)].flatMap(([id, record]): Plugin[] => {
    const [, name = id, market = ''] = /^(.+)@([^@]+)$/.exec(id) ?? [];
    const installPath = installed && installPathIn(settings, record.value, projectFolder);
    if (installed && !installPath) return [];
    const catalogued = catalogueEntryOf(settings, source, market, name, projectFolder);
    const folder = catalogued.localFolder ?? installPath ?? cachedFolder(settings, source, market, name);
    const setting = switches.get(id);
    const isOn = setting?.value === true || valueAt(setting?.value, 'enabled') === true;
    if (!folder || !settings.fs.stat(folder)) {
      const facts = { plugin: quoted(id), label: profile.label };
      const explain = (file: string): string =>
        installed || source.cache
          ? l10n.t('{file} names the plugin {plugin}, but its folder is missing.', { file, ...facts })
          : l10n.t('{file} names the plugin {plugin}, but where {label} keeps it is unknown.', {
              file,
              ...facts,
            });
      if (isOn) settings.report(troubleAt(record.file, explain));
      return [];
    }
    const isKnown = setting !== undefined || !settings.brokenFileOf(source.enabled, projectFolder);
    const file = setting && shortPath(setting.file, settings.machine, projectFolder);
    const whyOff = file
      ? l10n.t('The plugin {plugin} is not enabled in {file}.', { plugin: quoted(id), file })
      : l10n.t('The plugin {plugin} is not enabled.', { plugin: quoted(id) });
    const hindrance: Plugin['hindrance'] = isKnown
      ? { status: 'disabled', reason: whyOff, setting: setting?.placeOf('enabled') }
      : {
          status: 'unknown',
          reason: l10n.t('The settings that say whether the plugin {plugin} is enabled cannot be read.', {
            plugin: quoted(id),
          }),
        };
    return [
      {
        id,
        prefix: source.namespaced === true ? `${name}:` : '',
        skillFolders: skillFoldersOf(settings, source, folder, catalogued),
        isCached: !catalogued.localFolder,
        hindrance: isOn ? undefined : hindrance,
      },
    ];
  });
}

/** Extensions lie side by side in one folder, and no list of the active ones is known. */
export function extensionsOf(settings: AgentSettings, { label, discovery }: BasicProfile): Plugin[] {
  if (!discovery.extensions) return [];
  const parent = homePathOf(discovery.extensions, settings.machine);
  return (entriesOf(settings.fs, parent) ?? [])
    .filter(({ kind }) => kind !== 'file')
    .map(({ name }) => ({
      id: name,
      prefix: '',
      skillFolders: [`${parent}/${name}/skills`],
      hindrance: {
        status: 'unknown',
        reason: l10n.t('Whether the extension {extension} is active in {label} is unknown.', {
          extension: quoted(name),
          label,
        }),
      },
    }));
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

/** What a marketplace's catalogue says of a plugin. */
interface CatalogueEntry {
  /** A marketplace that is a local folder serves its plugins in place. */
  readonly localFolder?: string;
  readonly skills: readonly string[];
  readonly isWholeMarketplace?: boolean;
}

function catalogueEntryOf(
  settings: AgentSettings,
  source: PluginSource,
  market: string,
  name: string,
  projectFolder: string | undefined,
): CatalogueEntry {
  const known =
    source.marketplaces && settings.entries(source.marketplaces, projectFolder).get(market)?.value;
  const localPath =
    textAt(known, 'source', 'source') === 'directory' ? textAt(known, 'source', 'path') : undefined;
  const location = localPath ?? textAt(known, 'installLocation');
  if (!location) return { skills: [] };
  const marketFolder = expandHome(location, settings.machine, projectFolder);
  const catalogue = source.catalogues?.map((path) => settings.read(`${marketFolder}/${path}`)).find(Boolean);
  const entries: unknown[] = [valueAt(catalogue, 'plugins')].flat();
  const entry = entries.find((each) => textAt(each, 'name') === name);
  const relativePath = textAt(entry, 'source');
  const folder = relativePath && resolve(marketFolder, relativePath);
  return {
    localFolder: localPath && folder && settings.fs.stat(folder) ? folder : undefined,
    skills: textsIn(valueAt(entry, 'skills')),
    isWholeMarketplace: folder === marketFolder,
  };
}

/** Declared folders mostly add to `skills/`, but not where several plugins share a marketplace's root and each picks its own. */
function skillFoldersOf(
  settings: AgentSettings,
  { manifests = [], manifestReplacesDefault }: PluginSource,
  folder: string,
  catalogued: CatalogueEntry,
): string[] {
  const manifest = manifests.map((path) => settings.read(`${folder}/${path}`)).find(Boolean);
  const declared = [...catalogued.skills, ...textsIn(valueAt(manifest, 'skills'))];
  const standAlone = catalogued.isWholeMarketplace === true || manifestReplacesDefault === true;
  const paths = standAlone && declared.length > 0 ? declared : ['skills', ...declared];
  return [...new Set(paths.map((path) => resolve(folder, path)))].filter((path) => isInside(path, folder));
}
