import * as l10n from '@vscode/l10n';
import { entriesOf } from '../files/entries';
import type { FileSystem, FolderEntry, Stat } from '../files/fileSystem';
import { readText, tooLarge, UnreadableFile } from '../files/readText';
import { folderOf, isInside, selfAndAncestors } from '../text/paths';
import { BOM, TextFile } from '../text/textFile';
import { isMarkdown } from './fileKinds';
import { mainNameAmong, type FileList, type SkillFolder } from './folder';
import { listSkill } from './listFiles';
import { Skill } from './skill';

export function pluginRootOf(fs: Pick<FileSystem, 'stat'>, folder: string): string | undefined {
  return [...selfAndAncestors(folder)]
    .slice(0, 5)
    .find((each) => fs.stat(`${each}/.claude-plugin/plugin.json`));
}

/** Undefined if the folder holds no skill. `unsavedMain` is a main file that so far only an editor has. */
export function loadFolder(fs: FileSystem, root: string, unsavedMain?: string): LoadedFolder | undefined {
  const entries = entriesOf(fs, root) ?? [];
  const saved = mainNameAmong(entries, root);
  if (saved) return new LoadedFolder(fs, root, saved, entries);
  if (!unsavedMain) return undefined;
  return new LoadedFolder(fs, root, unsavedMain, [...entries, { name: unsavedMain, kind: 'file' }]);
}

/** A skill as agents see it: without the editor's unsaved text. */
export function savedSkillAt(fs: FileSystem, root: string): Skill | undefined {
  const folder = loadFolder(fs, root);
  return folder && new Skill(folder);
}

/** A skill's folder, each part as it was on disk when first asked for. */
export class LoadedFolder implements SkillFolder {
  readonly root: string;
  readonly mainName: string;
  readonly #fs: FileSystem;
  readonly #saved = new Map<string, TextFile | UnreadableFile>();
  readonly #edited = new Map<string, { buffer: string; file: TextFile }>();
  readonly #stats = new Map<string, Stat | undefined>();
  readonly #topEntries: readonly FolderEntry[];
  #listing?: FileList;

  constructor(fs: FileSystem, root: string, mainName: string, topEntries: readonly FolderEntry[]) {
    this.#topEntries = topEntries;
    this.#fs = fs;
    this.root = root;
    this.mainName = mainName;
  }

  get listing(): FileList {
    return (this.#listing ??= listSkill(this.#fs, this.root, this.#topEntries));
  }

  get pluginRoot(): string | undefined {
    return pluginRootOf(this, this.root);
  }

  stat(path: string): Stat | undefined {
    if (!this.#stats.has(path)) this.#stats.set(path, this.#fs.stat(path));
    return this.#stats.get(path);
  }

  read(relativePath: string, buffer?: string): TextFile | UnreadableFile {
    const path = `${this.root}/${relativePath}`;
    let saved = this.#saved.get(path);
    if (!saved) this.#saved.set(path, (saved = this.#escape(relativePath) ?? readText(this.#fs, path)));
    // A buffer shows neither the encoding nor a byte order mark, so those facts stay the disk's.
    if (buffer === undefined || (saved instanceof UnreadableFile && this.stat(path))) return saved;
    const edited = this.#edited.get(path);
    if (edited?.buffer === buffer) return edited.file;
    const refusal = tooLarge(buffer.length);
    if (refusal) return refusal;
    const needsBom = saved instanceof TextFile && saved.hasBom && !buffer.startsWith(BOM);
    const file = new TextFile(path, needsBom ? BOM + buffer : buffer);
    this.#edited.set(path, { buffer, file });
    return file;
  }

  /** A link must not bring a file from elsewhere into a report. SKILL.md may be a link to any Markdown file, as agents allow. */
  #escape(relativePath: string): UnreadableFile | undefined {
    const { files, links } = this.listing;
    const isPlainFile =
      files.has(relativePath) && !links.has(relativePath) && !links.has(folderOf(relativePath));
    const real = isPlainFile ? undefined : this.#fs.realPath(`${this.root}/${relativePath}`);
    if (!real || isInside(real, this.#fs.realPath(this.root) ?? this.root)) return undefined;
    if (relativePath === this.mainName && isMarkdown(real)) return undefined;
    return new UnreadableFile((file) =>
      l10n.t('{file} is a link to something outside the skill, which Skillwright does not read.', { file }),
    );
  }
}
