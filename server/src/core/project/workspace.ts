import { basename, dirname } from 'pathe';
import type { AgentId } from '../agents/types';
import { allowKey, type ConfigPlace } from '../changes/editConfig';
import { Config, DEFAULT_SETTINGS } from '../config/config';
import { CONFIG_FILE } from '../config/schema';
import { targetsFor } from '../config/targets';
import { lint, type Finding } from '../lint/lint';
import { RULES } from '../rules';
import type { RuleContext } from '../rules/rule';
import { isMainIn, mainNameAmong } from '../skill/folder';
import { SkillIndex } from '../skill/neighbours';
import { Skill } from '../skill/skill';
import { isInside, selfAndAncestors } from '../text/paths';
import { TextFile } from '../text/textFile';
import { entriesOf } from '../files/entries';
import type { FileSystem } from '../files/fileSystem';
import { LoadedFolder } from '../skill/loadedFolder';
import { readText, type UnreadableFile } from '../files/readText';

/** Only skills with an open file stay loaded, so memory does not grow with the workspace. */
interface Kept {
  readonly folder: LoadedFolder;
  skill?: Skill;
}

/** Skills and their configuration, from the disk with open buffers laid over it. */
export class Workspace {
  readonly fs: FileSystem;
  /** The user's home folder. */
  readonly home: string;
  readonly index = new SkillIndex();
  /** The folders that were opened or asked for. Outside a Git repository, each is a project. */
  folders: readonly string[] = [];
  readonly #buffers = new Map<string, string>();
  readonly #kept = new Map<string, Kept>();
  readonly #owners = new Map<string, string | undefined>();
  readonly #configs = new Map<string, Config | undefined>();
  readonly #gitRoots = new Map<string, string | undefined>();

  constructor(fs: FileSystem, home: string) {
    this.fs = fs;
    this.home = home;
  }

  /** Sets an editor's text for a file, or with `undefined` goes back to the disk's. */
  setBuffer(path: string, text: string | undefined): void {
    const wasOpen = this.#buffers.has(path);
    if (text === undefined) this.#buffers.delete(path);
    else this.#buffers.set(path, text);
    if (basename(path) === CONFIG_FILE) this.#configs.clear();
    // Opening or closing a file is a moment to look at the disk again, for a client that watches nothing.
    if (text === undefined || !wasOpen) this.forget(path);
    for (const [root, kept] of this.#kept) if (isInside(path, root)) kept.skill = undefined;
  }

  /** Drops what was read from the disk. Cheap, as little is kept. */
  forget(path?: string): void {
    for (const cache of [this.#owners, this.#configs, this.#gitRoots]) cache.clear();
    for (const root of this.#kept.keys()) {
      if (!path || isInside(path, root) || isInside(root, path)) this.#kept.delete(root);
    }
  }

  /** The skill whose folder this is. */
  skillAt(root: string): Skill | undefined {
    let kept = this.#kept.get(root);
    if (!kept) {
      const entries = entriesOf(this.fs, root) ?? [];
      const saved = mainNameAmong(entries, root);
      const mainName = saved ?? this.#unsavedMainIn(root);
      if (!mainName) return undefined;
      if (!saved) entries.push({ name: mainName, kind: 'file' });
      kept = { folder: new LoadedFolder(this.fs, this.#buffers, root, mainName, entries) };
      if (this.hasOpenFile(root)) this.#kept.set(root, kept);
    }
    return (kept.skill ??= new Skill(kept.folder));
  }

  /** The folder of the nearest skill at or above a path. */
  rootOf(path: string): string | undefined {
    if (!this.#owners.has(path)) {
      const isSkill = (folder: string): boolean =>
        !!(mainNameAmong(entriesOf(this.fs, folder) ?? [], folder) ?? this.#unsavedMainIn(folder));
      this.#owners.set(path, [...selfAndAncestors(path)].find(isSkill));
    }
    return this.#owners.get(path);
  }

  /** The skill that a file belongs to. */
  skillOf(path: string): Skill | undefined {
    const root = this.rootOf(path);
    return root === undefined ? undefined : this.skillAt(root);
  }

  /** Any file's text: the editor's if it is open, else the disk's. */
  read(path: string): TextFile | UnreadableFile {
    const buffer = this.#buffers.get(path);
    return buffer === undefined ? readText(this.fs, path) : new TextFile(path, buffer);
  }

  hasOpenFile(root: string): boolean {
    for (const path of this.#buffers.keys()) if (isInside(path, root)) return true;
    return false;
  }

  /** The nearest skillwright.json at or above a folder. */
  configFor(folder: string): Config | undefined {
    return this.#inherited(this.#configs, folder, (each) => {
      const path = `${each.replace(/\/$/, '')}/${CONFIG_FILE}`;
      return this.#buffers.has(path) || this.fs.stat(path)
        ? new Config(path, this.read(path), RULES)
        : undefined;
    });
  }

  /** The Git repository that holds a folder, else the workspace folder, else its parent. */
  projectOf(folder: string): string {
    const gitRoot = this.#inherited(this.#gitRoots, folder, (each) =>
      this.fs.stat(`${each}/.git`) ? each : undefined,
    );
    return gitRoot ?? this.folders.find((each) => isInside(folder, each)) ?? dirname(folder);
  }

  /** Where a quick fix may record a setting for a skill: nowhere for a skill outside the workspace, or while the file is broken. */
  configPlaceFor(root: string): ConfigPlace | undefined {
    const config = this.configFor(root);
    if (config) return config.problems.length > 0 ? undefined : config;
    return this.folders.find((folder) => isInside(root, folder));
  }

  isIgnored(skill: Skill): boolean {
    return this.configFor(skill.root)?.ignores(skill.main.file.path) ?? false;
  }

  /** Makes a skill known to the others in its project. Returns the roots of those it affects. */
  enrol({ root, name, description }: Skill): string[] {
    return this.index.set({ root, project: this.projectOf(root), name, description });
  }

  contextFor(skill: Skill, agents?: readonly AgentId[]): RuleContext {
    const settings = this.configFor(skill.root)?.settingsFor(skill.root) ?? DEFAULT_SETTINGS;
    const place = this.configPlaceFor(skill.root);
    return {
      skill,
      settings,
      targets: targetsFor(skill.root, agents ?? settings.targets, this.home),
      neighbours: this.index.neighboursOf(skill.root),
      allowKey: place === undefined ? undefined : (key) => allowKey(place, key),
    };
  }

  isReported({ file }: Finding, skill: Skill): boolean {
    return !this.configFor(skill.root)?.ignores(file.path);
  }

  check(skill: Skill, agents?: readonly AgentId[]): Finding[] {
    if (this.isIgnored(skill)) return [];
    return lint(this.contextFor(skill, agents)).filter((finding) => this.isReported(finding, skill));
  }

  #unsavedMainIn(folder: string): string | undefined {
    const path = [...this.#buffers.keys()].find(
      (each) => isMainIn(folder, basename(each)) && dirname(each) === folder,
    );
    return path && basename(path);
  }

  #inherited<T>(
    cache: Map<string, T | undefined>,
    folder: string,
    own: (folder: string) => T | undefined,
  ): T | undefined {
    if (!cache.has(folder)) {
      const [, parent] = selfAndAncestors(folder);
      cache.set(
        folder,
        own(folder) ?? (parent === undefined ? undefined : this.#inherited(cache, parent, own)),
      );
    }
    return cache.get(folder);
  }
}
