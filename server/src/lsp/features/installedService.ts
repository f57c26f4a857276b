import * as l10n from '@vscode/l10n';
import { basename, dirname } from 'pathe';
import { Refusal } from '../../core/changes/change';
import { requireMoveOutOfCategory } from '../../core/installed/category';
import { clashesOf } from '../../core/installed/clashes';
import { contextBudgets } from '../../core/installed/contextBudget';
import { differencesBetween, type Difference } from '../../core/installed/copies';
import { repointLink } from '../../core/installed/danglingLinks';
import { detailsOf, type SkillDetails } from '../../core/installed/details';
import type { InstalledSkill, Inventory } from '../../core/installed/inventory';
import { lostSwitches } from '../../core/installed/lostSwitches';
import { danglingLinkChoice, removalChoices, type RemovalChoice } from '../../core/installed/removal';
import type { Overview } from '../../core/installed/rows';
import {
  contentsOfCopy,
  copySkill,
  destinationsFor,
  linkSkill,
  obstacleToLinking,
  type Destination,
} from '../../core/installed/share';
import type { Contents } from '../../core/project/contents/contents';
import { isSkillFileName } from '../../core/skill/folder';
import { savedSkillAt } from '../../core/skill/loadedFolder';
import type { Skill } from '../../core/skill/skill';
import { isInside } from '../../core/text/paths';
import { printable } from '../../core/text/wording';
import { findSecrets } from '../../node/findSecrets';
import type { BudgetParams, Budgets, ContentsParams, ContentsReport, ShareParams } from '../../protocol';
import { moveWithUndo } from '../moves/moveWithUndo';
import type { Session } from '../session';
import { contentsReport } from './contentsReport';
import { liveInventoryOf, type LiveInventory } from './liveInventory';

const gone = (): Refusal => new Refusal(l10n.t('That skill is no longer there.'));

/** Answers the requests about installed skills. */
export class InstalledService {
  readonly #session: Session;
  readonly #live: LiveInventory;

  constructor(session: Session) {
    this.#session = session;
    this.#live = liveInventoryOf(session);
  }

  async overview(extraFolders: readonly string[], afresh = false): Promise<Overview> {
    this.#live.setExtraFolders(extraFolders);
    if (afresh) await this.#session.scheduler.run(this.#session.workspace.fs.recheck());
    return this.#live.overview();
  }

  async details(uri: string): Promise<SkillDetails | null> {
    const found = await this.#find(uri);
    return found ? this.#session.scheduler.run(detailsOf(this.#live.cache, ...found)) : null;
  }

  async budgets({ contextSizes, ...choices }: BudgetParams): Promise<Budgets> {
    const inventory = await this.#live.current();
    const agents = await this.#session.scheduler.run(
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
    if (!first || !second) throw gone();
    return this.#session.scheduler.run(differencesBetween(fs, first, second));
  }

  async destinations(uri: string): Promise<Destination[]> {
    return destinationsFor(this.#session.workspace.fs, ...(await this.#require(uri)));
  }

  async copyContents(params: ContentsParams): Promise<ContentsReport> {
    return contentsReport(this.#session, ...(await this.#contentsOfCopy(params)));
  }

  async linkObstacle(uri: string): Promise<string | null> {
    const [, skill] = await this.#require(uri);
    return obstacleToLinking(skill) ?? null;
  }

  async share({ uri, folder, how, choices }: ShareParams): Promise<string[]> {
    const { workspace } = this.#session;
    const [inventory, skill] = await this.#require(uri);
    const destination = destinationsFor(workspace.fs, inventory, skill).find(
      (each) => each.folder === folder,
    );
    if (!destination)
      throw new Refusal(l10n.t('The skill cannot be put in {folder}.', { folder: printable(folder) }));
    if (how === 'copy') {
      const [, contents] = await this.#contentsOfCopy({ uri, choices });
      this.#session.write(copySkill(workspace.fs, contents, folder));
    } else this.#session.write(linkSkill(workspace.fs, skill, destination));
    const { machine, projectFolders } = inventory.viewpoint;
    const project = destination.projectFolder ?? projectFolders[0];
    return clashesOf(workspace, machine, project, [folder], 'done', { summary: skill.summary });
  }

  async move(uri: string): Promise<boolean> {
    const { workspace } = this.#session;
    const [inventory, skill] = await this.#require(uri);
    const move = requireMoveOutOfCategory(inventory, skill);
    const { machine, projectFolders } = inventory.viewpoint;
    const project = projectFolders.find((folder) => isInside(move.to, folder)) ?? projectFolders[0];
    const clashes = clashesOf(workspace, machine, project, [move.to], 'planned', {
      summary: skill.summary,
      leaves: skill.real,
    });
    const switches = lostSwitches(workspace.fs, machine, project, skill, move.to);
    return moveWithUndo(this.#session, move, [...clashes, ...switches]);
  }

  async repoint(uri: string, folderUri: string): Promise<null> {
    const [link, folder] = [uri, folderUri].map((each) => this.#session.pathOf(each));
    if (!link || !folder) throw new Refusal(l10n.t('A link can lead only to a folder on the same machine.'));
    this.#session.write(repointLink(this.#session.workspace.fs, await this.#live.current(), link, folder));
    return null;
  }

  async removal(uri: string): Promise<RemovalChoice[]> {
    const { fs } = this.#session.workspace;
    const path = this.#session.pathOf(uri);
    const dangling = path && danglingLinkChoice(fs, await this.#live.current(), path);
    if (dangling) return [dangling];
    return removalChoices(fs, ...(await this.#require(uri)));
  }

  async #contentsOfCopy({ uri, choices = {} }: ContentsParams): Promise<[Skill, Contents]> {
    const { fs, machine } = this.#session.workspace;
    const [, { real }] = await this.#require(uri);
    const skill = savedSkillAt(fs, real);
    if (!skill) throw gone();
    return [skill, await contentsOfCopy(fs, machine, skill, choices, findSecrets)];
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
    if (!found) throw new Refusal(l10n.t('There is no such skill in the Skills tree.'));
    return found;
  }
}
