import { parseArgs } from 'node:util';
import * as l10n from '@vscode/l10n';
import { losesText, outcomeWords } from '../../core/agents/outcome';
import { inspect, type AgentView, type Inspection } from '../../core/assist/inspect';
import { lineAmount, tokenAmount } from '../../core/text/amounts';
import { figure, printable } from '../../core/text/wording';
import { ENCODING } from '../../core/tokens/count';
import { diskWorkspace } from '../../node/diskWorkspace';
import { colours, EXIT, oneOf, print, printJson, shownPath, type Command } from '../command';
import { gatherRoots } from '../gatherRoots';

const PAINT = {
  listed: colours.green,
  unlisted: colours.yellow,
  rejected: colours.red,
  unknown: colours.dim,
};

export const command: Command = {
  get help() {
    return l10n.t(`Usage: skillwright inspect <skill…> [--format text|json]

Shows whether each agent loads a skill and why, the listing entry its model gets,
and what the skill costs in tokens. Each skill is read as if it lay in a skills
folder of that agent's own.

Example:
  skillwright inspect skills/release-notes --format json`);
  },
  run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: { format: { type: 'string', default: 'text' } },
      allowPositionals: true,
    });
    const format = oneOf('--format', values.format, ['text', 'json']);
    if (positionals.length === 0) throw new Error(l10n.t('inspect needs the folder of a skill.'));
    const workspace = diskWorkspace();
    const skills = gatherRoots(workspace, positionals).flatMap((root) => {
      const skill = workspace.skillAt(root);
      return skill ? [inspect(skill, workspace.fs.realPath(root) ?? root)] : [];
    });
    if (format === 'json') printJson({ skills });
    else
      print(
        `${skills.map(describeSkill).join('\n\n')}\n\n${colours.dim(l10n.t('Token counts are {encoding} estimates.', { encoding: ENCODING }))}`,
      );
    return EXIT.ok;
  },
};

function describeSkill({ name, path, summary, bodyLines, tokens, agents }: Inspection): string {
  return [
    `${colours.bold(printable(name))}  ${colours.dim(printable(shownPath(path)))}`,
    l10n.t('{summary}.', { summary }),
    l10n.t('Tokens: {always} always, {body} when chosen ({lines}), {resources} in bundled files.', {
      always: figure(tokens.listing),
      body: figure(tokens.body),
      lines: lineAmount(bodyLines),
      resources: figure(tokens.resources),
    }),
    ...Object.values(agents).map(describeAgent),
  ].join('\n');
}

function describeAgent({ label, version, status, outcome, reason, entry, entryTokens }: AgentView): string {
  const words = outcomeWords();
  const state = PAINT[status](status === 'unlisted' ? l10n.t('unlisted') : words[status]);
  const loss = losesText(outcome) ? `, ${colours.yellow(words[outcome])}` : '';
  const cost = entryTokens === undefined ? '' : `, ${tokenAmount(entryTokens)}`;
  const entryLines = entry?.split('\n').map((line) => `    ${colours.dim('│')} ${printable(line)}`) ?? [];
  return [
    `\n  ${colours.bold(label)} ${colours.dim(version)}: ${state}${loss}${cost}`,
    `    ${printable(reason)}`,
    ...entryLines,
  ].join('\n');
}
