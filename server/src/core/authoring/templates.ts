import * as l10n from '@vscode/l10n';
import { resolve } from 'pathe';
import { FIELDS } from '../agents/fields';
import type { Profile } from '../agents/profiles';
import { Refusal } from '../changes/change';
import { reasonNotToCopy } from '../skill/leaveOut';
import { textOf } from './fillTemplate';
import { Frontmatter } from '../parse/frontmatter';
import { SKILL_FILE } from '../skill/folder';
import { isInside } from '../text/paths';
import { TextFile } from '../text/textFile';
import { alternatives, collapseWhitespace, figure, quoted } from '../text/wording';
import { entriesOf } from '../files/entries';
import type { FileSystem } from '../files/fileSystem';
import {
  gatherFiles,
  MAX_COPIED_BYTES,
  type BundledFile,
  type LeftOut,
} from '../project/contents/gatherFiles';
import { readText } from '../files/readText';
import type { Workspace } from '../project/workspace';

export const DEFAULT_TEMPLATE = 'minimal';

/** The shipped templates' labels, simplest first. */
const builtInLabels = (): Map<string, string> =>
  new Map([
    [DEFAULT_TEMPLATE, l10n.t('Minimal')],
    ['workflow', l10n.t('Workflow')],
    ['reference', l10n.t('Reference-backed')],
    ['script-python', l10n.t('Python script')],
    ['script-bash', l10n.t('Bash script')],
    ['script-node', l10n.t('Node.js script')],
    ['command', l10n.t('Slash command')],
    ['subagent', l10n.t('Forked subagent')],
  ]);

/** A folder with a SKILL.md, whose own description says what the template is for. */
export interface Template {
  readonly id: string;
  readonly label: string;
  readonly summary: string;
  readonly isTeams: boolean;
  readonly folder: string;
  readonly keys: readonly string[];
}

export interface TemplateFiles {
  readonly main: string;
  readonly others: readonly BundledFile[];
  readonly leftOut: readonly LeftOut[];
}

/** Links are not followed, to a template or to its SKILL.md. */
function templatesIn(fs: FileSystem, parent: string, isTeams: boolean): Template[] {
  return (entriesOf(fs, parent) ?? []).flatMap(({ name: id, kind }) => {
    const folder = `${parent}/${id}`;
    const entries = kind === 'folder' ? entriesOf(fs, folder) : undefined;
    if (!entries?.some((entry) => entry.name === SKILL_FILE && entry.kind === 'file')) return [];
    const main = readText(fs, `${folder}/${SKILL_FILE}`);
    const frontmatter = new Frontmatter(main instanceof TextFile ? main.text : '');
    const description = collapseWhitespace(frontmatter.text('description')?.value ?? '');
    const summary = description.startsWith('{{') ? '' : description;
    const label = (!isTeams && builtInLabels().get(id)) || id;
    return { id, label, summary, isTeams, folder, keys: frontmatter.entries.map(({ key }) => key) };
  });
}

export function builtInTemplates(fs: FileSystem, packageRoot: string): Template[] {
  const order = [...builtInLabels().keys()];
  return templatesIn(fs, `${packageRoot}/templates`, false).sort(
    (a, b) => order.indexOf(a.id) - order.indexOf(b.id),
  );
}

export interface Catalogue {
  readonly templates: readonly Template[];
  /** Why the team's templates are missing. */
  readonly problem?: string;
}

function teamTemplates(workspace: Workspace, folder: string): Catalogue {
  const { fs } = workspace;
  const config = workspace.configFor(folder);
  if (!config) return { templates: [] };
  const file = config.file.path;
  const failure = (problem: string): Catalogue => ({ templates: [], problem });
  if (config.problems.length)
    return failure(
      l10n.t('No templates were read from {file}: it has a mistake, which "skillwright check" shows.', {
        file,
      }),
    );
  if (config.data.templates === undefined) return { templates: [] };
  const written = quoted(config.data.templates);
  const real = fs.realPath(resolve(config.folder, config.data.templates));
  if (real === undefined)
    return failure(
      l10n.t('No templates were read from {file}: {folder} does not exist.', { file, folder: written }),
    );
  const project = workspace.projectOf(config.file.path);
  if (![config.folder, project].some((each) => isInside(real, fs.realPath(each) ?? each)))
    return failure(
      l10n.t('No templates were read from {file}: {folder} lies outside the project.', {
        file,
        folder: written,
      }),
    );
  const templates = templatesIn(fs, real, true);
  return templates.length > 0
    ? { templates }
    : failure(
        l10n.t('No templates were read from {file}: no folder in {folder} has a SKILL.md.', {
          file,
          folder: written,
        }),
      );
}

/** The templates on offer in a folder. A team's come first, and replace shipped ones of the same id. */
export function catalogueFor(workspace: Workspace, packageRoot: string, folder?: string): Catalogue {
  const { templates, problem } = folder ? teamTemplates(workspace, folder) : { templates: [] };
  const shipped = builtInTemplates(workspace.fs, packageRoot).filter(({ id }) =>
    templates.every((own) => own.id !== id),
  );
  return { templates: [...templates, ...shipped], problem };
}

export function templateNamed({ templates, problem }: Catalogue, id: string): Template {
  const template = templates.find((each) => each.id === id);
  if (template) return template;
  const ids = templates.map((each) => each.id);
  const unknown = l10n.t('There is no template {id}. Use {ids}.', { id: quoted(id), ids: alternatives(ids) });
  throw new Refusal(problem ? `${unknown} ${problem}` : unknown);
}

export function readTemplate(fs: FileSystem, { id, folder }: Template): TemplateFiles {
  const { files, leftOut } = gatherFiles(fs, folder, reasonNotToCopy);
  if (files.reduce((sum, { size }) => sum + size, 0) >= MAX_COPIED_BYTES)
    throw new Refusal(
      l10n.t('The template {id} holds {limit} bytes or more.', {
        id: quoted(id),
        limit: figure(MAX_COPIED_BYTES),
      }),
    );
  const mainFile = files.find(({ path }) => path === SKILL_FILE);
  const main = mainFile && textOf(mainFile);
  if (main === undefined)
    throw new Refusal(
      l10n.t('The SKILL.md of the template {id} is not UTF-8, or holds a private key.', { id: quoted(id) }),
    );
  return { main, others: files.filter((file) => file !== mainFile), leftOut };
}

/** The keys of a template that some agents act on, but not this one. */
export function keysIgnoredBy(fs: FileSystem, { fields, sidecar }: Profile, template: Template): string[] {
  const hasSidecar = sidecar && fs.stat(`${template.folder}/${sidecar.path}`);
  return template.keys.filter(
    (key) =>
      FIELDS.get(key)?.inFormat === false &&
      !fields.includes(key) &&
      !(hasSidecar && key === 'disable-model-invocation'),
  );
}
