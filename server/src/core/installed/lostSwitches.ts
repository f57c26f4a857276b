import * as l10n from '@vscode/l10n';
import type { Files } from '../files/files';
import { shortPath, type Machine } from '../files/machine';
import { printable } from '../text/wording';
import { AgentSettings } from './agentSettings';
import type { InstalledSkill } from './inventory';
import { switchboardOf } from './switches';

/** A sentence for each setting that turns a skill off by its path, and so would not once its folder is `to`. */
export function lostSwitches(
  fs: Files,
  machine: Machine,
  project: string | undefined,
  skill: InstalledSkill,
  to: string,
): string[] {
  const settings = new AgentSettings(fs, machine);
  return [...skill.decisions.values()].flatMap(({ agent: { profile }, name, root }) => {
    const switchFor = switchboardOf(settings, profile.discovery.disabledBy, project);
    const [before, after] = [skill.real, to].map((folder) => switchFor(name, folder, root.scope));
    if (before?.state !== 'off' || after?.state === 'off') return [];
    return l10n.t('{file} turns it off by its path, so {label} would offer it again after the move.', {
      file: printable(shortPath(before.file, machine, project)),
      label: profile.label,
    });
  });
}
