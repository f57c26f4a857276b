import { dirname, relative } from 'pathe';
import { SkillFiles } from '../skill/files';
import type { Skill } from '../skill/skill';
import { folderOf, isOutside } from '../text/paths';

/** A file or folder that changes its place. Paths are absolute. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

/** Where every path will be after some moves that happen together. */
export function placeAfter(moves: readonly Move[]): (path: string) => string {
  const targets = new Map(moves.map(({ from, to }) => [from, to]));
  return (path) => {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      const to = targets.get(path.slice(0, end));
      if (to !== undefined) return to + path.slice(end);
    }
    return path;
  };
}

/** One skill as it will be after some moves, whether of its files, of itself or of its neighbours. */
export class Relocation {
  readonly skill: Skill;
  /** The skill's folder afterwards. */
  readonly root: string;
  readonly #place: (path: string) => string;
  #files?: SkillFiles;

  constructor(skill: Skill, place: (path: string) => string) {
    this.skill = skill;
    this.root = place(skill.root);
    this.#place = place;
  }

  /** From the skill's root now, to the skill's root afterwards. */
  pathAfter(path: string): string {
    const placed = this.#place(this.skill.pathOf(path));
    return placed.startsWith(`${this.root}/`)
      ? placed.slice(this.root.length + 1)
      : relative(this.root, placed);
  }

  changesFolder(path: string): boolean {
    const before = this.skill.pathOf(path);
    return dirname(before) !== dirname(this.#place(before));
  }

  get files(): SkillFiles {
    return (this.#files ??= this.#listAfter());
  }

  #listAfter(): SkillFiles {
    const { folder, listing } = this.skill.files;
    const after = (paths: Iterable<string>): Set<string> =>
      new Set([...paths].map((path) => this.pathAfter(path)).filter((path) => !isOutside(path)));
    const files = after(listing.files);
    const folders = after(listing.folders);
    for (const path of files)
      for (let parent = folderOf(path); parent; parent = folderOf(parent)) folders.add(parent);
    return new SkillFiles({
      root: this.root,
      mainName: folder.mainName,
      listing: { ...listing, files, folders },
      pluginRoot: folder.pluginRoot && this.#place(folder.pluginRoot),
      read: (path) => folder.read(path),
      stat: (path) => folder.stat(path),
    });
  }
}
