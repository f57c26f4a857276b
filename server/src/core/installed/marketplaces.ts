import { resolve } from 'pathe';
import type { PluginSource } from '../agents/discoveryTypes';
import { valueAt } from '../agents/parser/parsed';
import { expandHome } from '../files/machine';
import { textAt, textsIn, type AgentSettings } from './agentSettings';

/** What a marketplace's catalogue says of a plugin. */
export interface CatalogueEntry {
  /** A marketplace that is a local folder serves its plugins in place. */
  readonly localFolder?: string;
  readonly skills: readonly string[];
  readonly isWholeMarketplace?: boolean;
}

export function catalogueEntryOf(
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
