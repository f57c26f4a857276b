import { isOddName, type PathHints } from '../parse/pathTokens';
import { groupBy } from '../text/groupBy';
import { baseNameOf, folderOf } from '../text/paths';
import { CONVENTIONAL_FOLDERS } from './fileKinds';
import { isMainIn, type FileList, type SkillFolder } from './folder';

const MAX_HINTS = 60;

/** Look-ups in a skill's listing. They go by the listing, so that they answer alike on every kind of disk. */
export class SkillFiles {
  readonly folder: SkillFolder;
  #byLowerCase?: Map<string, string[]>;
  #byName?: Map<string, string[]>;
  #byFolder?: Map<string, string[]>;
  #hints?: PathHints;
  #nestedSkills?: string[];

  constructor(folder: SkillFolder) {
    this.folder = folder;
  }

  get listing(): FileList {
    return this.folder.listing;
  }

  /** Every file, the main one included. */
  get all(): ReadonlySet<string> {
    return this.listing.files;
  }

  /** The other SKILL.md files inside this skill. */
  get nestedSkills(): readonly string[] {
    return (this.#nestedSkills ??= [...this.all].filter(
      (path) => path.includes('/') && isMainIn(`${this.folder.root}/${folderOf(path)}`, baseNameOf(path)),
    ));
  }

  belongsToNestedSkill(path: string): boolean {
    return this.nestedSkills.some((nested) => path.startsWith(`${folderOf(nested)}/`));
  }

  kindOf(path: string): 'file' | 'folder' | undefined {
    const { files, folders, unlisted, isCutShort } = this.listing;
    if (files.has(path)) return 'file';
    if (path === '' || folders.has(path)) return 'folder';
    let mayBeUnlisted = isCutShort;
    for (let parent = folderOf(path); parent && unlisted.size > 0; parent = folderOf(parent)) {
      mayBeUnlisted ||= unlisted.has(parent);
    }
    const kind = mayBeUnlisted ? this.folder.stat(`${this.folder.root}/${path}`)?.kind : undefined;
    return kind === 'other' ? 'file' : kind;
  }

  /** The path as it is spelt on disk, when it differs only in letter case or Unicode form. */
  inOtherCase(path: string): string | undefined {
    return this.inAnyCase(path)[0];
  }

  /** More than one where the disk tells letter case apart. */
  inAnyCase(path: string): readonly string[] {
    const fold = (each: string): string => each.normalize().toLowerCase();
    this.#byLowerCase ??= groupBy([...this.all, ...this.listing.folders], fold);
    return this.#byLowerCase.get(fold(path)) ?? [];
  }

  named(fileName: string): readonly string[] {
    return (this.#byName ??= groupBy(this.all, baseNameOf)).get(fileName) ?? [];
  }

  /** The files directly in a folder. */
  inFolder(folder: string): readonly string[] {
    return (this.#byFolder ??= groupBy(this.all, folderOf)).get(folder) ?? [];
  }

  under(folder: string): string[] {
    return [...this.all].filter((path) => path.startsWith(`${folder}/`));
  }

  get hints(): PathHints {
    return (this.#hints ??= this.#gatherHints());
  }

  #gatherHints(): PathHints {
    const { files, folders } = this.listing;
    const extensions = new Set(['md', 'MD']);
    for (const path of files) extensions.add(/\.(\w{1,10})$/.exec(path)?.[1] ?? 'md');
    const topFolders = [...folders].filter((path) => !path.includes('/'));
    const names = new Set([...files, ...folders].map(baseNameOf));
    return {
      extensions: [...extensions].slice(0, MAX_HINTS).sort(),
      folders: [...new Set([...CONVENTIONAL_FOLDERS, ...topFolders])].slice(0, MAX_HINTS),
      oddNames: [...names]
        .filter(isOddName)
        .sort((a, b) => b.length - a.length)
        .slice(0, MAX_HINTS * 5),
    };
  }
}
