import * as l10n from '@vscode/l10n';
import { basename, dirname } from 'pathe';
import { labelsOf, SEARCHING_AGENTS } from '../agents/profiles';
import { Refusal, type Change } from '../changes/change';
import { reasonNeverToCopy, reasonNotToCopy } from '../skill/leaveOut';
import type { Skill } from '../skill/skill';
import { isInside } from '../text/paths';
import { printable } from '../text/wording';
import {
  contentsOf,
  type Contents,
  type FileChoices,
  type SecretScanner,
} from '../project/contents/contents';
import type { FileSystem } from '../files/fileSystem';
import type { Machine } from '../files/machine';
import { copiesOf, type InstalledSkill, type Inventory } from './inventory';
import { realPathToBe } from '../files/links';
import { skillsFoldersOf } from '../agents/folders';
import { linkTo } from './linkTo';
import { shownPathIn } from './rows';
import { assertFree, isTaken } from './taken';

/** A folder that a skill could be copied or linked to. */
export interface Destination {
  readonly folder: string;
  readonly place: string;
  readonly scope: 'project' | 'personal';
  readonly projectFolder?: string;
  /** The agents that look there. */
  readonly readers: string;
  readonly isTaken: boolean;
  /** The folder in it that holds another skill of the same name. */
  readonly namesake?: string;
}

/** The roots of every agent, the most widely read first, without those that lead to the skill already. */
export function destinationsFor(fs: FileSystem, inventory: Inventory, skill: InstalledSkill): Destination[] {
  const { machine, projectFolders } = inventory.viewpoint;
  const folderName = basename(skill.paths[0].path);
  const namesakes = copiesOf(inventory, skill).flatMap(({ paths }) => paths.map(({ path }) => path));
  const namesakeIn = (root: string): string | undefined => {
    const path = namesakes.find((each) => isInside(each, root));
    return path && printable(path.slice(root.length + 1));
  };
  const destinations = [...projectFolders, undefined].flatMap((projectFolder) => {
    const agents = SEARCHING_AGENTS.map((profile) => ({
      ...profile,
      roots: skillsFoldersOf(profile, machine, projectFolder),
    }));
    return [...new Set(agents.flatMap(({ roots }) => roots))]
      .map((root) => ({
        folder: `${root}/${folderName}`,
        readers: agents.filter(({ roots }) => roots.includes(root)),
      }))
      .sort((a, b) => b.readers.length - a.readers.length)
      .map(({ folder, readers }): Destination => ({
        folder,
        place: shownPathIn(inventory, dirname(folder)),
        scope: projectFolder === undefined ? 'personal' : 'project',
        projectFolder,
        readers: labelsOf(readers),
        isTaken: isTaken(fs, folder),
        namesake: namesakeIn(dirname(folder)),
      }));
  });
  return destinations.filter(({ folder }) => !isInside(realPathToBe(fs, folder), skill.real));
}

/** Secrets and dependencies stay behind, as the copy may land in a repository. */
export function contentsOfCopy(
  fs: FileSystem,
  machine: Machine,
  skill: Skill,
  choices: FileChoices,
  findSecrets: SecretScanner,
): Promise<Contents> {
  return contentsOf(
    fs,
    machine,
    skill,
    { never: reasonNeverToCopy, unlessAsked: reasonNotToCopy },
    choices,
    findSecrets,
  );
}

export function copySkill(fs: FileSystem, { files, stops }: Contents, folder: string): Change {
  assertFree(fs, folder);
  if (stops[0]) throw new Refusal([l10n.t('The skill was not copied.'), stops[0].message].join(' '));
  return files.map((file) => ({
    kind: 'write',
    path: `${folder}/${file.path}`,
    content: file.bytes(),
    isExecutable: file.isExecutable,
  }));
}

export function obstacleToLinking({ paths }: InstalledSkill): string | undefined {
  return paths.some(({ isInPluginCache, isBehindLink }) => isInPluginCache && !isBehindLink)
    ? l10n.t(
        "This skill lies in the folder of one version of a plugin. After the plugin's next update, a link would lead to the old version or nowhere.",
      )
    : undefined;
}

export function linkSkill(
  fs: FileSystem,
  skill: InstalledSkill,
  { folder, projectFolder }: Destination,
): Change {
  const obstacle = obstacleToLinking(skill);
  if (obstacle) throw new Refusal(obstacle);
  assertFree(fs, folder);
  return [linkTo(fs, folder, skill.real, projectFolder)];
}
