import * as l10n from '@vscode/l10n';
import { spanAt } from '../../text/span';
import type { Rule } from '../rule';
import { isShellScript, scriptRuns, type ScriptRun } from './scriptRuns';

const SHELL_PROMPT =
  /(?<=^[ \t]{0,40}|(?:;|&&|\bthen|\bdo) )read(?: +-\w+(?: +\d+)?){0,4}? +-\w*p\b(?![^\n]{0,200}<)/m;
const PROMPTS: readonly (readonly [RegExp, RegExp])[] = [
  [
    /\.py$/,
    /(?:input|getpass)\((?<=(?:^[ \t]{0,40}|[=(] ?|\b(?:if|while|return|not) )(?:(?:raw_)?input|(?:getpass\.)?getpass)\()/m,
  ],
  [/\.[cm]?[jt]s$/, /\b(?:\w+\.question|inquirer\.prompt)\(/],
  [/\.ps1$/i, /\bRead-Host\b/],
];
/** A script that looks for a terminal, or has a way to skip its questions, has thought of agents. */
const HAS_WAY_ROUND =
  /isatty|isTTY|-t [01]\b|--(?:yes|force|no-?input|no-?prompt|(?:non-?)?interactive|assume-yes|batch)|EOFError/i;
const COMMENTS = /"""[^]*?"""|'''[^]*?'''|^[ \t]*(?:#|\/\/).*/gm;
const body = 'Run `python3 scripts/sort.py`.';

function promptPattern(run: ScriptRun): RegExp | undefined {
  return isShellScript(run) ? SHELL_PROMPT : PROMPTS.find(([extension]) => extension.test(run.path))?.[1];
}

export const scriptPrompts: Rule = {
  id: 'script-prompts',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      "Nobody can answer a prompt in an agent's shell, so the script hangs or fails. A script that checks for a terminal or has a flag such as `--yes` is not reported.",
    ),
  flags: { body, files: { 'scripts/sort.py': 'folder = input("Folder? ")\n' } },
  passes: { body, files: { 'scripts/sort.py': 'import sys\nfolder = sys.argv[1]\n' } },
  *check({ skill }) {
    for (const run of scriptRuns(skill)) {
      const { file } = run;
      const pattern = promptPattern(run);
      if (!file || !pattern?.test(file.text) || HAS_WAY_ROUND.test(file.text)) continue;
      const prompt = pattern.exec(file.text.replace(COMMENTS, (comment) => comment.replace(/./g, '#')));
      if (!prompt) continue;
      yield {
        file,
        span: spanAt(prompt.index, prompt[0].length),
        message: l10n.t(
          "This asks for input, and nobody can answer in an agent's shell, so the script hangs or fails. Take an argument instead.",
        ),
      };
    }
  },
};
