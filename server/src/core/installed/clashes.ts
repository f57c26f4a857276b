import * as l10n from '@vscode/l10n';
import { basename, relative } from 'pathe';
import { labelsOf, LOCAL_AGENTS, SEARCHING_AGENTS, type BasicProfile } from '../agents/profiles';
import { Files, finish } from '../files/files';
import { shortPath, type Machine } from '../files/machine';
import { readText } from '../files/readText';
import type { Workspace } from '../project/workspace';
import { SKILL_FILE } from '../skill/folder';
import { groupBy } from '../text/groupBy';
import { isInside } from '../text/paths';
import { TextFile } from '../text/textFile';
import { printable } from '../text/wording';
import { AgentSettings } from './agentSettings';
import { InstalledCache } from './cache';
import { obstacleTo } from './obstacles';
import { rootsOf, type Root } from './roots';
import { identityOf } from './decisions';
import { compareCopies, type FoundCopy } from './sharedNames';
import type { Summary } from './summary';
import type { Route } from './walk';

type Tense = 'planned' | 'done';
type Clash = 'beside' | 'race' | 'unknown' | 'shadows' | 'shadowed';

const SENTENCES: Record<Tense, Record<Clash, (facts: { agents: string; place: string }) => string>> = {
  planned: {
    beside: (facts) =>
      l10n.t('In {agents}, it would be listed beside {place}, which has the same name.', facts),
    race: (facts) => l10n.t('In {agents}, it or {place} would be used, by chance.', facts),
    unknown: (facts) =>
      l10n.t('In {agents}, it would share its name with {place}, and which is used is unknown.', facts),
    shadows: (facts) => l10n.t('In {agents}, it would shadow {place}.', facts),
    shadowed: (facts) => l10n.t('In {agents}, it would be shadowed by {place}.', facts),
  },
  done: {
    beside: (facts) => l10n.t('In {agents}, it is listed beside {place}, which has the same name.', facts),
    race: (facts) => l10n.t('In {agents}, it or {place} is used, by chance.', facts),
    unknown: (facts) =>
      l10n.t('In {agents}, it shares its name with {place}, and which is used is unknown.', facts),
    shadows: (facts) => l10n.t('In {agents}, it shadows {place}.', facts),
    shadowed: (facts) => l10n.t('In {agents}, it is shadowed by {place}.', facts),
  },
};

/** Sentences that say which installed skills a new skill at these folders would shadow or be shadowed by. Without a `known` skill, its name is the folder's. */
export function clashesOf(
  workspace: Workspace,
  machine: Machine,
  projectFolder: string | undefined,
  newSkillFolders: readonly string[],
  tense: Tense = 'planned',
  known?: {
    readonly summary: Summary;
    /** The real folder that it moves away from. */ readonly leaves?: string;
  },
): string[] {
  // Untracked: nothing here is kept.
  const fs = new Files(workspace.fs);
  const cache = new InstalledCache(fs);
  const settings = new AgentSettings(fs, machine);
  const names = new Set(newSkillFolders.map((folder) => basename(folder)));
  if (known) names.add(known.summary.name);
  const ownReals = new Set([known?.leaves, ...newSkillFolders.map((folder) => fs.realPath(folder))]);
  const suspects = new Map<string, boolean>();
  // Parsing every installed skill would take too long for a dialog, and a rival must at least mention the name.
  const isSuspect = ({ path, real }: Route): boolean => {
    if (!suspects.has(real)) {
      const file = readText(fs, `${real}/${SKILL_FILE}`);
      suspects.set(real, file instanceof TextFile && [...names].some((name) => file.text.includes(name)));
    }
    return !ownReals.has(real) && (names.has(basename(path)) || suspects.get(real)!);
  };

  const found: { label: string; clash: Clash; place: string }[] = [];
  for (const profile of SEARCHING_AGENTS) {
    const roots = rootsOf(settings, profile, projectFolder);
    const own = roots.find((root) => newSkillFolders.some((folder) => wouldFind(profile, root, folder)));
    if (!own) continue;
    // An agent that is known only by its folders is worth naming only for a folder that no well-known agent reads.
    const isWorthNaming = (root: Root): boolean =>
      LOCAL_AGENTS.some(({ id }) => id === profile.id) ||
      [root, own].some((each) => !isWidelyRead(settings, each, projectFolder));
    const ownNames = newSkillFolders.map((path) =>
      known ? identityOf(profile, own, { path, real: path, steps: [] }, known.summary) : basename(path),
    );
    const ownPath = newSkillFolders.find((folder) => wouldFind(profile, own, folder))!;
    const planned = { root: own, route: { path: ownPath, steps: relative(own.path, ownPath).split('/') } };
    const seen = new Set<string>();
    for (const root of roots.filter((each) => !each.plugin?.hindrance)) {
      for (const route of finish(cache.walk(root.path)).routes) {
        if (seen.has(route.real) || !isSuspect(route) || obstacleTo(route, root, profile)?.isCertain)
          continue;
        const summary = cache.summaryOf(route);
        if (!summary || summary.readings[profile.id]?.status === 'rejected') continue;
        if (!ownNames.includes(identityOf(profile, root, route, summary)) || !isWorthNaming(root)) continue;
        seen.add(route.real);
        const place = printable(shortPath(route.path, machine, projectFolder));
        found.push({ label: profile.label, clash: clashBetween(profile, planned, { root, route }), place });
      }
    }
  }
  return [...groupBy(found, ({ clash, place }) => `${clash} ${place}`).values()].map((group) => {
    const [{ clash, place }] = group;
    return SENTENCES[tense][clash]({ agents: labelsOf(group), place });
  });
}

function wouldFind(profile: BasicProfile, root: Root, folder: string): boolean {
  if (!isInside(folder, root.path)) return false;
  const route = { steps: relative(root.path, folder).split('/'), isNested: false, isBehindLink: false };
  return !obstacleTo(route, root, profile)?.isCertain;
}

function isWidelyRead(settings: AgentSettings, { path }: Root, projectFolder: string | undefined): boolean {
  return LOCAL_AGENTS.some((profile) =>
    rootsOf(settings, profile, projectFolder).some((root) => root.path === path),
  );
}

function clashBetween(profile: BasicProfile, own: FoundCopy, other: FoundCopy): Clash {
  const { kind } = profile.discovery.precedence;
  if (kind === 'keeps-all') return 'beside';
  if (kind !== 'first-wins') return kind;
  const order = compareCopies(profile, own, other);
  if (order === 0) return 'unknown';
  return order < 0 ? 'shadows' : 'shadowed';
}
