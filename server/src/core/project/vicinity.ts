import { basename, dirname } from 'pathe';
import { agentRootOf, isAgentFolder } from '../agents/folders';
import type { Vicinity } from '../changes/followMoves';
import { CONFIG_FILE } from '../config/schema';
import { entriesOf, NEVER_ENTERED } from '../files/entries';
import { ignoresForScan, isIgnored, noIgnores, withIgnoreFile } from '../files/gitignore';
import { mayHoldPaths } from '../skill/fileKinds';
import { pluginRootOf } from '../skill/loadedFolder';
import type { Skill } from '../skill/skill';
import { isInside } from '../text/paths';
import { TextFile } from '../text/textFile';
import type { Workspace } from './workspace';

export const MAX_SEARCHED = 20_000;

/** In an agent's own folder, these hold what a person wrote. The rest is its history and caches. */
const AUTHORED = /^(?:agents|commands|hooks|prompts|rules)$/;

/** The skills and the other files that may name `owners`. `isCutShort` says that a limit ended the search. */
export function vicinityOf(
  workspace: Workspace,
  knownRoots: Iterable<string>,
  owners: readonly Skill[],
): Vicinity & { readonly isCutShort: boolean } {
  const { fs, machine } = workspace;
  const skills = skillsBeside(workspace, knownRoots, owners);
  const realOf = (path: string): string => fs.realPath(path) ?? path;
  const taken = new Set([...owners, ...skills].map(({ root }) => realOf(root)));
  const { paths, isCutShort } = searchedFiles(workspace, owners, taken);
  return {
    skills,
    isCutShort,
    files: (function* () {
      for (const path of paths) {
        const file = fs.text(path);
        if (file instanceof TextFile) yield file;
      }
    })(),
    originsOf: (path) => ({
      home: machine.home,
      project: workspace.projectOf(dirname(path)),
      plugin:
        pluginRootOf(fs, dirname(path)) ??
        (dirname(path).endsWith('-plugin') ? dirname(dirname(path)) : undefined),
    }),
    realPath: (path) => fs.realPath(path),
  };
}

/** A skill that is known by several paths is taken once, or its files would be edited twice. */
function skillsBeside(workspace: Workspace, knownRoots: Iterable<string>, owners: readonly Skill[]): Skill[] {
  const realOf = (root: string): string => workspace.fs.realPath(root) ?? root;
  const seen = new Set(owners.map(({ root }) => realOf(root)));
  // Behind a linked skills folder, siblings are taken by the same way in, so that `../name` leads to an owner.
  const waysIn = new Map(owners.map(({ root }) => [realOf(dirname(root)), dirname(root)]));
  return [...knownRoots].flatMap((root) => {
    const real = realOf(root);
    if (seen.has(real)) return [];
    seen.add(real);
    const wayIn = waysIn.get(dirname(real));
    return workspace.skillAt(wayIn ? `${wayIn}/${basename(real)}` : root) ?? [];
  });
}

/** The workspace's files that are in none of the `taken` folders, nearest the top first, and the settings beside each owner. */
function searchedFiles(
  { fs, folders, machine }: Workspace,
  owners: readonly Skill[],
  taken: Set<string>,
): { paths: string[]; isCutShort: boolean } {
  const agentsFolders = owners
    .flatMap(({ root }) => agentRootOf(root, machine) ?? [])
    .map(({ path }) => dirname(path));
  const isInWorkspace = (path: string): boolean => folders.some((folder) => isInside(path, folder));
  const queue = [
    ...folders.map((path) => ({ path, ignores: ignoresForScan(fs, path), isAgents: false })),
    ...agentsFolders
      .filter((path) => !isInWorkspace(path))
      .map((path) => ({ path, ignores: noIgnores(path), isAgents: true })),
  ];
  const paths: string[] = [];
  let count = 0;
  for (const { path: folder, ignores: outer, isAgents } of queue) {
    const real = fs.realPath(folder) ?? folder;
    if (taken.has(real)) continue;
    taken.add(real);
    const ignores = withIgnoreFile(fs, outer, folder);
    for (const { name, kind } of entriesOf(fs, folder) ?? []) {
      if (++count > MAX_SEARCHED) return { paths, isCutShort: true };
      const path = `${folder}/${name}`;
      if (kind === 'file' && mayHoldPaths(name) && name !== CONFIG_FILE) paths.push(path);
      if (kind !== 'folder' || NEVER_ENTERED.has(name) || (isAgents && !AUTHORED.test(name))) continue;
      // An agent reads its folder whether or not Git ignores it.
      if (isAgentFolder(path)) queue.push({ path, ignores: noIgnores(path), isAgents: false });
      else if (!isIgnored(`${path}/`, ignores)) queue.push({ path, ignores, isAgents: false });
    }
  }
  return { paths, isCutShort: false };
}
