import { basename, dirname } from 'pathe';
import { CONFIG_FILE } from '../../core/config/schema';
import { configFindings } from '../../core/lint/lint';
import { isSkillFileName } from '../../core/skill/folder';
import { isInside, selfAndAncestors } from '../../core/text/paths';
import { messageOf } from '../../core/text/wording';
import { scanForSkills } from '../../core/project/scan';
import { SkillsChanged } from '../../protocol';
import { BackgroundJob } from '../background';
import { Publisher } from '../publisher';
import type { DiskEvent, Session } from '../session';

/** Lets the editor send its open files before the scan starts, and gathers a burst of disk events into one pass. */
const SETTLE_MS = 50;
const FRAME_MS = 16;

export function serveDiagnostics(session: Session): void {
  const checker = new Checker(session);
  session.started.event(() => checker.rescan());
  session.foldersChanged.event(() => checker.rescan());
  session.bufferChanged.event((path) => checker.bufferChanged(path));
  session.diskChanged.event((events) => checker.diskChanged(events));
}

/** Decides which skill is checked when: an edited one at once, the rest in the background. */
class Checker {
  readonly #session: Session;
  readonly #publisher: Publisher;
  readonly #job: BackgroundJob;
  readonly #edited = new Set<string>();
  readonly #stale = new Set<string>();
  /** Skills that mention something outside themselves, whose findings any new or deleted file may change. */
  readonly #lookingOut = new Set<string>();
  readonly #changedRoots = new Set<string>();
  #scanned = new Set<string>();
  #needsScan = false;
  #lastEditMs = 0;

  constructor(session: Session) {
    this.#session = session;
    this.#publisher = new Publisher(session);
    this.#job = new BackgroundJob(
      () => this.#catchUp(),
      (error) => session.connection.console.error(messageOf(error)),
    );
  }

  rescan(): void {
    this.#needsScan = true;
    this.#job.wake(SETTLE_MS);
  }

  bufferChanged(path: string): void {
    if (basename(path) === CONFIG_FILE) return this.#configChanged(path);
    const root = this.#session.workspace.rootOf(path) ?? dirname(path);
    if (!this.#session.workspace.rootOf(path) && !this.#session.knownRoots.has(root)) return;
    // No debounce while a check fits in a frame. When it does not, edits gather so that they cannot pile up.
    if (this.#edited.size === 0) {
      if (this.#lastEditMs < FRAME_MS) setImmediate(() => this.#checkEdited());
      else setTimeout(() => this.#checkEdited(), this.#lastEditMs / 4);
    }
    this.#edited.add(root);
  }

  diskChanged(events: readonly DiskEvent[]): void {
    const { knownRoots, workspace } = this.#session;
    for (const { path, isEdit } of events) {
      const name = basename(path);
      if (name === CONFIG_FILE) this.#configChanged(path);
      for (const folder of selfAndAncestors(path)) if (knownRoots.has(folder)) this.#stale.add(folder);
      const isNewSkill = isSkillFileName(name) && !this.#scanned.has(dirname(path));
      if (isNewSkill || name === '.gitignore' || (!isEdit && workspace.fs.stat(path)?.kind === 'folder'))
        this.#needsScan = true;
    }
    const moved = new Set(events.filter(({ isEdit }) => !isEdit).map(({ path }) => path));
    for (const root of moved.size > 0 ? knownRoots : []) {
      if (!this.#lookingOut.has(root) && ![...selfAndAncestors(root)].some((folder) => moved.has(folder)))
        continue;
      workspace.forget(root);
      this.#stale.add(root);
    }
    this.#job.wake(SETTLE_MS);
  }

  #configChanged(path: string): void {
    const config = this.#session.workspace.configFor(dirname(path));
    this.#publisher.publish(path, config?.file.path === path ? configFindings(config) : [], [path]);
    this.#markStale([...this.#session.knownRoots].filter((root) => isInside(root, dirname(path))));
  }

  #markStale(roots: readonly string[]): void {
    for (const root of roots) this.#stale.add(root);
    if (roots.length > 0) this.#job.wake(SETTLE_MS);
  }

  #checkEdited(): void {
    const started = performance.now();
    for (const root of this.#edited) this.#check(root);
    this.#edited.clear();
    this.#lastEditMs = performance.now() - started;
    this.#announce();
  }

  *#catchUp(): Generator<void> {
    const { workspace } = this.#session;
    while (this.#needsScan || this.#stale.size > 0) {
      if (this.#needsScan) yield* this.#scan();
      const roots = [...this.#stale];
      for (const root of [...roots.filter((each) => workspace.hasOpenFile(each)), ...roots]) {
        if (this.#stale.has(root)) yield this.#check(root);
      }
    }
    this.#announce();
  }

  *#scan(): Generator<void> {
    const { workspace, connection } = this.#session;
    this.#needsScan = false;
    const found = new Set<string>();
    for (const folder of workspace.folders) {
      for (const event of scanForSkills(workspace.fs, folder)) {
        if (event.kind === 'skill') found.add(event.root);
        if (event.kind === 'skipped') connection.console.warn(`Skipped ${event.folder}: ${event.reason}.`);
        yield;
      }
    }
    for (const root of [...found, ...this.#scanned])
      if (found.has(root) !== this.#scanned.has(root)) this.#stale.add(root);
    this.#scanned = found;
  }

  #check(root: string): void {
    const { workspace, knownRoots, openPaths } = this.#session;
    this.#stale.delete(root);
    this.#changedRoots.add(root);
    this.#lookingOut.delete(root);
    const skill =
      this.#scanned.has(root) || workspace.hasOpenFile(root) ? workspace.skillAt(root) : undefined;
    if (skill) knownRoots.add(root);
    else knownRoots.delete(root);
    const isChecked = skill !== undefined && !workspace.isIgnored(skill);
    this.#markStale(isChecked ? workspace.enrol(skill) : workspace.index.delete(root));
    const answered = openPaths.filter(
      (path) => isInside(path, root) && basename(path) !== CONFIG_FILE && workspace.rootOf(path) === root,
    );
    this.#publisher.publish(root, isChecked ? workspace.check(skill) : [], answered);
    if (!isChecked) return;
    if (skill.hasLookedOutside || skill.graph.mentions.some(({ state }) => state === 'outside'))
      this.#lookingOut.add(root);
    const config = workspace.configFor(root);
    if (config && config.problems.length > 0)
      this.#publisher.publish(config.file.path, configFindings(config));
  }

  #announce(): void {
    if (this.#session.options.isOwnClient && this.#changedRoots.size > 0) {
      this.#session.notify(SkillsChanged, {
        roots: [...this.#changedRoots].map((root) => this.#session.uriOf(root)),
      });
    }
    this.#changedRoots.clear();
  }
}
