import * as l10n from '@vscode/l10n';
import { basename } from 'pathe';
import type { Outcome } from '../agents/outcome';
import type { BasicProfile } from '../agents/profiles';
import type { LoadStatus } from '../agents/types';
import type { Obstacle } from './obstacles';
import type { Root } from './roots';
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
