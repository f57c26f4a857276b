import * as l10n from '@vscode/l10n';
import { textFix, type Fix } from '../../changes/change';
import { insertAt } from '../../text/edit';
import { oncePer } from '../../text/oncePer';
import { sentences } from '../../text/sentences';
import type { TextFile } from '../../text/textFile';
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

const mentionsChmod = oncePer(({ text }: TextFile) => /\bchmod\b/.test(text));

function describeLack(path: string, lacksBit: boolean, lacksShebang: boolean): string {
  if (!lacksBit)
    return l10n.t(
      '{path} is run directly but does not start with a shebang line (#!), so the command can fail.',
      { path },
    );
  return lacksShebang
    ? l10n.t(
        '{path} is run directly but is not executable and has no shebang line, so the command can fail.',
        { path },
      )
    : l10n.t('{path} is run directly but is not executable, so the command can fail.', { path });
}

export const scriptNotRunnable: Rule = {
  id: 'script-not-runnable',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'A script that is run by its path alone needs a run bit and a shebang line. Calling it through its interpreter needs neither, and survives installers that drop the bit.',
    ),
  flags: { body: '```bash\n./scripts/sort.sh\n```', files },
  passes: { body: '```bash\nbash scripts/sort.sh\n```', files },
  *check({ skill }) {
    for (const { path, file, directly } of scriptRuns(skill)) {
      if (!directly || RUN_BY_WINDOWS.test(path)) continue;
      const { document, span } = directly;
      const lacksBit = skill.stat(path)?.isExecutable === false && !mentionsChmod(document.file);
      const lacksShebang = file !== undefined && file.text !== '' && !file.stored.startsWith('#!');
      if (!lacksBit && !lacksShebang) continue;
      const interpreter = INTERPRETERS.find(([pattern]) => pattern.test(path))?.[1];
      const commandStart = /["']/.test(document.file.text[span.start - 1] ?? '')
        ? span.start - 1
        : span.start;
      const fixes: (Fix | false)[] = [
        interpreter !== undefined &&
          textFix(
            l10n.t('Run it with {interpreter}', { interpreter }),
            false,
            document.file,
            insertAt(commandStart, `${interpreter} `),
          ),
        lacksBit && {
          title: l10n.t('Make the script executable'),
          isSafe: false,
          change: () => [{ kind: 'make-executable', path: skill.pathOf(path) }],
        },
      ];
      yield {
        file: document.file,
        span,
        message: sentences(
          describeLack(quoted(path), lacksBit, lacksShebang),
          interpreter
            ? l10n.t('Run it with {interpreter}, or mend the script.', { interpreter })
            : l10n.t('Run it with its interpreter, or mend the script.'),
        ),
        fixes: fixes.filter((fix) => fix !== false),
      };
    }
  },
};
