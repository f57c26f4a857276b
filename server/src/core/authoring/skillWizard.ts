import * as l10n from '@vscode/l10n';
import { basename, dirname, join, relative } from 'pathe';
import { isAgentFolder } from '../agents/folders';
import { labelsOf, LOCAL_AGENTS, profileOf, type Profile } from '../agents/profiles';
import type { AgentId } from '../agents/types';
import type { Identity } from './fillTemplate';
import { MAX_DESCRIPTION_LENGTH } from '../skill/name';
import { isInside } from '../text/paths';
import { figure, listed } from '../text/wording';
import { countTokens } from '../tokens/count';
import { realPathToBe } from '../files/links';
import { shortPath } from '../files/machine';
import { checkInput, type InputCheck } from './inputCheck';
import { descriptionProblem, nameProblem, planNewSkill, type NewSkillPlan } from './newSkill';
import { foldersToReach, missedAmong, type NewSkillFolders } from './newSkillFolders';
import { catalogueFor, DEFAULT_TEMPLATE, templateNamed, type Catalogue } from './templates';
import type { Workspace } from '../project/workspace';

export interface Draft extends Identity {
  readonly template?: string;
  readonly prompt?: string;
  readonly agents?: readonly AgentId[];
  readonly placement?: NewSkillFolders;
}

interface FolderChoice extends InputCheck {
  readonly placement: NewSkillFolders;
  readonly scope: 'project' | 'personal';
  readonly label: string;
  readonly reach: string;
}

const STAND_IN_DESCRIPTION = 'Stands in while only the name is known.';
const MAX_OTHER_FOLDERS = 5;

function reachOf(chosen: readonly Profile[], reached: readonly Profile[]): string {
  const missed = missedAmong(chosen, reached);
  if (missed.length > 0) return l10n.t('{agents} will not find it', { agents: labelsOf(missed) });
  return reached.length > 2
    ? l10n.t('for all {count} agents', { count: reached.length })
    : l10n.t('for {agents}', { agents: labelsOf(reached) });
}

/** Answers the questions of New Skill, as run on one folder. It keeps nothing between them. */
export class SkillWizard {
  readonly #workspace: Workspace;
  readonly #packageRoot: string;
  readonly #folder?: string;
  readonly #project?: string;

  constructor(workspace: Workspace, packageRoot: string, folder?: string) {
    this.#workspace = workspace;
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
  get fixedPlacement(): NewSkillFolders | undefined {
    const folder = this.#folder;
    if (folder === undefined || folder === this.#project) return undefined;
    const skill = basename(folder) === 'skills' ? undefined : this.#workspace.rootOf(folder);
    if (skill !== undefined && skill !== this.#project) return { folder: dirname(skill), links: [] };
    const skills = join(folder, 'skills');
    return { folder: isAgentFolder(skills) ? skills : folder, links: [] };
  }

  plan(draft: Draft): NewSkillPlan {
    const { prompt, template = DEFAULT_TEMPLATE, placement = this.#likeliestPlacement() } = draft;
    return planNewSkill(this.#workspace, {
      ...draft,
      placement,
      source: prompt === undefined ? templateNamed(this.catalogue, template) : { prompt },
      project: this.#project,
    });
  }

  judgeName(draft: Draft): InputCheck {
    const problem = nameProblem(draft.name);
    if (problem) return { problem };
    const check = this.#judgeIdentity({ ...draft, description: STAND_IN_DESCRIPTION });
    // Until the place is chosen, what is wrong in the likeliest one may not matter.
    return draft.placement ? check : { warning: check.problem ?? check.warning };
  }

  judgeDescription(draft: Draft): InputCheck {
    const { name, description } = draft;
    const problem = descriptionProblem(description);
    if (problem) return { problem };
    const tokens = countTokens(description);
    const counts = {
      tokens: figure(tokens),
      withName: figure(tokens + countTokens(name)),
      length: figure(Array.from(description).length),
      limit: figure(MAX_DESCRIPTION_LENGTH),
    };
    const note =
      tokens === 1
        ? l10n.t(
            'About 1 token, {withName} with the name, in every conversation. {length} of {limit} characters.',
            counts,
          )
        : l10n.t(
            'About {tokens} tokens, {withName} with the name, in every conversation. {length} of {limit} characters.',
            counts,
          );
    return { note, problem: draft.placement && this.#judgeIdentity(draft).problem };
  }

  /** `knownRoots` are the workspace's skills: a project may keep its own in a folder that no agent reads. */
  folderChoices(draft: Draft, knownRoots: Iterable<string>): FolderChoice[] {
    const { fs, machine } = this.#workspace;
    const agents = draft.agents?.map(profileOf) ?? this.defaultAgents;
    const choiceOf = (
      placement: NewSkillFolders,
      scope: FolderChoice['scope'],
      reach: string,
    ): FolderChoice => {
      const short = (path: string): string =>
        shortPath(path, machine, scope === 'project' ? this.#project : undefined);
      const folder = short(placement.folder);
      const links = placement.links.map(short);
      const label =
        links.length > 0
          ? l10n.t('{folder}, linked from {links}', {
              folder,
              links: links.reduce((all, next) => listed([all, next])),
            })
          : folder;
      return { placement, scope, label, reach, ...this.#judge({ ...draft, placement }) };
    };
    const choicesIn = (scope: FolderChoice['scope'], project?: string): FolderChoice[] =>
      foldersToReach(this.#workspace, agents, project).map(({ folder, links, reached }) =>
        choiceOf({ folder, links }, scope, reachOf(agents, reached)),
      );
    const project = this.#project;
    if (project === undefined) return choicesIn('personal');
    const templateFolders = this.catalogue.templates.map(({ folder }) => dirname(folder));
    const isPlain = (folder: string): boolean =>
      isInside(folder, project) &&
      !templateFolders.includes(realPathToBe(fs, folder)) &&
      !/(?:^|\/)\./.test(relative(project, folder));
    const plainFolders = [...new Set([...knownRoots].map((root) => dirname(root)))].filter(isPlain).sort();
    if (agents.every(({ upload }) => upload) && plainFolders.length === 0)
      plainFolders.push(`${project}/skills`);
    return [
      ...choicesIn('project', project),
      ...plainFolders
        .slice(0, MAX_OTHER_FOLDERS)
        .map((folder) =>
          choiceOf({ folder, links: [] }, 'project', l10n.t('to publish; no agent looks here')),
        ),
      ...choicesIn('personal'),
    ];
  }

  #likeliestPlacement(): NewSkillFolders {
    const local = this.defaultAgents.filter(({ upload }) => !upload);
    const agents = local.length > 0 ? local : LOCAL_AGENTS;
    return this.fixedPlacement ?? foldersToReach(this.#workspace, agents, this.#project)[0]!;
  }

  #judgeIdentity({ name, description, placement }: Draft): InputCheck {
    return this.#judge({ name, description, placement, prompt: 'Stands in for the body.' });
  }

  #judge(draft: Draft): InputCheck {
    return checkInput(() => ({ warning: this.plan(draft).clashes.join(' ') || undefined }));
  }
}
