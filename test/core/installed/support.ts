import { basename, resolve } from 'pathe';
import { ReadTree } from '../../../server/src/core/files/readTree';
import { Files, finish } from '../../../server/src/core/files/files';
import { InstalledCache } from '../../../server/src/core/installed/cache';
import { detailsOf } from '../../../server/src/core/installed/details';
import { measureAll, rowOf } from '../../../server/src/core/installed/rows';
import { takeInventory } from '../../../server/src/core/installed/takeInventory';
import { skillsUnder } from '../../support/workspace';
import { MemoryFileSystem } from '../../support/memoryFileSystem';
import { skillText } from '../../support/skills';

/** A sound skill in each folder, named after it. */
export const skills = (...folders) =>
  Object.fromEntries(folders.map((folder) => [`${folder}/SKILL.md`, skillText({ name: basename(folder) })]));

export const json = JSON.stringify;

/** A machine in memory. Paths start at the first project folder, or at `~`. Every look takes the inventory afresh, through one cache. */
export function machine(
  files,
  {
    home = '/home/me',
    projects = ['/work/app'],
    env = {},
    platform = 'linux',
    extraFolders = [],
    ...disk
  } = {},
) {
  const at = (path) => resolve(projects[0] ?? '/', path.replace(/^~/, home));
  const fs = new MemoryFileSystem(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [at(path), content])),
    disk,
  );
  const cache = new InstalledCache(new Files(fs, new ReadTree(fs)));
  const inventory = () => {
    const skillsBelow = projects.flatMap((folder) => skillsUnder(fs, folder));
    const viewpoint = {
      machine: { home, env, platform },
      projectFolders: projects,
      skillsBelow,
      extraFolders,
    };
    return finish(takeInventory(cache, viewpoint));
  };
  const find = (path) => {
    const all = inventory();
    return [all, all.skills.get(at(path))];
  };
  const skill = (path) => find(path)[1];
  return {
    fs,
    cache,
    at,
    inventory,
    find,
    skill,
    paths: () => [...inventory().skills.keys()].sort(),
    status: (path, agent) => skill(path).decisions.get(agent)?.status,
    reason: (path, agent) => skill(path).decisions.get(agent).reason,
    troubles: () => inventory().troubles.map(({ path, reason }) => `${path} ${reason}`),
    details: (path) => finish(detailsOf(cache, ...find(path))),
    row(path) {
      const [all, one] = find(path);
      finish(measureAll(cache, all));
      return rowOf(cache, all, one);
    },
  };
}

/** The names of the skills that an agent offers its model, sorted. */
export const offered = (disk, id) =>
  disk
    .inventory()
    .listed.filter(({ agent }) => agent.profile.id === id)
    .map(({ name }) => name)
    .sort()
    .join(' ');
