import { basename } from 'pathe';
import type { BasicProfile } from '../agents/profiles';
import type { LoadStatus } from '../agents/types';
import { counted, quoted } from '../text/wording';
import type { Obstacle } from './obstacles';
import type { Root } from './roots';
import type { Summary } from './summary';
import type { Switchboard } from './switches';
import type { Sighting } from './walk';

export type InstalledStatus = LoadStatus | 'shadowed' | 'disabled';

/** What one agent does with one installed skill. */
export interface Standing {
  readonly status: InstalledStatus;
  readonly reason: string;
  /** The real folder of the skill that is used instead. */
  readonly shadowedBy?: string;
  /** For `unlisted`: the user can still start it. */
  readonly isManualOnly?: boolean;
}

/** A skill that an agent finds, or may find. */
export interface Find {
  readonly root: Root;
  readonly sighting: Sighting;
  readonly summary: Summary;
  readonly doubt?: Obstacle;
}

export interface Verdict extends Find {
  readonly standing: Standing;
  /** The name that the agent knows it by. */
  readonly name: string;
  /** Whether it takes room in the listing, with its description or without. */
  readonly listedAs?: 'whole' | 'name-only';
}

/** An agent started in one folder. */
export interface Seat {
  readonly profile: BasicProfile;
  readonly switchboard: Switchboard;
  shorten(path: string): string;
}

/** Best first: of several ways to one skill, the best is what counts. */
const STATUSES: readonly InstalledStatus[] = [
  'listed',
  'unlisted',
  'unknown',
  'shadowed',
  'disabled',
  'rejected',
];

export function isBetter(a: Standing, b: Standing | undefined): boolean {
  return !b || STATUSES.indexOf(a.status) < STATUSES.indexOf(b.status);
}

/** The name under which an agent would meet another skill. Where that is unknown, both folder and name must agree. */
export function identityOf({ id, identity }: BasicProfile, { root, sighting, summary }: Find): string {
  const folder = basename(sighting.path);
  const name = identity === 'folder' ? folder : (summary.readings[id]?.name ?? summary.name);
  return `${root.plugin?.prefix ?? ''}${identity === 'unknown' && name !== folder ? `${folder}/${name}` : name}`;
}

/** Gives each skill one verdict. `finds` are in the order of their roots, the strongest first. */
export function judge(seat: Seat, finds: readonly Find[]): Verdict[] {
  const rivals = new Map<string, Verdict[]>();
  const best = new Map<string, Verdict>();
  const keepBest = (verdicts: Map<string, Verdict>, verdict: Verdict): void => {
    if (isBetter(verdict.standing, verdicts.get(verdict.sighting.real)?.standing))
      verdicts.set(verdict.sighting.real, verdict);
  };
  for (const find of finds) {
    const verdict = judgeAlone(seat, find);
    const { status } = verdict.standing;
    // A skill that does not load hides no other.
    if (status === 'rejected' || status === 'disabled' || find.root.waitsFor) keepBest(best, verdict);
    else if (rivals.has(verdict.name)) rivals.get(verdict.name)!.push(verdict);
    else rivals.set(verdict.name, [verdict]);
  }
  for (const group of rivals.values()) {
    const distinct = new Map<string, Verdict>();
    for (const verdict of group) keepBest(distinct, verdict);
    const ranked = [...distinct.values()].sort((a, b) => a.root.rank - b.root.rank);
    for (const verdict of ranked)
      keepBest(best, ranked.length > 1 ? judgeAmong(seat, verdict, ranked) : verdict);
  }
  return [...best.values()];
}

function standingOf(reading: Summary['readings'][string] | undefined, { label }: BasicProfile): Standing {
  if (!reading)
    return {
      status: 'unknown',
      reason: `${label} looks in this folder, but how it reads a skill is unknown.`,
    };
  const { status, reason, outcome } = reading;
  return outcome === 'manual' ? { status, reason, isManualOnly: true } : { status, reason };
}

function judgeAlone(seat: Seat, find: Find): Verdict {
  const { profile } = seat;
  const { root, sighting, summary, doubt } = find;
  const name = identityOf(profile, find);
  const as = (standing: Standing, listedAs?: Verdict['listedAs']): Verdict => ({
    root,
    sighting,
    summary,
    doubt,
    name,
    standing,
    listedAs,
  });
  const own = standingOf(summary.readings[profile.id], profile);
  if (root.plugin?.hindrance?.status === 'disabled') return as(root.plugin.hindrance);
  if (own.status === 'rejected') return as(own);

  const setting =
    root.plugin && profile.discovery.disabledBy?.sparesPlugins
      ? undefined
      : seat.switchboard(name, sighting.real);
  const file = setting && seat.shorten(setting.file);
  if (setting?.state === 'off') return as({ status: 'disabled', reason: `It is turned off in ${file}.` });
  const uncertainty = doubt ?? root.plugin?.hindrance;
  if (uncertainty) return as({ status: 'unknown', reason: uncertainty.reason });
  if (own.status === 'unknown') return as(own);
  if (setting?.state === 'manual-only')
    return as({
      status: 'unlisted',
      isManualOnly: true,
      reason: `${file} keeps the skill from the model; the user can still start it.`,
    });
  if (root.waitsFor && own.status === 'listed')
    return as({
      status: 'unlisted',
      reason: `The model is told of the skill only while work goes on in ${seat.shorten(root.waitsFor)}.`,
    });

  const isNameOnly = setting?.state === 'name-only' && own.status === 'listed';
  const reason = [
    isNameOnly ? `${file} has the skill listed by its name alone.` : own.reason,
    setting?.state === 'unknown' && `This assumes that ${file}, which cannot be read, does not turn it off.`,
    root.scope === 'project' &&
      profile.discovery.needsTrust === true &&
      `This assumes that the project is trusted: otherwise ${profile.label} loads none of its skills.`,
  ];
  const listedAs = isNameOnly ? 'name-only' : 'whole';
  return as(
    { ...own, reason: reason.filter(Boolean).join(' ') },
    own.status === 'listed' ? listedAs : undefined,
  );
}

/** `ranked` are two or more different skills of one name, this one among them. */
function judgeAmong(seat: Seat, verdict: Verdict, ranked: readonly Verdict[]): Verdict {
  const { label, id, discovery } = seat.profile;
  const { kind } = discovery.precedence;
  const isFirst = verdict === ranked[0];
  const rival = ranked[isFirst ? 1 : 0]!;
  const place = seat.shorten(rival.sighting.path);
  const others = ranked.length > 2 ? ` and ${counted(ranked.length - 2, 'other')}` : '';
  const clash = `It shares the name ${quoted(verdict.name)} with ${place}${others}`;
  // One of the copies is listed, so one is counted.
  const undecided = (why: string): Verdict => ({
    ...verdict,
    standing: { status: 'unknown', reason: `${clash}, and ${why}.` },
    listedAs: isFirst ? verdict.listedAs : undefined,
  });
  if (kind === 'keeps-all')
    return {
      ...verdict,
      standing: {
        ...verdict.standing,
        reason: `${verdict.standing.reason} ${clash}; ${label} keeps every copy.`,
      },
    };
  if (kind === 'race') return undecided(`which one ${label} keeps changes from run to run`);
  if (kind === 'unknown' || rival.root.rank === verdict.root.rank)
    return undecided(`which one ${label} uses is unknown`);
  if (isFirst) return verdict;

  const surelyLoads = ({ standing, doubt, root, summary }: Verdict): boolean =>
    id in summary.readings ? standing.status !== 'unknown' : !doubt && !root.plugin && !summary.unreadable;
  const winner = ranked.find((each) => each.root.rank < verdict.root.rank && surelyLoads(each));
  if (!winner)
    return { ...undecided(`whether ${label} loads that one instead is unknown`), listedAs: verdict.listedAs };
  const reason = `${label} uses the ${winner.root.scope} skill ${seat.shorten(winner.sighting.path)} instead, which has the same name.`;
  return {
    ...verdict,
    standing: { status: 'shadowed', reason, shadowedBy: winner.sighting.real },
    listedAs: undefined,
  };
}
