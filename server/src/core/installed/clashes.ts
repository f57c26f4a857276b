import { basename, relative } from 'pathe';
import { LOCAL_AGENTS, SEARCHING_AGENTS, type BasicProfile } from '../agents/profiles';
import { Files, finish } from '../files/files';
import { shortPath, type Machine } from '../files/machine';
import { readText } from '../files/readText';
import type { Workspace } from '../project/workspace';
import { SKILL_FILE } from '../skill/folder';
import { isInside } from '../text/paths';
import { TextFile } from '../text/textFile';
import { listed, printable } from '../text/wording';
import { AgentSettings } from './agentSettings';
import { InstalledCache } from './cache';
import { obstacleTo } from './obstacles';
import { rootsOf, type Root } from './roots';
import { identityOf } from './verdicts';
import type { Sighting } from './walk';

const VERBS = {
  planned: { be: 'would be', share: 'would share', shadow: 'would shadow' },
  done: { be: 'is', share: 'shares', shadow: 'shadows' },
};

/** Sentences that say which installed skills a new skill at these folders would shadow or be shadowed by. Its name is the folder's. */
export function clashesOf(
  workspace: Workspace,
  machine: Machine,
  projectFolder: string | undefined,
  newSkillFolders: readonly string[],
  tense: keyof typeof VERBS = 'planned',
): string[] {
  // Untracked: nothing here is kept.
  const fs = new Files(workspace.fs);
  const cache = new InstalledCache(fs);
  const settings = new AgentSettings(fs, machine);
  const names = new Set(newSkillFolders.map((folder) => basename(folder)));
  const ownReals = new Set(newSkillFolders.map((folder) => fs.realPath(folder)));
  const suspects = new Map<string, boolean>();
  // Parsing every installed skill would take too long for a dialog, and a rival must at least mention the name.
  const isSuspect = ({ path, real }: Sighting): boolean => {
    if (!suspects.has(real)) {
      const file = readText(fs, `${real}/${SKILL_FILE}`);
      suspects.set(real, file instanceof TextFile && [...names].some((name) => file.text.includes(name)));
    }
    return !ownReals.has(real) && (names.has(basename(path)) || suspects.get(real)!);
  };

  const agentsBySentence = new Map<string, Set<string>>();
  for (const profile of SEARCHING_AGENTS) {
    const roots = rootsOf(settings, profile, projectFolder);
    const own = roots.find((root) => newSkillFolders.some((folder) => wouldFind(profile, root, folder)));
    if (!own) continue;
    // An agent that is known only by its folders is worth naming only for a folder that no well-known agent reads.
    const isWorthNaming = (root: Root): boolean =>
      LOCAL_AGENTS.some(({ id }) => id === profile.id) ||
      [root, own].some((each) => !isWidelyRead(settings, each, projectFolder));
    const seen = new Set<string>();
    for (const root of roots.filter((each) => !each.plugin?.hindrance)) {
      for (const sighting of finish(cache.walk(root.path)).sightings) {
        if (seen.has(sighting.real) || !isSuspect(sighting) || obstacleTo(sighting, root, profile)?.isCertain)
          continue;
        const summary = cache.summaryOf(sighting);
        if (!summary || summary.readings[profile.id]?.status === 'rejected') continue;
        if (!names.has(identityOf(profile, { root, sighting, summary })) || !isWorthNaming(root)) continue;
        seen.add(sighting.real);
        const sentence = outcome(
          profile,
          own,
          root,
          printable(shortPath(sighting.path, machine, projectFolder)),
          tense,
        );
        agentsBySentence.set(
          sentence,
          (agentsBySentence.get(sentence) ?? new Set<string>()).add(profile.label),
        );
      }
    }
  }
  return [...agentsBySentence].map(([sentence, agents]) => `In ${listed([...agents])}, ${sentence}.`);
}

function wouldFind(profile: BasicProfile, root: Root, folder: string): boolean {
  if (!isInside(folder, root.path)) return false;
  const way = { steps: relative(root.path, folder).split('/'), isNested: false, isBehindLink: false };
  return !obstacleTo(way, root, profile)?.isCertain;
}

function isWidelyRead(settings: AgentSettings, { path }: Root, projectFolder: string | undefined): boolean {
  return LOCAL_AGENTS.some((profile) =>
    rootsOf(settings, profile, projectFolder).some((root) => root.path === path),
  );
}

function outcome(
  { discovery }: BasicProfile,
  own: Root,
  other: Root,
  place: string,
  tense: keyof typeof VERBS,
): string {
  const { be, share, shadow } = VERBS[tense];
  const { kind } = discovery.precedence;
  if (kind === 'keeps-all') return `it ${be} listed beside ${place}, which has the same name`;
  if (kind === 'race') return `it or ${place} ${be} used, by chance`;
  if (kind === 'unknown' || own.rank === other.rank)
    return `it ${share} its name with ${place}, and which is used is unknown`;
  return own.rank < other.rank ? `it ${shadow} ${place}` : `it ${be} shadowed by ${place}`;
}
