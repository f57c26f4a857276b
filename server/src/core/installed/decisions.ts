import * as l10n from '@vscode/l10n';
import { basename } from 'pathe';
import type { Outcome } from '../agents/outcome';
import type { BasicProfile } from '../agents/profiles';
import type { LoadStatus } from '../agents/types';
import { SKILL_FILE } from '../skill/folder';
import { groupBy } from '../text/groupBy';
import { figure, listed, quoted } from '../text/wording';
import type { Obstacle } from './obstacles';
import type { Root, RootScope } from './roots';
import type { SettingPlace } from './settingPlace';
import type { Summary } from './summary';
import type { Switchboard } from './switches';
import type { Route } from './walk';

export type InstalledStatus = LoadStatus | 'shadowed' | 'disabled';

/** An agent started in one folder. */
export interface StartedAgent {
  readonly profile: BasicProfile;
  readonly projectFolder: string | undefined;
  readonly switchboard: Switchboard;
  shorten(path: string): string;
}

/** What a started agent does with a skill that it finds, or may find, by one route. */
export interface Decision {
  readonly agent: StartedAgent;
  readonly root: Root;
  readonly route: Route;
  readonly summary: Summary;
  /** Why the agent may not find it. */
  readonly doubt?: Obstacle;
  /** The name that the agent knows it by. */
  readonly name: string;
  readonly status: InstalledStatus;
  readonly reason: string;
  /** The real folder of the skill that is used instead. */
  readonly shadowedBy?: string;
  /** The setting that turns it off, keeps it from the model or drops its description. */
  readonly setting?: SettingPlace;
  /** For `unlisted`: the user can still start it. */
  readonly isManualOnly?: boolean;
  /** Whether it takes room in the listing, with its description or without. */
  readonly listedAs?: 'whole' | 'name-only';
}

const BEST_FIRST: readonly InstalledStatus[] = [
  'listed',
  'unlisted',
  'unknown',
  'shadowed',
  'disabled',
  'rejected',
];

/** The status told as finely as the agent's reading of the text tells it. */
export function outcomeOfDecision(decision: Decision): Outcome | InstalledStatus {
  const { agent, summary, status, isManualOnly, listedAs } = decision;
  if (status !== 'listed' && status !== 'unlisted') return status;
  const outcome = summary.readings[agent.profile.id]?.outcome;
  if (outcome === 'harmed' || (outcome === 'cut' && listedAs === 'whole')) return outcome;
  return isManualOnly ? 'manual' : status;
}

/** Of several routes to one skill, the first of the best is what counts. */
export function bestForEachSkill(decisions: Iterable<Decision>): Decision[] {
  const best = new Map<string, Decision>();
  for (const decision of decisions) {
    const known = best.get(decision.route.real);
    if (!known || BEST_FIRST.indexOf(decision.status) < BEST_FIRST.indexOf(known.status))
      best.set(decision.route.real, decision);
  }
  return [...best.values()];
}

/** The name under which an agent would meet another skill. Where that is unknown, both folder and name must agree. */
export function identityOf(
  { id, identity, discovery }: BasicProfile,
  root: Root,
  route: Pick<Route, 'path' | 'real' | 'steps'>,
  summary: Summary,
): string {
  const folder = route.steps.at(-1) ?? basename(route.path);
  const reading = summary.readings[id];
  const folderOrOwn = root.isOneSkill ? reading?.declaredName || folder : folder;
  const asRead = discovery.namesByRealFolder && !reading?.declaredName ? basename(route.real) : reading?.name;
  const name = identity === 'folder' ? folderOrOwn : (asRead ?? summary.name);
  return `${root.plugin?.prefix ?? root.prefixAt?.(route.real) ?? ''}${identity === 'unknown' && name !== folder ? `${folder}/${name}` : name}`;
}

/** A summary's readings are for an ordinary root. */
function readingAt(
  { id, label, discovery }: BasicProfile,
  root: Root,
  summary: Summary,
): Summary['readings'][string] | undefined {
  const reading = summary.readings[id];
  const waitsForPaths = reading?.status === 'unlisted' && !reading.isManualOnly;
  if (!waitsForPaths || !root.plugin || !discovery.plugins?.ignoresPaths) return reading;
  const reason = l10n.t('{label} lists a skill from a plugin from the start, whatever its "paths".', {
    label,
  });
  return { ...reading, status: 'listed', reason };
}

/** The decision as if no other skill had the same name. */
export function decideAlone(
  agent: StartedAgent,
  root: Root,
  route: Route,
  summary: Summary,
  doubt?: Obstacle,
): Decision {
  const { label, discovery } = agent.profile;
  const name = identityOf(agent.profile, root, route, summary);
  const as = (
    status: InstalledStatus,
    reason: string,
    isManualOnly?: boolean,
    listedAs?: Decision['listedAs'],
  ): Decision => ({ agent, root, route, summary, doubt, name, status, reason, isManualOnly, listedAs });
  const reading = readingAt(agent.profile, root, summary);
  const hindrance = (root.plugin ?? root.pluginsOff?.get(route.path))?.hindrance;
  if (hindrance && hindrance.status !== 'unknown')
    return { ...as(hindrance.status, hindrance.reason), setting: hindrance.setting };
  if (reading?.status === 'rejected') return as('rejected', reading.reason);

  const setting = agent.switchboard(name, route.real, root.scope);
  const file = setting ? agent.shorten(setting.file) : '';
  const bySetting = (decision: Decision): Decision => ({ ...decision, setting: setting?.place?.() });
  if (setting?.state === 'off')
    return bySetting(as('disabled', l10n.t('It is turned off in {file}.', { file })));
  const builtIn = discovery.builtInSkills;
  if (root.scope === 'project' && builtIn?.overProject.includes(name))
    return as(
      'shadowed',
      l10n.t('{label} uses the skill of that name that comes with it instead.', { label }),
    );
  const uncertainty = doubt ?? hindrance;
  if (uncertainty) return as('unknown', uncertainty.reason);
  if (!reading)
    return as(
      'unknown',
      l10n.t('{label} looks in this folder, but how it reads a skill is unknown.', { label }),
    );
  if (reading.status === 'unknown') return as('unknown', reading.reason);
  if (setting?.state === 'manual-only')
    return bySetting(
      as(
        'unlisted',
        l10n.t('{file} keeps the skill from the model; the user can still start it.', { file }),
        true,
      ),
    );
  const isListed = reading.status === 'listed';
  if (root.waitsFor && isListed) {
    const folder = agent.shorten(root.waitsFor);
    return as(
      'unlisted',
      l10n.t('The model is told of the skill only while work goes on in {folder}.', { folder }),
    );
  }

  const isNameOnly = setting?.state === 'name-only' && isListed;
  const reasons = [
    isNameOnly ? l10n.t('{file} has the skill listed by its name alone.', { file }) : reading.reason,
  ];
  if (setting?.state === 'unknown')
    reasons.push(l10n.t('This assumes that {file}, which cannot be read, does not turn it off.', { file }));
  if ([...(builtIn?.weakest ?? []), ...(builtIn?.overProject ?? [])].includes(name))
    reasons.push(l10n.t('It replaces the skill of that name that comes with {label}.', { label }));
  if (root.plugin?.needsTrust)
    reasons.push(
      l10n.t('This assumes that the project is trusted: otherwise {label} does not load its plugin.', {
        label,
      }),
    );
  if (root.scope === 'project' && discovery.needsTrust === true)
    reasons.push(
      l10n.t('This assumes that the project is trusted: otherwise {label} loads none of its skills.', {
        label,
      }),
    );
  const listedAs = isNameOnly ? 'name-only' : 'whole';
  const decision = as(
    reading.status,
    reasons.join(' '),
    reading.isManualOnly,
    isListed ? listedAs : undefined,
  );
  return isNameOnly ? bySetting(decision) : decision;
}

/** Leaves one decision for each skill. They come in the order of their roots, the strongest first. */
export function settleSharedNames(decisions: readonly Decision[]): Decision[] {
  // A skill that does not load hides no other.
  const competes = ({ status, root }: Decision): boolean =>
    status !== 'rejected' && status !== 'disabled' && status !== 'shadowed' && !root.waitsFor;
  const settled = [...groupBy(decisions.filter(competes), ({ name }) => name).values()].flatMap((group) => {
    if (group.length === 1) return group;
    const ranked = bestForEachSkill(group).sort(strongestFirst);
    if (ranked.length === 1) return ranked;
    const twins = twinsAmong(ranked);
    return ranked.map((decision) =>
      twins.has(decision) ? withPrefix(decision) : decideAmong(decision, ranked),
    );
  });
  return bestForEachSkill([...decisions.filter((decision) => !competes(decision)), ...settled]);
}

function strongestFirst(a: Decision, b: Decision): number {
  return compareCopies(a.agent.profile, a, b);
}

/** A copy of a name: the root in which an agent finds it, and the way there. */
export interface FoundCopy {
  readonly root: Root;
  readonly route: Pick<Route, 'path' | 'steps'>;
}

/** Below zero if the agent prefers `a`, and zero where the order is unknown. */
export function compareCopies({ discovery }: BasicProfile, a: FoundCopy, b: FoundCopy): number {
  const { precedence, plugins } = discovery;
  const { plugin } = a.root;
  if (plugins?.firstFolderWins && plugin && plugin === b.root.plugin)
    return plugin.skillFolders.indexOf(a.root.path) - plugin.skillFolders.indexOf(b.root.path);
  if (a.root !== b.root || precedence.kind !== 'first-wins' || !precedence.withinRoot)
    return a.root.rank - b.root.rank;
  // A SKILL.md directly in the root gives way to a folder.
  if (a.route.steps.length === 0 || b.route.steps.length === 0)
    return b.route.steps.length - a.route.steps.length;
  const end = precedence.withinRoot === 'first-file' ? `/${SKILL_FILE}` : '';
  const [first, second] = [a.route.path + end, b.route.path + end];
  return Number(first > second) - Number(first < second);
}

/** The copies that are all kept because several plugins have the name, and nothing stronger does. */
function twinsAmong(ranked: readonly Decision[]): Set<Decision> {
  const { agent, root } = ranked[0]!;
  if (!root.plugin || !agent.profile.discovery.plugins?.prefixesTwins) return new Set();
  const byPlugin = groupBy(
    ranked.filter((each) => each.root.plugin),
    (each) => each.root.plugin!.id,
  );
  return new Set(byPlugin.size > 1 ? [...byPlugin.values()].map(([first]) => first) : []);
}

/** The settings may know it by its longer name too. */
function withPrefix({ agent, root, route, summary, doubt }: Decision): Decision {
  const plugin = { ...root.plugin!, prefix: `${root.plugin!.id.replace(/@[^@]*$/, '')}:` };
  const decision = decideAlone(agent, { ...root, plugin }, route, summary, doubt);
  const aside = l10n.t('Another plugin has a skill of the same name, so this one is known as {name}.', {
    name: quoted(decision.name),
  });
  return { ...decision, reason: `${decision.reason} ${aside}` };
}

/** `ranked` are two or more different skills of one name, this one among them. */
function decideAmong(decision: Decision, ranked: readonly Decision[]): Decision {
  const { agent, listedAs } = decision;
  const { label, discovery } = agent.profile;
  const { kind } = discovery.precedence;
  const isFirst = decision === ranked[0];
  const rival = ranked[isFirst ? 1 : 0]!;
  const more = ranked.length - 2;
  const others = more === 1 ? l10n.t('1 other') : l10n.t('{count} others', { count: figure(more) });
  const rivals = listed([agent.shorten(rival.route.path), ...(more > 0 ? [others] : [])]);
  const facts = { name: quoted(decision.name), rivals, label };
  // One of the copies is listed, so one is counted.
  const undecided = (reason: string, isCounted = isFirst): Decision => ({
    ...decision,
    status: 'unknown',
    reason,
    isManualOnly: undefined,
    listedAs: isCounted ? listedAs : undefined,
  });
  if (kind === 'keeps-all') {
    const aside = l10n.t('It shares the name {name} with {rivals}; {label} keeps every copy.', facts);
    return { ...decision, reason: `${decision.reason} ${aside}` };
  }
  if (kind === 'race')
    return undecided(
      l10n.t(
        'It shares the name {name} with {rivals}, and which one {label} keeps changes from run to run.',
        facts,
      ),
    );
  if (kind === 'unknown' || strongestFirst(rival, decision) === 0)
    return undecided(
      l10n.t('It shares the name {name} with {rivals}, and which one {label} uses is unknown.', facts),
    );
  if (isFirst) return decision;

  const winner = ranked.find((each) => strongestFirst(each, decision) < 0 && surelyLoads(each));
  if (!winner)
    return undecided(
      l10n.t(
        'It shares the name {name} with {rivals}, and whether {label} loads that one instead is unknown.',
        facts,
      ),
      true,
    );
  return {
    ...decision,
    status: 'shadowed',
    reason: shadowedReason(winner.root.scope, { label, place: agent.shorten(winner.route.path) }),
    shadowedBy: winner.route.real,
    isManualOnly: undefined,
    listedAs: undefined,
  };
}

function surelyLoads({ agent, status, doubt, root, summary }: Decision): boolean {
  return agent.profile.id in summary.readings
    ? status !== 'unknown'
    : !doubt && !root.plugin && !summary.unreadable;
}

function shadowedReason(scope: RootScope, facts: { label: string; place: string }): string {
  return {
    admin: l10n.t('{label} uses the admin skill {place} instead, which has the same name.', facts),
    project: l10n.t('{label} uses the project skill {place} instead, which has the same name.', facts),
    personal: l10n.t('{label} uses the personal skill {place} instead, which has the same name.', facts),
    plugin: l10n.t('{label} uses the plugin skill {place} instead, which has the same name.', facts),
    bundled: l10n.t('{label} uses the bundled skill {place} instead, which has the same name.', facts),
    extra: l10n.t('{label} uses the extra skill {place} instead, which has the same name.', facts),
  }[scope];
}
