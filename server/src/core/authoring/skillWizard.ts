import { basename, dirname, join, relative } from 'pathe';
import { labelsOf, LOCAL_AGENTS, profileOf, type Profile } from '../agents/profiles';
import type { AgentId } from '../agents/types';
import { Refusal } from '../changes/change';
import type { Identity } from './fillTemplate';
import { MAX_DESCRIPTION_LENGTH } from '../skill/name';
import { isInside } from '../text/paths';
import { counted, figure } from '../text/wording';
import { countTokens } from '../tokens/count';
import { realPathToBe } from '../files/links';
import { shortPath, type Machine } from '../files/machine';
import { descriptionProblem, nameProblem, planNewSkill, type NewSkillPlan } from './newSkill';
import { placementsFor, type Placement } from './newSkillFolders';
import { catalogueFor, DEFAULT_TEMPLATE, templateNamed, type Catalogue } from './templates';
import type { Workspace } from '../project/workspace';

export interface Draft extends Identity {
  readonly template?: string;
  readonly prompt?: string;
  readonly agents?: readonly AgentId[];
  readonly placement?: Placement;
}

interface InputCheck {
  readonly problem?: string;
  readonly warning?: string;
  readonly note?: string;
}

interface FolderChoice extends InputCheck {
  readonly placement: Placement;
  readonly scope: 'project' | 'personal';
  readonly label: string;
  readonly reach: string;
}

const STAND_IN_DESCRIPTION = 'Stands in while only the name is known.';
const MAX_OTHER_FOLDERS = 5;

/** Answers the questions of New Skill, as run on one folder. It keeps nothing between them. */
export class SkillWizard {
  readonly #workspace: Workspace;
  readonly #machine: Machine;
  readonly #packageRoot: string;
  readonly #folder?: string;
  readonly #project?: string;

  constructor(workspace: Workspace, machine: Machine, packageRoot: string, folder?: string) {
    this.#workspace = workspace;
    this.#machine = machine;
    this.#packageRoot = packageRoot;
    this.#folder = folder;
    const holders = workspace.folders.filter((each) => folder !== undefined && isInside(folder, each));
    this.#project = holders.sort((a, b) => b.length - a.length)[0];
  }

  get catalogue(): Catalogue {
    return catalogueFor(this.#workspace, this.#packageRoot, this.#folder);
  }

  get defaultAgents(): Profile[] {
    const ids =
      this.#folder === undefined ? undefined : this.#workspace.configFor(this.#folder)?.data.targets;
    return ids?.map(profileOf) ?? LOCAL_AGENTS;
  }

  /** A folder inside the project says where the skill goes: in it, beside the skill it belongs to, or in its `skills`. */
  get fixedPlacement(): Placement | undefined {
    const folder = this.#folder;
    if (folder === undefined || folder === this.#project) return undefined;
    const skill = basename(folder) === 'skills' ? undefined : this.#workspace.rootOf(folder);
    if (skill !== undefined && skill !== this.#project) return { folder: dirname(skill), links: [] };
    const skills = join(folder, 'skills');
    const isAgents = LOCAL_AGENTS.some(({ discovery }) =>
      discovery.projectRoots.some((root) => skills.endsWith(`/${root}`)),
    );
    return { folder: isAgents ? skills : folder, links: [] };
  }

  plan(draft: Draft): NewSkillPlan {
    const { prompt, template = DEFAULT_TEMPLATE, placement = this.#likeliestPlacement() } = draft;
    return planNewSkill(this.#workspace, this.#machine, {
      ...draft,
      placement,
      source: prompt === undefined ? templateNamed(this.catalogue, template) : { prompt },
      project: this.#project,
    });
  }

  judgeName(draft: Draft): InputCheck {
    const problem = nameProblem(draft.name);
    if (problem) return { problem };
    const verdict = this.#judgeIdentity({ ...draft, description: STAND_IN_DESCRIPTION });
    // Until the place is chosen, what is wrong in the likeliest one may not matter.
    return draft.placement ? verdict : { warning: verdict.problem ?? verdict.warning };
  }

  judgeDescription(draft: Draft): InputCheck {
    const { name, description } = draft;
    const problem = descriptionProblem(description);
    if (problem) return { problem };
    const tokens = countTokens(description);
    const characters = `${figure(Array.from(description).length)} of ${figure(MAX_DESCRIPTION_LENGTH)} characters`;
    const note = `About ${counted(tokens, 'token')}, ${figure(tokens + countTokens(name))} with the name, in every conversation. ${characters}.`;
    return { note, problem: draft.placement && this.#judgeIdentity(draft).problem };
  }

  /** `knownRoots` are the workspace's skills: a project may keep its own in a folder that no agent reads. */
  offers(draft: Draft, knownRoots: Iterable<string>): FolderChoice[] {
    const { fs } = this.#workspace;
    const agents = draft.agents?.map(profileOf) ?? this.defaultAgents;
    const offer = (placement: Placement, scope: FolderChoice['scope'], reach: string): FolderChoice => {
      const [folder, ...links] = [placement.folder, ...placement.links].map((path) =>
        shortPath(path, this.#machine, scope === 'project' ? this.#project : undefined),
      );
      const label = links.length > 0 ? `${folder}, linked from ${links.join(' and ')}` : folder!;
      return { placement, scope, label, reach, ...this.#judge({ ...draft, placement }) };
    };
    const offersIn = (scope: FolderChoice['scope'], project?: string): FolderChoice[] =>
      placementsFor(fs, this.#machine, agents, project).map(({ folder, links, reached }) => {
        const missed = agents.filter((agent) => !agent.upload && !reached.includes(agent));
        const everyone = reached.length > 2 ? `all ${reached.length} agents` : labelsOf(reached);
        return offer(
          { folder, links },
          scope,
          missed.length > 0 ? `${labelsOf(missed)} will not find it` : `for ${everyone}`,
        );
      });
    const project = this.#project;
    if (project === undefined) return offersIn('personal');
    const templateFolders = this.catalogue.templates.map(({ folder }) => dirname(folder));
    const isPlain = (folder: string): boolean =>
      isInside(folder, project) &&
      !templateFolders.includes(realPathToBe(fs, folder)) &&
      !/(?:^|\/)\./.test(relative(project, folder));
    const plainFolders = [...new Set([...knownRoots].map((root) => dirname(root)))].filter(isPlain).sort();
    if (agents.every(({ upload }) => upload) && plainFolders.length === 0)
      plainFolders.push(`${project}/skills`);
    return [
      ...offersIn('project', project),
      ...plainFolders
        .slice(0, MAX_OTHER_FOLDERS)
        .map((folder) => offer({ folder, links: [] }, 'project', 'to publish; no agent looks here')),
      ...offersIn('personal'),
    ];
  }

  #likeliestPlacement(): Placement {
    const local = this.defaultAgents.filter(({ upload }) => !upload);
    const agents = local.length > 0 ? local : LOCAL_AGENTS;
    return this.fixedPlacement ?? placementsFor(this.#workspace.fs, this.#machine, agents, this.#project)[0]!;
  }

  #judgeIdentity({ name, description, placement }: Draft): InputCheck {
    return this.#judge({ name, description, placement, prompt: 'Stands in for the body.' });
  }

  #judge(draft: Draft): InputCheck {
    try {
      return { warning: this.plan(draft).clashes.join(' ') || undefined };
    } catch (error) {
      if (error instanceof Refusal) return { problem: error.message };
      throw error;
    }
  }
}
