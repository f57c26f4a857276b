import { basename, dirname } from 'pathe';
import type { Config } from '../config/config';
import { CONFIG_FILE } from '../config/schema';
import type { Steps } from '../files/files';
import { Tracked } from '../files/tracked';
import { configFindings, type Finding } from '../lint/lint';
import type { Scan } from './scan';
import type { Workspace } from './workspace';

export interface CheckListener {
  /** There is work for `catchUp`. */
  due(): void;
  scanned(scan: Scan): void;
  /** Replaces all that was reported for a skill's folder or a skillwright.json, whose open files these are. */
  checked(subject: string, findings: readonly Finding[], openPaths: readonly string[]): void;
}

/** A list of subjects, and whether it still holds. */
interface Subjects {
  readonly tracked: Tracked;
  readonly paths: ReadonlySet<string>;
}

/**
 * Keeps the findings of the workspace's skills and the open ones true. Each is a tracked result: this only decides
 * when those that were dropped are made again.
 */
export class Checker {
  /** The folder of every skill that was found in the workspace or opened. */
  readonly #roots: Set<string>;
  readonly #workspace: Workspace;
  readonly #listener: CheckListener;
  readonly #results = new Map<string, Tracked>();
  readonly #due = new Set<string>();
  /** For each skill that it governs. A skillwright.json is reported while it governs one, or is open. */
  readonly #brokenConfigs = new Map<string, string>();
  #scanned?: Subjects;
  #opened?: Subjects;

  constructor(workspace: Workspace, roots: Set<string>, listener: CheckListener) {
    this.#roots = roots;
    this.#workspace = workspace;
    this.#listener = listener;
  }

  /** Checks what is due and has an open file. */
  *checkOpen(): Steps<void> {
    for (const subject of this.#openSubjects()) if (this.#due.has(subject)) yield* this.#check(subject);
  }

  *catchUp(): Steps<void> {
    do {
      yield* this.checkOpen();
      if (!this.#scanned || this.#scanned.tracked.isStale) yield* this.#scan();
      for (const subject of this.#due) {
        yield* this.#check(subject);
        yield;
      }
    } while (this.#scanned!.tracked.isStale || this.#opened!.tracked.isStale);
  }

  #openSubjects(): ReadonlySet<string> {
    if (this.#opened && !this.#opened.tracked.isStale) return this.#opened.paths;
    const { fs } = this.#workspace;
    const tracked = new Tracked(() => this.#listener.due());
    const subjects = fs.track(tracked, () => fs.openPaths.flatMap((path) => this.#subjectOf(path) ?? []));
    this.#opened = this.#replaced(this.#opened, { tracked, paths: new Set(subjects) });
    return this.#opened.paths;
  }

  #subjectOf(path: string): string | undefined {
    return isConfig(path) ? path : this.#workspace.rootOf(path);
  }

  *#scan(): Steps<void> {
    const tracked = new Tracked(() => this.#listener.due());
    const scan = yield* this.#workspace.fs.trackSteps(tracked, this.#workspace.scan());
    this.#scanned = this.#replaced(this.#scanned, { tracked, paths: new Set(scan.roots) });
    this.#listener.scanned(scan);
  }

  /** What joins a list is due unless its result holds, and what leaves one always is. */
  #replaced(before: Subjects | undefined, now: Subjects): Subjects {
    for (const path of now.paths) if (!this.#results.has(path)) this.#due.add(path);
    for (const path of before?.paths ?? []) if (!now.paths.has(path)) this.#results.get(path)?.drop();
    return now;
  }

  *#check(subject: string): Steps<void> {
    const isOpen = this.#openSubjects().has(subject);
    this.#due.delete(subject);
    const tracked = new Tracked(() => {
      this.#results.delete(subject);
      this.#due.add(subject);
      this.#listener.due();
    });
    const isWanted = isConfig(subject)
      ? isOpen || [...this.#brokenConfigs.values()].includes(subject)
      : isOpen || this.#scanned?.paths.has(subject) === true;
    if (isWanted) this.#results.set(subject, tracked);
    const { fs } = this.#workspace;
    const findings = isConfig(subject)
      ? fs.track(tracked, () => this.#checkConfig(subject, isWanted))
      : yield* untilStale(tracked, fs.trackSteps(tracked, this.#checkSkill(subject, isWanted)));
    // It changed between two steps, and a later check may have been reported already.
    if (!findings) return;
    const openPaths = isOpen ? fs.openPaths.filter((path) => this.#subjectOf(path) === subject) : [];
    this.#listener.checked(subject, findings, openPaths);
  }

  #checkConfig(path: string, isWanted: boolean): Finding[] {
    const config = isWanted ? this.#workspace.configFor(dirname(path)) : undefined;
    return config?.file.path === path ? configFindings(config) : [];
  }

  *#checkSkill(root: string, isWanted: boolean): Steps<Finding[]> {
    const workspace = this.#workspace;
    const skill = isWanted ? workspace.skillAt(root) : undefined;
    if (skill) this.#roots.add(root);
    else this.#roots.delete(root);
    const isChecked = skill !== undefined && !workspace.isIgnored(skill);
    const neighbours = isChecked ? workspace.enrol(skill) : workspace.index.delete(root);
    for (const neighbour of neighbours) this.#results.get(neighbour)?.drop();
    this.#noteConfig(root, skill && workspace.configFor(root));
    return isChecked ? yield* workspace.checkInSteps(skill) : [];
  }

  #noteConfig(root: string, config: Config | undefined): void {
    const before = this.#brokenConfigs.get(root);
    const now = config?.problems.length ? config.file.path : undefined;
    if (now === undefined) this.#brokenConfigs.delete(root);
    else this.#brokenConfigs.set(root, now);
    if (before !== undefined && before !== now) this.#results.get(before)?.drop();
    if (now === undefined || this.#results.has(now)) return;
    this.#due.add(now);
    this.#listener.due();
  }
}

function* untilStale<Result>(tracked: Tracked, steps: Steps<Result>): Steps<Result | undefined> {
  while (!tracked.isStale) {
    const step = steps.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}

function isConfig(path: string): boolean {
  return basename(path) === CONFIG_FILE;
}
