import { parseArgs } from 'node:util';
import * as l10n from '@vscode/l10n';
import { resolve } from 'pathe';
import { AGENT_IDS, type AgentId } from '../../core/agents/types';
import { fixAll } from '../../core/lint/fixAll';
import { configFindings } from '../../core/lint/lint';
import { warningAmount } from '../../core/text/amounts';
import { figure, messageOf } from '../../core/text/wording';
import type { Workspace } from '../../core/project/workspace';
import { diskListedOnce, diskWorkspace } from '../../node/diskWorkspace';
import { agentsFrom } from '../agentOption';
import { checkSkills } from '../checkSkills';
import { EXIT, oneOf, print, printJson, shownPath, tell, type Command } from '../command';
import { asGithub } from '../formats/github';
import { locate, tally } from '../formats/located';
import { asSarif } from '../formats/sarif';
import { asText } from '../formats/text';
import { gatherRoots } from '../gatherRoots';
import { Progress } from '../progress';

function help(): string {
  return l10n.t(
    `Usage: skillwright check [paths…] [options]

Checks every skill in the given folders (default: the working folder).
A file stands for the skill it belongs to.

  --agent <a,b>         The agents that the skills must work in:
                        {agents}
  --fix                 Apply the fixes that cannot change what you meant
  --format <format>     text (default), json, sarif or github
  --max-warnings <n>    Exit 1 if there are more than n warnings
  --no-cache            Neither use nor store results from other runs

Examples:
  skillwright check
  skillwright check skills/pdf --agent claude-code,codex --fix
  skillwright check --format sarif > skillwright.sarif`,
    { agents: AGENT_IDS.join(', ') },
  );
}

const OPTIONS = {
  agent: { type: 'string', multiple: true },
  fix: { type: 'boolean', default: false },
  format: { type: 'string', default: 'text' },
  'max-warnings': { type: 'string' },
  'no-cache': { type: 'boolean', default: false },
} as const;

export const command: Command = {
  get help() {
    return help();
  },
  async run(args) {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const format = oneOf('--format', values.format, ['text', 'json', 'sarif', 'github']);
    const agents = agentsFrom(values.agent);
    if (!/^\d+$/.test(values['max-warnings'] ?? '0'))
      throw new Error(l10n.t('--max-warnings takes a whole number, 0 or more.'));
    const maxWarnings = Number(values['max-warnings'] ?? Infinity);

    const workspace = diskWorkspace(diskListedOnce());
    const paths = positionals.length > 0 ? positionals : ['.'];
    const scanned = paths.map((path) => resolve(path));
    const roots = gatherRoots(workspace, paths);
    // A skill that is named is no project of its own.
    const named = new Set(roots);
    workspace.folders = [resolve(), ...scanned.filter((path) => !named.has(path))];
    const couldFix = values.fix ? await fixSkills(workspace, roots, agents) : true;

    const usesCache = !values['no-cache'];
    const checked = await checkSkills(workspace, roots, { agents, scanned, usesCache });
    const { skillCount } = checked;
    const configs = new Set(roots.flatMap((root) => workspace.configFor(root) ?? []));
    const findings = [...[...configs].flatMap(configFindings).map(locate), ...checked.findings];

    if (format === 'json')
      printJson({ skills: skillCount, findings: findings.map(({ finding }) => finding) });
    else if (format === 'sarif') printJson(asSarif(findings));
    else if (format === 'text') print(asText(findings, skillCount));
    else if (findings.length > 0) print(asGithub(findings));

    const { error, warning } = tally(findings);
    if (warning > maxWarnings)
      tell(
        l10n.t('{warnings} is more than the {limit} that --max-warnings allows.', {
          warnings: warningAmount(warning),
          limit: maxWarnings,
        }),
      );
    if (!couldFix) return EXIT.couldNotRun;
    return error > 0 || warning > maxWarnings ? EXIT.errorsFound : EXIT.ok;
  },
};

/** Returns false if a skill could not be written; the others are still fixed. */
async function fixSkills(
  workspace: Workspace,
  roots: readonly string[],
  agents?: AgentId[],
): Promise<boolean> {
  const { writeChange } = await import('../../node/writeChange');
  const progress = new Progress('fixing', roots.length);
  const failures: string[] = [];
  let total = 0;
  for (const root of roots) {
    progress.step();
    const skill = workspace.skillAt(root);
    if (!skill || workspace.isIgnored(skill)) continue;
    // A broken skillwright.json may have been meant to shield these very files.
    if (workspace.configFor(skill.root)?.problems.length) continue;
    const { change, fixedCount } = fixAll(workspace.contextFor(skill, agents), (finding, operations) =>
      // A fix may reach further than its finding, and an ignored file is not to be touched.
      operations.every(
        (each) => 'file' in each && workspace.isReported({ ...finding, file: each.file }, skill),
      ),
    );
    try {
      writeChange(change);
      total += fixedCount;
    } catch (error) {
      failures.push(
        l10n.t('Could not fix {skill}: {cause}', { skill: shownPath(skill.root), cause: messageOf(error) }),
      );
    }
  }
  progress.end();
  const fixed =
    total === 1 ? l10n.t('Fixed 1 finding.') : l10n.t('Fixed {count} findings.', { count: figure(total) });
  tell([...failures, fixed].join('\n'));
  return failures.length === 0;
}
