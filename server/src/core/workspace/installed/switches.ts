import { resolve } from 'pathe';
import picomatch from 'picomatch';
import type { DisablingSetting } from '../../agents/discoveryTypes';
import { isRecord } from '../../agents/parser/parsed';
import { expandHome } from './places';
import { textAt, textsIn, valueAt, type Probe, type SettingValue } from './probe';

/** What an agent's settings do to a skill. */
export interface Switch {
  readonly state: 'on' | 'off' | 'manual-only' | 'name-only';
  readonly file: string;
}

interface Rule extends Switch {
  applies(name: string, realFolder: string): boolean;
}

export type Switchboard = (name: string, realFolder: string) => Switch | undefined;

/** The last rule that applies decides. */
export function switchboardOf(
  probe: Probe,
  setting: DisablingSetting | undefined,
  projectFolder: string | undefined,
): Switchboard {
  if (!setting) return () => undefined;
  const rules = probe.values(setting, projectFolder).flatMap((value) => rulesIn(probe, setting, value));
  const master = setting.switchKey && probe.values(setting, projectFolder, setting.switchKey).at(-1);
  if (master?.value === false) return () => ({ state: 'off', file: master.file });
  return (name, realFolder) => rules.findLast((rule) => rule.applies(name, realFolder));
}

function matcherFor(pattern: string, { matches }: DisablingSetting): (name: string) => boolean {
  if (matches === 'wildcards' && /[*?]/.test(pattern)) {
    const isMatch = picomatch(pattern, { bash: true, dot: true, nonegate: true });
    return (name) => isMatch(name);
  }
  return matches === 'any-case'
    ? (name) => name.toLowerCase() === pattern.toLowerCase()
    : (name) => name === pattern;
}

function stateOf(value: unknown, { off, manualOnly, nameOnly }: DisablingSetting): Switch['state'] {
  if (typeof value !== 'string') return 'on';
  if (off?.includes(value)) return 'off';
  if (manualOnly?.includes(value)) return 'manual-only';
  return nameOnly?.includes(value) ? 'name-only' : 'on';
}

function rulesIn(probe: Probe, setting: DisablingSetting, { file, value }: SettingValue): Rule[] {
  if (setting.shape === 'names')
    return textsIn(value).map((name) => ({ state: 'off', file, applies: matcherFor(name, setting) }));
  if (setting.shape === 'states') {
    // Where names are patterns, one bare state stands for all of them.
    const states = isRecord(value) ? value : setting.matches === 'wildcards' ? { '*': value } : {};
    return Object.entries(states).map(([name, state]) => ({
      state: stateOf(state, setting),
      file,
      applies: matcherFor(name, setting),
    }));
  }
  return [value].flat().map((table) => {
    const path = textAt(table, 'path');
    const realFile = path && probe.fs.realPath(expandHome(path, probe.machine, resolve(file, '..')));
    return {
      state: valueAt(table, 'enabled') === false ? 'off' : 'on',
      file,
      applies: (name, realFolder) => name === textAt(table, 'name') || realFile === `${realFolder}/SKILL.md`,
    };
  });
}
