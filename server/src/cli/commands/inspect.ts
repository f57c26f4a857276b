import { parseArgs } from 'node:util';
import * as l10n from '@vscode/l10n';
import { resolve } from 'pathe';
import { finish } from '../../core/files/files';
import { InstalledCache } from '../../core/installed/cache';
import { inspectInPlace, type PlacedInspection } from '../../core/installed/inspection';
import { Places } from '../../core/installed/places';
import { isInside } from '../../core/text/paths';
import { ENCODING } from '../../core/tokens/count';
import { diskWorkspace } from '../../node/diskWorkspace';
import { ResultFile } from '../../node/resultFile';
import { agentsFrom } from '../agentOption';
import { colours, EXIT, oneOf, print, printJson, type Command } from '../command';
import { inspectionText } from '../formats/inspectionText';
import { gatherRoots } from '../gatherRoots';

export const command: Command = {
  get help() {
    return l10n.t(`Usage: skillwright inspect <skill…> [--agent <a,b>] [--entries] [--format text|json]

Shows which agents offer a skill to the model where it lies, which do not and why,
and what it costs in tokens. For a folder that no agent reads, it shows what they
would do once the skill is installed.

  --agent <a,b>  Show only these agents, in place of "targets" in skillwright.json
  --entries      Print the listing entry that each agent's model gets
  --no-cache     Neither use nor store what other runs read of the installed skills

Example:
  skillwright inspect .claude/skills/release-notes --format json`);
  },
  run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: {
        agent: { type: 'string', multiple: true },
        entries: { type: 'boolean', default: false },
        format: { type: 'string', default: 'text' },
        'no-cache': { type: 'boolean', default: false },
      },
      allowPositionals: true,
    });
    const format = oneOf('--format', values.format, ['text', 'json']);
    const chosen = agentsFrom(values.agent);
    if (positionals.length === 0) throw new Error(l10n.t('inspect needs the folder of a skill.'));
    const workspace = diskWorkspace();
    const roots = gatherRoots(workspace, positionals);
    const { fs, machine } = workspace;
    const folder = resolve();
    // As in `list`, what lies below a home folder is no part of one project.
    const skillsBelow = isInside(fs.realPath(machine.home) ?? machine.home, folder) ? [] : roots;
    const store = values['no-cache'] ? undefined : new ResultFile(`installed ${folder}`);
    const places = new Places(new InstalledCache(fs, store), machine, {
      folders: [folder],
      skills: skillsBelow,
    });
    const skills = roots.flatMap((root) => {
      const skill = workspace.skillAt(root);
      const targets = chosen ?? workspace.contextAround(root).settings.targets;
      return skill ? [inspectInPlace(finish(places.of(root)), skill, targets)] : [];
    });
    store?.save();
    if (format === 'json') printJson({ skills: skills.map(toJson) });
    else {
      const note = l10n.t(
        "Token counts are estimates: by {encoding}, and Claude's by a fit to its tokenizer.",
        { encoding: ENCODING },
      );
      print([...skills.map((each) => inspectionText(each, values.entries)), colours.dim(note)].join('\n\n'));
    }
    return EXIT.ok;
  },
};

/** Without what only a view needs. */
function toJson({ path, name, summary, bodyLines, tokens, agents }: PlacedInspection): object {
  const views = Object.entries(agents).map(([id, view]) => [id, { ...view, cures: undefined }]);
  return { path, name, summary, bodyLines, tokens, agents: Object.fromEntries(views) };
}
