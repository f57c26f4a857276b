// Which copy an agent takes when several skills have one name.
import * as l10n from '@vscode/l10n';
import type { BasicProfile } from '../agents/profiles';
import { SKILL_FILE } from '../skill/folder';
import { groupBy } from '../text/groupBy';
import { figure, listed, quoted } from '../text/wording';
import type { Root, RootScope } from './roots';
import type { Route } from './walk';
import { bestForEachSkill, decideAlone, type Decision } from './decisions';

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
