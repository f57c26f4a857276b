import { parseArgs } from 'node:util';
import { inspect, type AgentView, type Inspection } from '../../core/assist/inspect';
import { counted, figure, printable } from '../../core/text/wording';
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
  help: `Usage: skillwright inspect <skill…> [--format text|json]

Shows whether each agent loads a skill and why, the listing entry its model gets,
and what the skill costs in tokens. Each skill is read as if it lay in a skills
folder of that agent's own.

Example:
  skillwright inspect skills/release-notes --format json`,
  run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: { format: { type: 'string', default: 'text' } },
      allowPositionals: true,
    });
    const format = oneOf('--format', values.format, ['text', 'json']);
    if (positionals.length === 0) throw new Error('inspect needs the folder of a skill.');
    const workspace = diskWorkspace();
    const skills = gatherRoots(workspace, positionals).flatMap((root) => {
      const skill = workspace.skillAt(root);
      return skill ? [inspect(skill, workspace.fs.realPath(root) ?? root)] : [];
    });
    if (format === 'json') printJson({ skills });
    else
      print(
        `${skills.map(describeSkill).join('\n\n')}\n\n${colours.dim(`Token counts are ${ENCODING} estimates.`)}`,
      );
    return EXIT.ok;
  },
};

function describeSkill({ name, path, summary, bodyLines, tokens, agents }: Inspection): string {
  return [
    `${colours.bold(printable(name))}  ${colours.dim(printable(shownPath(path)))}`,
    `${summary}.`,
    `Tokens: ${figure(tokens.listing)} always, ${figure(tokens.body)} when chosen (${counted(bodyLines, 'line')}), ${figure(tokens.resources)} in bundled files.`,
    ...Object.values(agents).map(describeAgent),
  ].join('\n');
}

function describeAgent({ label, version, status, reason, entry, entryTokens }: AgentView): string {
  const cost = entryTokens === undefined ? '' : `, ${counted(entryTokens, 'token')}`;
  const entryLines = entry?.split('\n').map((line) => `    ${colours.dim('│')} ${printable(line)}`) ?? [];
  return [
    `\n  ${colours.bold(label)} ${colours.dim(version)}: ${PAINT[status](status)}${cost}`,
    `    ${printable(reason)}`,
    ...entryLines,
  ].join('\n');
}
