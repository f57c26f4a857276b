import * as l10n from '@vscode/l10n';
import { dirname } from 'pathe';
import { skillsFoldersOf } from '../agents/folders';
import { outcomeOf } from '../agents/outcome';
import { labelsOf, LOCAL_AGENTS, type Profile } from '../agents/profiles';
import type { AgentId } from '../agents/types';
import type { Cure, Remark } from '../assist/lenses';
import { readingOf } from '../skill/readings';
import type { Skill } from '../skill/skill';
import { groupBy } from '../text/groupBy';
import { sentences } from '../text/sentences';
import { listed } from '../text/wording';
import { curesFor } from './cures';
import type { Decision } from './decisions';
import type { InstalledSkill } from './inventory';
import { decideAgain, type Place } from './places';
import { shownPathIn } from './rows';
import { agentStatesOf, IN_SOME_AGENTS, stateWords, type AgentState, type StateKind } from './state';

/** What one agent does with a skill where it lies, or where no agent looks, what it would do once it is installed. */
export interface AgentAnswer extends AgentState {
  /** Whether its model is told of the skill. */
  readonly isOffered: boolean;
  /** Absent if it does not find the skill. */
  readonly decision?: Decision;
  readonly cures: readonly Cure[];
}

/** Who offers a skill to the model, who does not and why. The lens, the preview and `inspect` show this. */
export interface Answer {
  /** False in a folder that no agent reads. */
  readonly isInstalled: boolean;
  readonly summary: string;
  /** The agents with a full profile, and then the others that find it. */
  readonly agents: readonly AgentAnswer[];
  /** The summary in parts: the count, and then each kind of exception. */
  readonly remarks: readonly Remark[];
}

/** With `targets`, only those agents are counted. */
export function answerFor(place: Place, skill: Skill, targets?: readonly AgentId[]): Answer {
  const installed = decideAgain(place, skill);
  const agents = installed
    ? whereItLies(place, skill, installed)
    : LOCAL_AGENTS.map((profile) => onceInstalled(place, skill, profile));
  const ids: readonly string[] = targets ?? LOCAL_AGENTS.map(({ id }) => id);
  const counted = agents.filter(({ agent }) => ids.includes(agent));
  // An agent of which little is known is worth a word only for a folder that no better known one reads.
  const isLittleRead = !targets && !counted.some(({ decision }) => decision);
  const named = isLittleRead ? agents : counted;
  const cures = installed ? [] : counted.flatMap((each) => each.cures);
  const remarks = [{ text: headline(place, counted), cures }, ...exceptions(named)];
  return {
    isInstalled: installed !== undefined,
    summary: remarks.map(({ text }) => text).join(' · '),
    agents,
    remarks,
  };
}

function whereItLies(place: Place, skill: Skill, installed: InstalledSkill): AgentAnswer[] {
  const states = agentStatesOf(place.inventory, installed);
  const local = LOCAL_AGENTS.map(
    (profile) =>
      states.find(({ agent }) => agent === profile.id) ?? looksElsewhere(place, installed, profile),
  );
  return [...new Set([...local, ...states])].map((state) => {
    const decision = installed.decisions.get(state.agent);
    const cures = curesFor(place, skill, state.agent, decision);
    // A listing that is over its budget may drop a skill.
    const isOffered = decision?.status === 'listed' && state.kind !== 'unlisted';
    return { ...state, isOffered, decision, cures };
  });
}

function looksElsewhere({ inventory }: Place, { paths }: InstalledSkill, profile: Profile): AgentState {
  const { machine, projectFolders } = inventory.viewpoint;
  const { id, label } = profile;
  const [{ path, scope }] = paths;
  const own = skillsFoldersOf(profile, machine, scope === 'project' ? projectFolders[0] : undefined);
  const folders = listed(own.map((folder) => shownPathIn(inventory, folder)));
  const reason = sentences(
    l10n.t('{label} does not look in {folder}.', { label, folder: shownPathIn(inventory, dirname(path)) }),
    folders && l10n.t('It looks in {folders}.', { folders }),
  );
  return { agent: id, label, kind: 'overlooked', text: stateWords().overlooked, reason };
}

function onceInstalled(place: Place, skill: Skill, profile: Profile): AgentAnswer {
  const reading = readingOf(skill, profile);
  const kind = outcomeOf(reading);
  return {
    agent: profile.id,
    label: profile.label,
    kind,
    text: stateWords()[kind],
    reason: reading.reason,
    isOffered: reading.status === 'listed',
    cures: curesFor(place, skill, profile.id, undefined),
  };
}

function headline({ inventory, installed, startedIn }: Place, counted: readonly AgentAnswer[]): string {
  if (counted.length === 0) return l10n.t('No agent on this machine is a target');
  const offering = counted.filter(({ isOffered }) => isOffered);
  const agents =
    counted.length === 1
      ? l10n.t('{count} of 1 agent', { count: offering.length })
      : l10n.t('{count} of {all} agents', { count: offering.length, all: counted.length });
  if (!installed) return l10n.t('Offered by {agents} once installed', { agents });
  if (startedIn === undefined) return l10n.t('Offered by {agents}', { agents });
  const folder = shownPathIn(inventory, startedIn);
  return l10n.t('Offered by {agents} when started in {folder}', { agents, folder });
}

/** These are the least surprising, and a narrow editor cuts off the end. */
const SAID_LAST: readonly StateKind[] = ['overlooked', 'unknown'];

/** Such as "not seen by Codex and Gemini CLI", in the tree's words. */
function exceptions(answers: readonly AgentAnswer[]): Remark[] {
  const inOrder = answers.toSorted((a, b) => SAID_LAST.indexOf(a.kind) - SAID_LAST.indexOf(b.kind));
  return [...groupBy(inOrder, ({ kind }) => kind).values()].flatMap((group) => {
    const [{ kind }] = group;
    if (kind === 'listed' || kind === 'loose') return [];
    const agents = group.length > 2 ? l10n.t('{count} agents', { count: group.length }) : labelsOf(group);
    const text =
      kind === 'unknown' ? l10n.t('unknown for {agents}', { agents }) : IN_SOME_AGENTS[kind](agents);
    return { text, cures: group.flatMap(({ cures }) => cures) };
  });
}
