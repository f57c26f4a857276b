import { basename, dirname } from 'pathe';
import { Refusal } from '../../core/changes/change';
import { isSkillFileName } from '../../core/skill/folder';
import { listed, printable } from '../../core/text/wording';
import { clashesOf } from '../../core/workspace/installed/clashes';
import { contextBudgets } from '../../core/workspace/installed/contextBudget';
import { differencesBetween, type Difference } from '../../core/workspace/installed/copies';
import { detailsOf, type SkillDetails } from '../../core/workspace/installed/details';
import type { InstalledSkill, Inventory } from '../../core/workspace/installed/inventory';
import { removalOf, type Removal } from '../../core/workspace/installed/removal';
import type { Overview } from '../../core/workspace/installed/rows';
import {
  copySkill,
  destinationsFor,
  linkSkill,
  type Destination,
} from '../../core/workspace/installed/share';
import { savedSkillAt } from '../../core/workspace/installed/summary';
import { writeChange } from '../../node/writeChange';
import type { BudgetParams, Budgets } from '../../protocol';
import { BackgroundJob } from '../background';
import type { Session } from '../session';
import { LiveInventory } from './liveInventory';

const GONE = 'That skill is no longer there.';

function inSlices<Result>(steps: Generator<void, Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    function* run(): Generator<void> {
      resolve(yield* steps);
    }
    new BackgroundJob(run, reject).wake();
  });
}

/** Answers the requests about installed skills. */
export class InstalledService {
  readonly #session: Session;
  readonly #live: LiveInventory;

  constructor(session: Session) {
    this.#session = session;
    this.#live = new LiveInventory(session);
  }

  overview(extraFolders: readonly string[], afresh = false): Promise<Overview> {
    this.#live.setExtraFolders(extraFolders);
    if (afresh) this.#live.startOver();
    return this.#live.overview();
  }

  async details(uri: string): Promise<SkillDetails | null> {
    const found = await this.#find(uri);
    return found ? inSlices(detailsOf(this.#live.cache, ...found)) : null;
  }

  async budgets({ contextSizes, ...choices }: BudgetParams): Promise<Budgets> {
    const inventory = await this.#live.current();
    const agents = await inSlices(
      contextBudgets(inventory, (agent) => ({ ...choices, contextSize: contextSizes?.[agent] })),
    );
    return { agents, projectFolders: inventory.viewpoint.projectFolders };
  }

  async differences(uri: string, otherUri: string): Promise<Difference[]> {
    const { fs } = this.#session.workspace;
    const [first, second] = [uri, otherUri].map((each) => {
      const real = this.#realFolderOf(each);
      return real && savedSkillAt(fs, real);
    });
    if (!first || !second) throw new Refusal(GONE);
    return inSlices(differencesBetween(fs, first, second));
  }

  async destinations(uri: string): Promise<Destination[]> {
    return destinationsFor(this.#session.workspace.fs, ...(await this.#require(uri)));
  }

  async share(uri: string, folder: string, how: 'copy' | 'link'): Promise<string[]> {
    const { workspace } = this.#session;
    const [inventory, skill] = await this.#require(uri);
    const destination = destinationsFor(workspace.fs, inventory, skill).find(
      (each) => each.folder === folder,
    );
    if (!destination) throw new Refusal(`The skill cannot be put in ${printable(folder)}.`);
    const { change, leftOut } =
      how === 'copy'
        ? copySkill(workspace.fs, skill, folder)
        : { change: linkSkill(workspace.fs, skill, destination), leftOut: [] };
    writeChange(change);
    this.#session.reportDiskChange([{ path: folder, isEdit: false }]);
    const { machine, projectFolders } = inventory.viewpoint;
    const omissions = leftOut
      .filter(({ reason }) => reason !== 'junk')
      .map(({ path, reason }) => `${printable(path)} (${reason})`);
    return [
      ...(omissions.length > 0 ? [`Left out: ${listed(omissions)}.`] : []),
      ...clashesOf(workspace, machine, destination.projectFolder ?? projectFolders[0], [folder], 'done'),
    ];
  }

  async removal(uri: string): Promise<Removal> {
    return removalOf(this.#session.workspace.fs, ...(await this.#require(uri)));
  }

  /** Only the folder or its own main file names a skill here: once that is gone, the skill around it must not stand in. */
  #realFolderOf(uri: string): string | undefined {
    const path = this.#session.pathOf(uri);
    const { fs } = this.#session.workspace;
    return path && fs.realPath(isSkillFileName(basename(path)) ? dirname(path) : path);
  }

  async #find(uri: string): Promise<[Inventory, InstalledSkill] | undefined> {
    const inventory = await this.#live.current();
    const skill = inventory.skills.get(this.#realFolderOf(uri) ?? '');
    return skill && [inventory, skill];
  }

  async #require(uri: string): Promise<[Inventory, InstalledSkill]> {
    const found = await this.#find(uri);
    if (!found) throw new Refusal('There is no such skill in the Skills tree.');
    return found;
  }
}
