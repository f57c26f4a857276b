import * as l10n from '@vscode/l10n';
import { basename, dirname } from 'pathe';
import { isAgentFolder } from '../agents/folders';
import { Refusal } from '../changes/change';
import type { FileSystem } from '../files/fileSystem';
import { linksOnTheWay, realPathToBe } from '../files/links';
import { isInside } from '../text/paths';
import { danglingTargetOf } from './danglingLinks';
import { isManaged, type InstalledSkill, type Inventory } from './inventory';
import { shownPathIn } from './rows';

/** A file, a folder or a link on disk, with no link among its parents. */
export interface Removable {
  readonly path: string;
  readonly place: string;
}

/** One thing that can go. */
export interface RemovalChoice extends Removable {
  /** `stray-file` is a SKILL.md that lies directly in a folder of skills. */
  readonly kind: 'link' | 'dangling-link' | 'folder' | 'stray-file';
  /** The links that would lead nowhere without it, each before those that it passes through. */
  readonly dependents: readonly Removable[];
  /** Every path under which an editor may have its files open. */
  readonly spellings: readonly string[];
  /** How many other skills lie inside it. */
  readonly skillsInside: number;
}

/** A path by which some skill is reached. */
interface Way {
  readonly path: string;
  readonly real: string;
  readonly links: readonly string[];
  /** Set if the path's last step is a link. A linked parent makes it none: removing it would remove the real folder. */
  readonly ownLink?: string;
}

function waysIn(fs: FileSystem, { skills }: Inventory): Way[] {
  return [...skills.values()].flatMap(({ real, paths }) =>
    paths.map(({ path }) => {
      const links = path === real ? [] : linksOnTheWay(fs, path);
      const entry = links.length > 0 && `${realPathToBe(fs, dirname(path))}/${basename(path)}`;
      return { path, real, links, ownLink: links.find((link) => link === entry) };
    }),
  );
}

function ownLinksOf(ways: readonly Way[]): string[] {
  const longestFirst = ways.toSorted((a, b) => b.links.length - a.links.length);
  return [...new Set(longestFirst.flatMap(({ ownLink }) => ownLink ?? []))];
}

/** Absent unless the path is a link that the inventory found to lead nowhere, and that still does. */
export function danglingLinkChoice(
  fs: FileSystem,
  inventory: Inventory,
  path: string,
): RemovalChoice | undefined {
  if (!inventory.troubles.some((each) => each.path === path) || danglingTargetOf(fs, path) === undefined)
    return undefined;
  const place = shownPathIn(inventory, path);
  return { kind: 'dangling-link', path, place, dependents: [], spellings: [], skillsInside: 0 };
}

/** What moving a skill to the trash could take: each link to it, then the skill itself where that may go. */
export function removalChoices(fs: FileSystem, inventory: Inventory, skill: InstalledSkill): RemovalChoice[] {
  if (isManaged(skill))
    throw new Refusal(
      l10n.t(
        'This skill belongs to a plugin, an agent or an administrator. Remove it where it was installed.',
      ),
    );
  const { real, paths, summary } = skill;
  const { projectFolders, machine } = inventory.viewpoint;
  const removable = (path: string): Removable => ({ path, place: shownPathIn(inventory, path) });
  const inside = [...inventory.skills.values()].filter(
    (other) => other !== skill && isInside(other.real, real),
  );
  const holdsWorkspace = [...projectFolders, machine.home].some((folder) =>
    isInside(realPathToBe(fs, folder), real),
  );
  const roots = inventory.roots.flatMap((root) => fs.realPath(root) ?? []);
  const isFolderOfSkills =
    isAgentFolder(real) ||
    (basename(real) === 'skills' && inside.length > 0) ||
    // The parent is an agent's own folder, such as `~/.claude`, unless it is a project.
    roots.some((root) => root === real || (dirname(root) === real && !holdsWorkspace));
  if (isFolderOfSkills) {
    const spellings = [real, ...paths.map(({ path }) => path)].map((path) => `${path}/${summary.mainName}`);
    return [{ kind: 'stray-file', ...removable(spellings[0]!), dependents: [], spellings, skillsInside: 0 }];
  }

  const ways = waysIn(fs, inventory);
  const choice = (kind: 'link' | 'folder', path: string, broken: readonly Way[]): RemovalChoice => ({
    kind,
    ...removable(path),
    dependents: ownLinksOf(broken)
      .filter((link) => !isInside(link, path))
      .map(removable),
    spellings: [...new Set([path, ...broken.map((way) => way.path)])],
    skillsInside: kind === 'folder' ? inside.length : 0,
  });
  const choices = ownLinksOf(ways.filter((way) => way.real === real))
    .filter((link) => !isInside(link, real))
    .map((link) =>
      choice(
        'link',
        link,
        ways.filter(({ links }) => links.includes(link)),
      ),
    );
  if (!holdsWorkspace && !inside.some(isManaged)) {
    const broken = ways.filter((way) => [way.real, ...way.links].some((step) => isInside(step, real)));
    choices.push(choice('folder', real, broken));
  }
  if (choices.length === 0)
    throw new Refusal(
      l10n.t(
        "This skill's folder holds a whole workspace, your home or skills that an agent manages, so it is not removed from here.",
      ),
    );
  return choices;
}
