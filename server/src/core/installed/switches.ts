import { resolve } from 'pathe';
import type { DisablingSetting } from '../agents/discoveryTypes';
import { isRecord, valueAt } from '../agents/parser/parsed';
import { expandHome } from '../files/machine';
import { entriesIn, textAt, type AgentSettings, type SettingValue } from './agentSettings';
import type { SettingPlace } from './settingPlace';
import type { RootScope } from './roots';
import { fitsWildcards } from './wildcards';

/** What an agent's settings do to a skill. `unknown` is for a file that cannot be read. */
export interface Switch {
  readonly state: 'on' | 'off' | 'manual-only' | 'name-only' | 'unknown';
  readonly file: string;
  place?(): SettingPlace;
}

interface Rule extends Switch {
  applies(name: string, realFolder: string): boolean;
}

export type Switchboard = (name: string, realFolder: string, scope: RootScope) => Switch | undefined;

/** The last rule that applies decides. */
export function switchboardOf(
  settings: AgentSettings,
  setting: DisablingSetting | undefined,
  projectFolder: string | undefined,
): Switchboard {
  if (!setting) return () => undefined;
  const rules =
    setting.shape === 'permissions'
      ? permissionRules(settings, setting, projectFolder)
      : settings.values(setting, projectFolder).flatMap((value) => rulesIn(settings, setting, value));
  const masters = (setting.masterSwitches ?? []).flatMap((master) => {
    const found = settings.values({ ...setting, ...master }, projectFolder).at(-1);
    return found?.value === false ? [{ ...master, file: found.file, place: found.placeOf }] : [];
  });
  const broken = settings.brokenFileOf(setting, projectFolder);
  const otherwise: Switch | undefined = broken ? { state: 'unknown', file: broken } : undefined;
  return (name, realFolder, scope) => {
    if (scope === 'plugin' && setting.sparesPlugins) return undefined;
    const own = rules.findLast((rule) => rule.applies(name, realFolder));
    const master = masters.find(({ only = scope }) => only === scope);
    return own?.state === 'off' ? own : (master ?? own ?? otherwise);
  };
}

/** Files are merged key by key, so a rule keeps the rank that it has in the weakest file that names it. */
function permissionRules(
  settings: AgentSettings,
  setting: DisablingSetting,
  projectFolder: string | undefined,
): Rule[] {
  const { tool = '', toolsKey } = setting;
  const asMap = (found: SettingValue): [string, SettingValue][] =>
    isRecord(found.value) ? entriesIn(found) : [['*', found]];
  const older = toolsKey ? settings.values(setting, projectFolder, toolsKey).flatMap(entriesIn) : [];
  const byTool = new Map<string, { isMap: boolean; patterns: Map<string, SettingValue> }>();
  for (const [key, found] of [...older, ...settings.values(setting, projectFolder).flatMap(asMap)]) {
    // One state for the whole tool replaces its patterns, and patterns replace such a state.
    const isMap = isRecord(found.value);
    const earlier = byTool.get(key);
    const kept = isMap && earlier?.isMap ? earlier.patterns : [];
    byTool.set(key, { isMap, patterns: new Map([...kept, ...asMap(found)]) });
  }
  return [...byTool]
    .filter(([key]) => fitsWildcards(tool, key))
    .flatMap(([, { patterns }]) => [...patterns])
    .map(([pattern, { file, value, placeOf }]) => ({
      state: value === false ? 'off' : stateOf(value, setting),
      file,
      place: placeOf,
      applies: (name) => fitsWildcards(name, pattern),
    }));
}

function matcherFor(pattern: string, { matches }: DisablingSetting): (name: string) => boolean {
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
    return Object.entries(isRecord(value) ? value : {}).map(([name, state]) => ({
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
