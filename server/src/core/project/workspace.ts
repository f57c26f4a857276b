import { basename, dirname } from 'pathe';
import type { AgentId } from '../agents/types';
import { allowKey, type ConfigPlace } from '../changes/editConfig';
import { Config, DEFAULT_SETTINGS } from '../config/config';
import { CONFIG_FILE } from '../config/schema';
import { targetsFor } from '../config/targets';
import { entriesOf } from '../files/entries';
import { finish, type Files, type Steps } from '../files/files';
import type { Machine } from '../files/machine';
import { Remembered } from '../files/remembered';
import { Signal } from '../files/tracked';
import { lintInSteps, type Finding } from '../lint/lint';
import { RULES } from '../rules';
import type { RuleContext } from '../rules/rule';
import { isMainIn, mainNameAmong } from '../skill/folder';
import { loadFolder, savedSkillAt, type LoadedFolder } from '../skill/loadedFolder';
import type { SkillSummary } from '../skill/neighbours';
import { Skill } from '../skill/skill';
import { isInside, selfAndAncestors } from '../text/paths';
import { Scanner, type Scan } from './scan';
import { SkillIndex } from './skillIndex';

/** Skills and their configuration, from the disk with open buffers laid over it. */
export class Workspace {
  readonly fs: Files;
  readonly machine: Machine;
  readonly index = new SkillIndex();
  #scanners = new Map<string, Scanner>();
  readonly #foldersChanged = new Signal();
  /** Only skills with an open file stay loaded, so memory does not grow with the workspace. */
  readonly #openFolders: Remembered<LoadedFolder | undefined>;
  readonly #openSkills: Remembered<Skill | undefined>;
  readonly #owners: Remembered<string | undefined>;
  readonly #configs: Remembered<Config | undefined>;
  readonly #gitRoots: Remembered<string | undefined>;

  constructor(fs: Files, machine: Machine) {
    this.fs = fs;
    this.machine = machine;
    this.#openFolders = new Remembered(fs);
    this.#openSkills = new Remembered(fs);
    // For a file in no skill, this lists every folder up to the top of the disk.
    this.#owners = new Remembered(fs, { isWatched: false });
    this.#configs = new Remembered(fs);
    this.#gitRoots = new Remembered(fs);
  }

  /** The folders that were opened or asked for. Outside a Git repository, each is a project. */
  get folders(): readonly string[] {
    this.fs.use(this.#foldersChanged.current);
    return [...this.#scanners.keys()];
  }

  set folders(folders: readonly string[]) {
    const before = this.#scanners;
    this.#scanners = new Map(folders.map((each) => [each, before.get(each) ?? new Scanner(this.fs, each)]));
    for (const [folder, scanner] of before) if (!this.#scanners.has(folder)) scanner.dispose();
    this.#foldersChanged.fire();
  }

  /** The skills in the workspace's folders. */
  *scan(): Steps<Scan> {
    const scans: Scan[] = [];
    for (const scanner of this.folders.map((folder) => this.#scanners.get(folder)!))
      scans.push(yield* scanner.scan());
    return {
      roots: [...new Set(scans.flatMap(({ roots }) => roots))],
      skipped: scans.flatMap(({ skipped }) => skipped),
      isCutShort: false,
    };
  }

  /** Sets an editor's text for a file, or with `undefined` goes back to the disk's. */
  setBuffer(path: string, text: string | undefined): void {
    const opensOrCloses = text === undefined || !this.fs.openPaths.includes(path);
    this.fs.setBuffer(path, text);
    if (opensOrCloses) for (const folder of selfAndAncestors(path)) this.#openFolders.forget(folder);
  }

  /** The skill whose folder this is. */
  skillAt(root: string): Skill | undefined {
    if (this.fs.buffersIn(root).size === 0) return savedSkillAt(this.fs.forLaterReads(), root);
    return this.#openSkills.get(root, () => {
      const buffers = this.fs.buffersIn(root);
      const folder = this.#openFolders.get(root, () =>
        loadFolder(this.fs.forLaterReads(), root, unsavedMainIn(root, buffers.keys())),
      );
      return folder && new Skill(folder, buffers);
    });
  }

  /** The folder of the nearest skill at or above a path. */
  rootOf(path: string): string | undefined {
    return this.#owners.get(path, () =>
      [...selfAndAncestors(path)].find(
        (folder) =>
          mainNameAmong(entriesOf(this.fs, folder) ?? [], folder) ?? unsavedMainIn(folder, this.fs.openPaths),
      ),
    );
  }

  /** The skill that a file belongs to. */
  skillOf(path: string): Skill | undefined {
    const root = this.rootOf(path);
    return root === undefined ? undefined : this.skillAt(root);
  }

  /** The nearest skillwright.json at or above a folder. */
  configFor(folder: string): Config | undefined {
    return inherited(this.#configs, folder, (each) => {
      const path = `${each.replace(/\/$/, '')}/${CONFIG_FILE}`;
      const isThere = this.fs.buffersIn(path).size > 0 || this.fs.stat(path);
      return isThere ? new Config(path, this.fs.text(path), RULES) : undefined;
    });
  }

  /** The Git repository that holds a folder, else the workspace folder, else its parent. */
  projectOf(folder: string): string {
    const gitRoot = inherited(this.#gitRoots, folder, (each) =>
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
  enrol({ root, name, description }: Omit<SkillSummary, 'project'>): string[] {
    return this.index.set({ root, project: this.projectOf(root), name, description });
  }

  contextFor(skill: Skill, agents?: readonly AgentId[]): RuleContext {
    return { ...this.contextAround(skill.root, agents), skill };
  }

  /** All that a skill's findings depend on, but for its own files. */
  contextAround(root: string, agents?: readonly AgentId[]): Omit<RuleContext, 'skill'> {
    const settings = this.configFor(root)?.settingsFor(root) ?? DEFAULT_SETTINGS;
    const place = this.configPlaceFor(root);
    return {
      settings,
      targets: targetsFor(root, agents ?? settings.targets, this.machine),
      neighbours: this.index.neighboursOf(root),
      allowKey: place === undefined ? undefined : (key) => allowKey(place, key),
    };
  }

  isReported({ file }: Finding, skill: Skill): boolean {
    return !this.configFor(skill.root)?.ignores(file.path);
  }

  check(skill: Skill, agents?: readonly AgentId[]): Finding[] {
    return finish(this.checkInSteps(skill, agents));
  }

  *checkInSteps(skill: Skill, agents?: readonly AgentId[]): Steps<Finding[]> {
    if (this.isIgnored(skill)) return [];
    const findings = yield* lintInSteps(this.contextFor(skill, agents));
    return findings.filter((finding) => this.isReported(finding, skill));
  }
}

function unsavedMainIn(folder: string, openPaths: Iterable<string>): string | undefined {
  const path = [...openPaths]
    .sort()
    .find((each) => isMainIn(folder, basename(each)) && dirname(each) === folder);
  return path && basename(path);
}

/** A folder's own value, else its nearest ancestor's. */
function inherited<Value>(
  known: Remembered<Value | undefined>,
  folder: string,
  own: (folder: string) => Value | undefined,
): Value | undefined {
  return known.get(folder, () => {
    const [, parent] = selfAndAncestors(folder);
    return own(folder) ?? (parent === undefined ? undefined : inherited(known, parent, own));
  });
}
