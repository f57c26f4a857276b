import * as l10n from '@vscode/l10n';
import { resolve } from 'pathe';
import type { ExtensionSource } from '../agents/discoveryTypes';
import { homePathOf } from '../agents/folders';
import { valueAt } from '../agents/parser/parsed';
import { entriesOf } from '../files/entries';
import { shortPath } from '../files/machine';
import { quoted } from '../text/wording';
import { textAt, textsIn, type AgentSettings } from './agentSettings';
import type { Hindrance, Plugin } from './plugins';
import { fitsWildcards } from './wildcards';

/** The strongest first. Each is on unless a rule for the working folder turns it off. */
export function extensionsOf(
  settings: AgentSettings,
  source: ExtensionSource | undefined,
  projectFolder: string | undefined,
): Plugin[] {
  if (!source) return [];
  const parent = homePathOf(source.folder, settings.machine);
  return (entriesOf(settings.fs, parent) ?? [])
    .filter(({ kind }) => kind !== 'file')
    .reverse()
    .map((entry) => {
      const record = settings.read(resolve(parent, entry.name, source.installRecord));
      const linked = textAt(record, 'type') === 'link' ? textAt(record, 'source') : undefined;
      const folder = resolve(parent, linked ?? entry.name);
      const manifest = settings.read(resolve(folder, source.manifest));
      const name = textAt(manifest, 'version') && textAt(manifest, 'name');
      return {
        id: name ?? entry.name,
        prefix: '',
        folder,
        skillFolders: [resolve(folder, 'skills')],
        commandPaths: [],
        hindrance: name
          ? whyOff(settings, source, name, projectFolder)
          : {
              status: 'rejected',
              reason: l10n.t('Its extension does not load without a name and a version in {file}.', {
                file: source.manifest,
              }),
            },
      };
    });
}

/** A rule is a folder, with `*` for those below it and `!` to turn off. The last that fits decides. */
function whyOff(
  settings: AgentSettings,
  { enabled }: ExtensionSource,
  name: string,
  projectFolder: string | undefined,
): Hindrance | undefined {
  const setting = settings.values(enabled, projectFolder, [...enabled.key, name]).at(-1);
  const rules = textsIn(valueAt(setting?.value, 'overrides'));
  const here = `/${projectFolder ?? settings.machine.home}/`.replace(/\/+/g, '/');
  const index = rules.findLastIndex((rule) => fitsWildcards(here, rule.replace(/^!/, '')));
  if (!setting || !rules[index]?.startsWith('!')) return undefined;
  return {
    status: 'disabled',
    reason: l10n.t('The extension {extension} is turned off in {file}.', {
      extension: quoted(name),
      file: shortPath(setting.file, settings.machine, projectFolder),
    }),
    setting: setting.placeOf('overrides', index),
  };
}
