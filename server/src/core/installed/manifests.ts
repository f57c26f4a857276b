import * as l10n from '@vscode/l10n';
import { basename, dirname, resolve } from 'pathe';
import type { PluginSource } from '../agents/discoveryTypes';
import { isRecord, valueAt } from '../agents/parser/parsed';
import { shortPath } from '../files/machine';
import { SKILL_FILE } from '../skill/folder';
import { isInside } from '../text/paths';
import { quoted } from '../text/wording';
import { textAt, textsIn, type AgentSettings } from './agentSettings';
import type { CatalogueEntry } from './marketplaces';

interface Manifest {
  readonly file: string;
  /** Undefined if the file is broken. */
  readonly data: unknown;
}

/** What an agent finds in a plugin's folder. */
export interface PluginContents {
  /** As its manifest gives it. */
  readonly name?: string;
  readonly skillFolders: readonly string[];
  /** Folders of commands, and single ones. */
  readonly commandPaths: readonly string[];
  /** Why the agent loads none of it. */
  readonly fault?: string;
}

export function manifestIn(
  settings: AgentSettings,
  source: PluginSource,
  folder: string,
): Manifest | undefined {
  for (const { path, schema } of source.manifests) {
    const file = resolve(folder, path);
    if (!settings.fs.stat(file)) continue;
    // A file of so common a name may be another program's, and is then no trouble of ours.
    if (schema && !settings.holds(file, schema)) continue;
    return { file, data: settings.read(file) };
  }
  return undefined;
}

function nameIn({ data }: Manifest, source: PluginSource, folder: string): string | undefined {
  if (!isRecord(data)) return undefined;
  return textAt(data, 'name') ?? (source.nameDefaultsToFolder ? basename(folder) : undefined);
}

/** Gives the `plugin:` that the nearest manifest in or above a folder puts before a skill's name. */
export function prefixFinder(settings: AgentSettings, source: PluginSource): (folder: string) => string {
  const prefixes = new Map<string, string>();
  const prefixAt = (folder: string): string => {
    if (!prefixes.has(folder)) {
      const manifest = manifestIn(settings, source, folder);
      const name = manifest && nameIn(manifest, source, folder);
      prefixes.set(folder, name ? `${name}:` : dirname(folder) === folder ? '' : prefixAt(dirname(folder)));
    }
    return prefixes.get(folder)!;
  };
  return prefixAt;
}

const isBare = (path: string): boolean => path !== '.' && !path.startsWith('./');

export function contentsOf(
  settings: AgentSettings,
  source: PluginSource,
  folder: string,
  catalogued?: CatalogueEntry,
): PluginContents {
  const manifest = manifestIn(settings, source, folder);
  const inManifest = (key: string): string[] =>
    textsIn(valueAt(manifest?.data, key)).filter((path) => source.barePaths !== 'ignored' || !isBare(path));
  const within = (paths: readonly string[]): string[] =>
    [...new Set(paths.map((path) => resolve(folder, path)))].filter((path) => isInside(path, folder));
  const has = (path: string): boolean => settings.fs.stat(resolve(folder, path)) !== undefined;

  const declared = [...(catalogued?.skills ?? []), ...inManifest('skills')];
  // Several plugins may share a marketplace's root, and then each picks its own.
  const standAlone = catalogued?.isWholeMarketplace === true || source.manifestReplacesDefault === true;
  const isOneSkill = source.skillAtRoot && declared.length === 0 && !has('skills') && has(SKILL_FILE);
  const usual = isOneSkill ? '.' : 'skills';
  const commands = inManifest('commands');
  return {
    name: manifest && nameIn(manifest, source, folder),
    skillFolders: within(standAlone && declared.length > 0 ? declared : [usual, ...declared]),
    commandPaths: within(commands.length > 0 ? commands : ['commands']),
    fault: faultOf(settings, source, folder, manifest),
  };
}

function faultOf(
  settings: AgentSettings,
  source: PluginSource,
  folder: string,
  manifest: Manifest | undefined,
): string | undefined {
  if (source.manifestIs === 'never-checked') return undefined;
  if (!manifest)
    return source.manifestIs === 'needed'
      ? l10n.t('Its plugin does not load, because it has no manifest.')
      : undefined;
  const file = shortPath(manifest.file, settings.machine);
  if (!isRecord(manifest.data))
    return l10n.t('Its plugin does not load, because {file} is not valid.', { file });
  if (!nameIn(manifest, source, folder))
    return l10n.t('Its plugin does not load, because {file} gives no name.', { file });
  const bare = ['skills', 'commands'].flatMap((key) => textsIn(valueAt(manifest.data, key))).find(isBare);
  if (bare === undefined || source.barePaths !== 'fail') return undefined;
  return l10n.t('Its plugin does not load, because the path {path} in {file} does not start with "./".', {
    path: quoted(bare),
    file,
  });
}
