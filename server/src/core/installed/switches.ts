import { resolve } from 'pathe';
import type { DisablingSetting } from '../agents/discoveryTypes';
import { isRecord, valueAt } from '../agents/parser/parsed';
import { expandHome } from '../files/machine';
import { textAt, type AgentSettings, type SettingValue } from './agentSettings';
import type { SettingPlace } from './settingPlace';

/** What an agent's settings do to a skill. `unknown` is for a file that cannot be read. */
export interface Switch {
  readonly state: 'on' | 'off' | 'manual-only' | 'name-only' | 'unknown';
  readonly file: string;
  place?(): SettingPlace;
}

interface Rule extends Switch {
  applies(name: string, realFolder: string): boolean;
}

export type Switchboard = (name: string, realFolder: string) => Switch | undefined;

/** The last rule that applies decides. */
export function switchboardOf(
  settings: AgentSettings,
  setting: DisablingSetting | undefined,
  projectFolder: string | undefined,
): Switchboard {
  if (!setting) return () => undefined;
  const rules = settings.values(setting, projectFolder).flatMap((value) => rulesIn(settings, setting, value));
  const master = setting.switchKeys
    ?.map((key) => settings.values(setting, projectFolder, key).at(-1))
    .find((each) => each?.value === false);
  if (master) return () => ({ state: 'off', file: master.file, place: master.placeOf });
  const broken = settings.brokenFileOf(setting, projectFolder);
  const otherwise: Switch | undefined = broken ? { state: 'unknown', file: broken } : undefined;
  return (name, realFolder) => rules.findLast((rule) => rule.applies(name, realFolder)) ?? otherwise;
}

/** Only `*` and `?` are special. Not a regular expression, which a project's pattern could keep busy for hours. */
function fitsWildcards(name: string, pattern: string): boolean {
  let star: { next: number; from: number } | undefined;
  let next = 0;
  for (let at = 0; at < name.length;) {
    if (pattern[next] === '*') star = { next: ++next, from: at };
    else if (pattern[next] === '?' || pattern[next] === name[at]) [next, at] = [next + 1, at + 1];
    else if (star) [next, at] = [star.next, ++star.from];
    else return false;
  }
  return /^\**$/.test(pattern.slice(next));
}

function matcherFor(pattern: string, { matches }: DisablingSetting): (name: string) => boolean {
  if (matches === 'wildcards') return (name) => fitsWildcards(name, pattern);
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

function rulesIn(
  settings: AgentSettings,
  setting: DisablingSetting,
  { file, value, placeOf }: SettingValue,
): Rule[] {
  if (setting.shape === 'names')
    return [value]
      .flat()
      .flatMap((name, index) =>
        typeof name === 'string'
          ? [{ state: 'off', file, place: () => placeOf(index), applies: matcherFor(name, setting) }]
          : [],
      );
  if (setting.shape === 'states') {
    // Where names are patterns, one bare state stands for all of them.
    const states = isRecord(value) ? value : setting.matches === 'wildcards' ? { '*': value } : {};
    return Object.entries(states).map(([name, state]) => ({
      state: stateOf(state, setting),
      file,
      place: () => placeOf(name),
      applies: matcherFor(name, setting),
    }));
  }
  return [value].flat().map((table, index) => {
    const path = textAt(table, 'path');
    const realFile = path && settings.fs.realPath(expandHome(path, settings.machine, resolve(file, '..')));
    return {
      state: valueAt(table, 'enabled') === false ? 'off' : 'on',
      file,
      place: () => placeOf(index, 'enabled'),
      applies: (name, realFolder) => name === textAt(table, 'name') || realFile === `${realFolder}/SKILL.md`,
    };
  });
}
