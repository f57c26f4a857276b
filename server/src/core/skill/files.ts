import { isOddName, type PathHints } from '../parse/pathTokens';
import { groupBy, groupByEach } from '../text/groupBy';
import { baseNameOf, folderOf, foldersAbove } from '../text/paths';
import { CONVENTIONAL_FOLDERS } from './fileKinds';
import { isMainIn, type FileList, type SkillFolder } from './folder';
import { PatternIndex } from './patterns';

const MAX_HINTS = 60;

/** Look-ups in a skill's listing. They go by the listing, so that they answer alike on every kind of disk. */
export class SkillFiles {
  readonly folder: SkillFolder;
  #byLowerCase?: Map<string, string[]>;
  #byName?: Map<string, string[]>;
  #byFolder?: Map<string, string[]>;
  #byFolderAbove?: Map<string, string[]>;
  #patterns?: PatternIndex;
  #nestedRoots?: Set<string>;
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
    const roots = (this.#nestedRoots ??= new Set(this.nestedSkills.map(folderOf)));
    return roots.size > 0 && foldersAbove(path).some((folder) => roots.has(folder));
  }

  kindOf(path: string): 'file' | 'folder' | undefined {
    const { files, folders, unlisted, isCutShort } = this.listing;
    if (files.has(path)) return 'file';
    if (path === '' || folders.has(path)) return 'folder';
    const mayBeUnlisted =
      isCutShort || (unlisted.size > 0 && foldersAbove(path).some((each) => unlisted.has(each)));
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

  /** The files in a folder, at any depth. */
  under(folder: string): readonly string[] {
    return (this.#byFolderAbove ??= groupByEach(this.all, foldersAbove)).get(folder) ?? [];
  }

  get patterns(): PatternIndex {
    return (this.#patterns ??= new PatternIndex(this.all));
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
