import * as l10n from '@vscode/l10n';
import type { Rule } from '../rule';
import { isShellScript, scriptRuns } from './scriptRuns';

const body = 'Run `bash scripts/sort.sh`.';

export const scriptLineEndings: Rule = {
  id: 'script-line-endings',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'A shell takes the CR of a CRLF line ending for part of the command, and so does the system in a shebang line.',
    ),
  flags: { body, files: { 'scripts/sort.sh': 'set -eu\r\nls\r\n' } },
  passes: { body, files: { 'scripts/sort.sh': 'set -eu\nls\n' } },
  *check({ skill }) {
    for (const run of scriptRuns(skill)) {
      const { file } = run;
      const at = file?.text.indexOf('\r\n') ?? -1;
      if (!file || at < 0 || !(isShellScript(run) || (run.directly && file.text.startsWith('#!')))) continue;
      yield {
        file,
        span: file.lines.spanOfLineAt(at),
        message: l10n.t(
          'This script has Windows line endings (CRLF), so it fails on Linux and macOS. Convert it to LF.',
        ),
        fixes: [
          {
            title: l10n.t('Convert the script to LF'),
            isSafe: true,
            change: () => [{ kind: 'recode', file, stored: file.stored.replace(/\r+\n/g, '\n') }],
          },
        ],
      };
    }
  },
};
