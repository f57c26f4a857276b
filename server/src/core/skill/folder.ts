import type { FolderEntry, Stat } from '../files/fileSystem';
import type { UnreadableFile } from '../files/readText';
import type { TextFile } from '../text/textFile';

export const SKILL_FILE = 'SKILL.md';

export function isSkillFileName(name: string): boolean {
  return name.length === SKILL_FILE.length && name.toLowerCase() === 'skill.md';
}

/** Here a `skill.md` is a page or a command about skills, unless the folder lies among skills. */
const OTHER_MARKDOWN = /(?<!\/skills)\/(?:commands|agents|prompts|rules|docs?|references?)$/;

/** Whether a file of this name makes a skill of the folder. */
export function isMainIn(folder: string, name: string): boolean {
  return name === SKILL_FILE || (isSkillFileName(name) && !OTHER_MARKDOWN.test(folder));
}

/** Paths are relative to the skill's root, with forward slashes. */
export interface FileList {
  readonly files: ReadonlySet<string>;
  readonly folders: ReadonlySet<string>;
  readonly links: ReadonlySet<string>;
  /** Folders that were not entered: dependencies, links and those that could not be read. */
  readonly unlisted: ReadonlySet<string>;
  /** True when a limit stopped the listing. */
  readonly isCutShort: boolean;
}

/** All that a skill may ask of the disk. The workspace provides it. */
export interface SkillFolder {
  readonly root: string;
  /** The main file's name as spelt on disk. */
  readonly mainName: string;
  readonly listing: FileList;
  /** The root of the plugin that holds the skill, if any. */
  readonly pluginRoot: string | undefined;
  /** Reads a file of this skill. Nothing outside the skill is ever read. `buffer` is an editor's text for it. */
  read(relativePath: string, buffer?: string): TextFile | UnreadableFile;
  stat(absolutePath: string): Stat | undefined;
}

/** The name of the skill file among a folder's entries, the right spelling first. */
export function mainNameAmong(entries: readonly FolderEntry[], folder: string): string | undefined {
  // In sorted entries, capitals come first.
  return entries.find(({ name, kind }) => kind !== 'folder' && isMainIn(folder, name))?.name;
}
