import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as l10n from '@vscode/l10n';
import { basename, resolve } from 'pathe';
import { labelsOf, LOCAL_AGENTS, profileOf } from '../../core/agents/profiles';
import { AGENT_IDS, type AgentId } from '../../core/agents/types';
import { listed, printable } from '../../core/text/wording';
import { planNewSkill } from '../../core/authoring/newSkill';
import { foldersToReach, missedAmong, type NewSkillFolders } from '../../core/authoring/newSkillFolders';
import { decode, tooLarge, UnreadableFile } from '../../core/files/readText';
import { catalogueFor, DEFAULT_TEMPLATE, keysIgnoredBy, templateNamed } from '../../core/authoring/templates';
import type { Workspace } from '../../core/project/workspace';
import { diskWorkspace } from '../../node/diskWorkspace';
import { packageRoot } from '../../node/packageRoot';
import { writeChange } from '../../node/writeChange';
import { EXIT, oneOf, print, shownPath, tell, type Command } from '../command';

const help = (): string =>
  l10n.t(
    `Usage: skillwright new <name> --description <text> [options]

Creates a skill and prints its folder. Without --dir it goes where the agents look,
with a link if no one folder reaches them all. Nothing is overwritten.

  --description <text>   What the skill does and when to use it
  --template <id>        Default: {template}
  --list-templates       Show the templates, your team's included
  --from <file>          Take the body and fields from a prompt; - is standard input
  --dir <folder>         The skills folder to create it in
  --agent <a,b>          The agents that it must work in:
                         {agents}
  --scope <scope>        project (default) or personal
  --no-link              Create only the real folder

Examples:
  skillwright new release-notes --description "Writes release notes. Use when cutting a release."
  skillwright new deploy --template command --agent claude-code --description "Deploys to staging."`,
    { template: DEFAULT_TEMPLATE, agents: AGENT_IDS.join(', ') },
  );

const OPTIONS = {
  description: { type: 'string' },
  template: { type: 'string' },
  'list-templates': { type: 'boolean' },
  from: { type: 'string' },
  dir: { type: 'string' },
  agent: { type: 'string', multiple: true },
  scope: { type: 'string' },
  'no-link': { type: 'boolean' },
} as const;

/** A description may start with a hyphen, which parseArgs would take for a forgotten value. */
function withDescriptionJoined(args: string[]): string[] {
  const index = args.indexOf('--description');
  const text = index < 0 ? undefined : args[index + 1];
  if (text === undefined || /^--[a-z-]+(?:=|$)/.test(text)) return args;
  return args.toSpliced(index, 2, `--description=${text}`);
}

export const command: Command = {
  get help() {
    return help();
  },
  run(args) {
    const { values, positionals } = parseArgs({
      args: withDescriptionJoined(args),
      options: OPTIONS,
      allowPositionals: true,
    });
    const workspace = diskWorkspace();
    const project = resolve();
    workspace.folders = [project];
    const isInSkillsFolder =
      basename(project) === 'skills' && !values.scope && !workspace.fs.stat(`${project}/.git`);
    const dir = values.dir !== undefined || isInSkillsFolder ? resolve(values.dir ?? '') : undefined;
    const configured = dir && workspace.configFor(dir) ? dir : project;
    const catalogue = catalogueFor(workspace, packageRoot, configured);
    if (values['list-templates']) {
      if (catalogue.problem) tell(catalogue.problem);
      for (const { id, summary } of catalogue.templates) print(printable(`${id.padEnd(15)} ${summary}`));
      return EXIT.ok;
    }

    const [name, ...extra] = positionals;
    const { description } = values;
    if (name === undefined || extra.length > 0)
      throw new Error(l10n.t('new takes one name. Put a description of several words in quotes.'));
    if (description === undefined)
      throw new Error(l10n.t('new needs --description: what the skill does and when to use it.'));
    if (dir && values.scope)
      throw new Error(l10n.t('--dir and --scope both say where the skill goes. Give one.'));
    if (values.from && values.template)
      throw new Error(l10n.t('--from and --template both give the body. Give one.'));
    const scope = oneOf('--scope', values.scope ?? 'project', ['project', 'personal']);
    const agents = values.agent?.flatMap((ids) =>
      ids.split(',').map((id) => oneOf('--agent', id.trim(), AGENT_IDS)),
    );
    const source = values.from
      ? { prompt: readPrompt(values.from) }
      : templateNamed(catalogue, values.template ?? DEFAULT_TEMPLATE);
    const targets = agents ?? workspace.configFor(project)?.data.targets;
    const placement = dir
      ? { folder: dir, links: [] }
      : foldersFor(workspace, targets, scope === 'project' ? project : undefined, !values['no-link']);

    const wanted = { name, description, source, placement, agents, project };
    const { root, links, change, clashes, losses, warnings } = planNewSkill(workspace, wanted);
    writeChange(change);
    print(printable(shownPath(root)));
    for (const link of links) tell(l10n.t('Linked from {path}.', { path: shownPath(link) }));
    for (const warning of [catalogue.problem ?? [], clashes, losses, warnings].flat())
      tell(l10n.t('Warning: {warning}', { warning }));
    for (const agent of agents?.map(profileOf) ?? []) {
      const keys = 'id' in source ? keysIgnoredBy(workspace.fs, agent, source) : [];
      if (keys.length > 0)
        tell(l10n.t('{agent} ignores {keys}.', { agent: agent.label, keys: listed(keys) }));
    }
    return EXIT.ok;
  },
};

function readPrompt(from: string): string {
  // Not through the workspace, which reads only regular files: this may be a pipe.
  const bytes = readFileSync(from === '-' ? 0 : from);
  const read = tooLarge(bytes.length) ?? decode(from, bytes);
  if (read instanceof UnreadableFile)
    throw new Error(read.explain(from === '-' ? l10n.t('Standard input') : from));
  return read.text;
}

function foldersFor(
  workspace: Workspace,
  ids: readonly AgentId[] | undefined,
  project: string | undefined,
  mayLink: boolean,
): NewSkillFolders {
  const agents = ids?.map(profileOf) ?? LOCAL_AGENTS;
  const placement = foldersToReach(workspace, agents, project).find(
    ({ links }) => mayLink || links.length === 0,
  );
  if (!placement)
    throw new Error(
      l10n.t('{agents} reads no folder. Say where the skill goes with --dir.', { agents: labelsOf(agents) }),
    );
  const missed = missedAmong(agents, placement.reached);
  if (missed.length > 0)
    tell(l10n.t('Warning: without a link, {agents} will not find the skill.', { agents: labelsOf(missed) }));
  return placement;
}
