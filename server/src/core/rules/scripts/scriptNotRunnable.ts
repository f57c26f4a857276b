import { textFix, type Fix } from '../../changes/change';
import { insertAt } from '../../text/edit';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { scriptRuns } from './scriptRuns';

const INTERPRETERS: readonly (readonly [RegExp, string])[] = [
  [/\.(?:sh|bash)$/, 'bash'],
  [/\.py$/, 'python3'],
  [/\.[cm]?js$/, 'node'],
  [/\.rb$/, 'ruby'],
];
const RUN_BY_WINDOWS = /\.(?:ps1|bat|cmd)$/i;
const files = { 'scripts/sort.sh': '#!/bin/sh\nls\n' };

export const scriptNotRunnable: Rule = {
  id: 'script-not-runnable',
  severity: 'warning',
  why: 'A script that is run by its path alone needs a run bit and a shebang line. Calling it through its interpreter needs neither, and survives installers that drop the bit.',
  flags: { body: '```bash\n./scripts/sort.sh\n```', files },
  passes: { body: '```bash\nbash scripts/sort.sh\n```', files },
  *check({ skill }) {
    for (const { path, file, directly } of scriptRuns(skill)) {
      if (!directly || RUN_BY_WINDOWS.test(path)) continue;
      const { document, span } = directly;
      const lacksBit = skill.stat(path)?.isExecutable === false && !/\bchmod\b/.test(document.file.text);
      const lacksShebang = file !== undefined && file.text !== '' && !file.stored.startsWith('#!');
      if (!lacksBit && !lacksShebang) continue;
      const interpreter = INTERPRETERS.find(([pattern]) => pattern.test(path))?.[1];
      const commandStart = /["']/.test(document.file.text[span.start - 1] ?? '')
        ? span.start - 1
        : span.start;
      const fixes: (Fix | false)[] = [
        interpreter !== undefined &&
          textFix(
            `Run it with ${interpreter}`,
            false,
            document.file,
            insertAt(commandStart, `${interpreter} `),
          ),
        lacksBit && {
          title: 'Make the script executable',
          isSafe: false,
          change: () => [{ kind: 'make-executable', path: skill.pathOf(path) }],
        },
      ];
      const lack =
        lacksBit && lacksShebang
          ? 'is not executable and has no shebang line'
          : lacksBit
            ? 'is not executable'
            : 'does not start with a shebang line (#!)';
      yield {
        file: document.file,
        span,
        message: `${quoted(path)} is run directly but ${lack}, so the command can fail. Run it with ${interpreter ?? 'its interpreter'}, or mend the script.`,
        fixes: fixes.filter((fix) => fix !== false),
      };
    }
  },
};
