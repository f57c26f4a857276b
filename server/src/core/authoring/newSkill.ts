import * as l10n from '@vscode/l10n';
import { dirname, join, relative } from 'pathe';
import { profileOf, PROFILES } from '../agents/profiles';
import type { AgentId } from '../agents/types';
import { Refusal, type Change } from '../changes/change';
import { mainFromPrompt } from './fromPrompt';
import {
  bundledText,
  fillFile,
  fillMain,
  frontmatterHead,
  type Identity,
  type MainText,
} from './fillTemplate';
import { lint, type Finding } from '../lint/lint';
import { Frontmatter } from '../parse/frontmatter';
import { SKILL_FILE } from '../skill/folder';
import { MAX_DESCRIPTION_LENGTH, nameFault, toValidName } from '../skill/name';
import type { Skill } from '../skill/skill';
import { figure, quoted } from '../text/wording';
import { entriesOf } from '../files/entries';
import type { BundledFile } from '../project/contents/gatherFiles';
import { clashesOf } from '../installed/clashes';
import { realPathToBe } from '../files/links';
import { shortPath } from '../files/machine';
import type { NewSkillFolders } from './newSkillFolders';
import { plannedSkill } from './plannedSkill';
import { readTemplate, type Template } from './templates';
import type { Workspace } from '../project/workspace';

export interface NewSkill extends Identity {
  /** A template, or text to take as the body. */
  readonly source: Template | { readonly prompt: string };
  readonly placement: NewSkillFolders;
  /** It must suit these, and also the agents that follow from where it lies. */
  readonly agents?: readonly AgentId[];
  /** The folder from which the agents are run, which decides what the skill could shadow. */
  readonly project?: string;
}

export interface NewSkillPlan {
  readonly root: string;
  readonly links: readonly string[];
  readonly main: MainText;
  readonly change: Change;
  /** The installed skills that it would shadow, or be shadowed by, as sentences. */
  readonly clashes: readonly string[];
  /** What a prompt holds and the skill does not, as sentences. With any, the source is still needed. */
  readonly losses: readonly string[];
  /** What else the user should know, although the skill can be made. */
  readonly warnings: readonly string[];
}

export function nameProblem(name: string): string | undefined {
  const fault = nameFault(name);
  const nearest = toValidName(name);
  if (!fault || nameFault(nearest)) return fault;
  return `${fault} ${l10n.t('Try "{name}".', { name: nearest })}`;
}

export function descriptionProblem(description: string): string | undefined {
  const length = Array.from(description).length;
  if (!description.trim())
    return l10n.t('The description is empty. Say what the skill does and when to use it.');
  if (/\p{Cs}/u.test(description))
    return l10n.t('The description holds half of a character, which UTF-8 cannot store.');
  if (length <= MAX_DESCRIPTION_LENGTH) return undefined;
  return l10n.t('The description has {length} characters, and the limit is {limit}.', {
    length: figure(length),
    limit: figure(MAX_DESCRIPTION_LENGTH),
  });
}

/** Works out a new skill and checks it in memory. Throws a Refusal unless it can be made, and made sound. */
export function planNewSkill(workspace: Workspace, wanted: NewSkill): NewSkillPlan {
  const { fs, machine } = workspace;
  const { name, description, source, placement, project } = wanted;
  const problem = nameProblem(name) ?? descriptionProblem(description);
  if (problem) throw new Refusal(problem);
  const root = join(placement.folder, name);
  const links = placement.links.map((folder) => join(folder, name));
  for (const path of [root, ...links]) {
    // The listing also shows a link that leads nowhere.
    if (fs.stat(path) || entriesOf(fs, dirname(path))?.some((entry) => entry.name === name))
      throw new Refusal(
        l10n.t('{path} already exists. Choose another name.', { path: shortPath(path, machine, project) }),
      );
  }

  const { main, files, notes, losses } = contentOf(workspace, wanted);
  const skill = plannedSkill(fs, root, files);
  const findings = findingsOn(workspace, skill, wanted);
  const ofIdentity = findingOnIdentity(workspace, root, wanted);
  if (ofIdentity) throw new Refusal(ofIdentity.message);
  // Faults in the user's own prompt are best mended in the editor, once it is a skill.
  const error = findings.find(({ severity }) => severity === 'error');
  if (error && 'id' in source)
    throw new Refusal(
      l10n.t('The template {id} would give a skill with an error. {message}', {
        id: quoted(source.id),
        message: error.message,
      }),
    );

  const outer = workspace.rootOf(placement.folder);
  const realRoot = realPathToBe(fs, root);
  return {
    root,
    links,
    main,
    change: [
      // SKILL.md is last, so that no watcher sees the skill with files missing.
      ...files.map((file) => ({
        kind: 'write' as const,
        path: `${root}/${file.path}`,
        content: file.bytes(),
        isExecutable: file.isExecutable,
      })),
      ...links.map((path) => ({
        kind: 'link' as const,
        path,
        target: relative(realPathToBe(fs, dirname(path)), realRoot),
      })),
    ],
    losses,
    clashes: clashesOf(workspace, machine, project, [root, ...links]),
    warnings: [
      ...(outer
        ? [
            l10n.t('It lies inside the skill at {folder}, where not every agent looks for skills.', {
              folder: outer,
            }),
          ]
        : []),
      ...notes,
      ...new Set(findings.map(({ message }) => message)),
    ],
  };
}

function contentOf(
  { fs }: Workspace,
  wanted: NewSkill,
): { main: MainText; files: BundledFile[]; notes: string[]; losses: readonly string[] } {
  const { source } = wanted;
  if ('prompt' in source) {
    const main = mainFromPrompt(source.prompt, wanted);
    const files = [...sidecarsFor(main, wanted), bundledText(SKILL_FILE, main.text)];
    return { main, files, notes: [], losses: main.losses };
  }
  const template = readTemplate(fs, source);
  const main = fillMain(template.main, wanted);
  return {
    main,
    files: [...template.others.map((file) => fillFile(file, wanted)), bundledText(SKILL_FILE, main.text)],
    notes: template.leftOut.map(({ path, reason }) =>
      l10n.t('{path} was not copied from the template: {reason}.', { path: quoted(path), reason }),
    ),
    losses: [],
  };
}

/** A manual-only prompt stays so in the agents that keep that switch in a file of their own. */
function sidecarsFor({ text }: MainText, { agents }: NewSkill): BundledFile[] {
  if (!new Frontmatter(text).isTrue('disable-model-invocation')) return [];
  return (agents?.map(profileOf) ?? PROFILES).flatMap(({ sidecar }) =>
    sidecar ? [bundledText(sidecar.path, `${sidecar.implicitUseKey.replace('.', ':\n  ')}: false\n`)] : [],
  );
}

/** Checks the name and description alone, as a prompt's frontmatter has its own order and its own faults. */
function findingOnIdentity(workspace: Workspace, root: string, wanted: NewSkill): Finding | undefined {
  const head = frontmatterHead(wanted);
  const skill = plannedSkill(workspace.fs, root, [bundledText(SKILL_FILE, `${head}---\n\nThe body.\n`)]);
  return findingsOn(workspace, skill, wanted).find(({ span }) => span.start > 0 && span.start < head.length);
}

/** The errors and warnings for the chosen agents, and those that a plain check would give. */
function findingsOn(workspace: Workspace, skill: Skill, { name, agents }: NewSkill): Finding[] {
  const contexts = [...(agents ? [workspace.contextFor(skill, agents)] : []), workspace.contextFor(skill)];
  const reserving = (agents?.map(profileOf) ?? contexts[0]!.targets.agents).find(({ discovery }) =>
    discovery.reservedFolders?.includes(name),
  );
  if (reserving)
    throw new Refusal(
      l10n.t('{agent} keeps the name "{name}" for itself. Choose another.', { agent: reserving.label, name }),
    );
  return contexts.flatMap(lint).filter(({ severity }) => severity !== 'info');
}
