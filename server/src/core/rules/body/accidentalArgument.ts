import * as l10n from '@vscode/l10n';
import { labelsOf } from '../../agents/profiles';
import { textFix } from '../../changes/change';
import { languageOf, mayBeShell } from '../../parse/markdown';
import { argumentVariables } from '../../skill/substitutions';
import type { Span } from '../../text/span';
import type { Rule } from '../rule';

const SHELL_FUNCTION = /^\s*(?:function \w|\w+ ?\(\) ?\{)|^#!/m;

export const accidentalArgument: Rule = {
  id: 'accidental-argument',
  subject: 'skill',
  severity: 'info',
  why: () =>
    l10n.t(
      "Claude Code and OpenCode replace `$1` with one of the user's arguments, even in code. In a skill that takes arguments, only awk programs and shell functions are reported.",
    ),
  flags: { body: "```bash\nls -l | awk '{ print $1 }'\n```" },
  passes: { fields: 'argument-hint: "[branch]"', body: '```bash\ngit switch $1\n```' },
  *check({ skill: { main, frontmatter }, targets }) {
    const replacing = targets.agents.filter(({ body }) => body.argumentVariables);
    const variables = replacing.length > 0 ? argumentVariables(main) : [];
    const { file, markdown } = main;
    const numbered = variables.filter(({ start, end }) => end - start === 2);
    const takesArguments =
      numbered.length < variables.length ||
      frontmatter.entry('argument-hint') ||
      frontmatter.entry('arguments');
    let reported: Span | undefined;
    for (const span of numbered) {
      if (reported && span.start < reported.end) continue;
      const block = markdown.codeBlockAt(span.start);
      const code = block?.span ?? markdown.codeSpanAt(span.start)?.span;
      if (!code) continue;
      const before = file.text.slice(Math.max(code.start, span.start - 2000), span.start);
      const isAwk =
        /\b[gm]?awk\b[^'|]*(?:'[^']*'[^'|]*)*?'[^']*$/.test(before.slice(-400)) ||
        (block && languageOf(block) === 'awk');
      const isShell =
        block &&
        mayBeShell(block) &&
        (SHELL_FUNCTION.test(before) ||
          (!takesArguments && languageOf(block) !== '' && !/#[^\n]*$/.test(before)));
      if (!isAwk && !isShell) continue;
      reported = code;
      const variable = file.slice(span);
      const text = isAwk ? `$(${variable[1]})` : `\${${variable[1]}}`;
      yield {
        span,
        message: l10n.t(
          'When the user passes arguments, {agents} will put one in place of {variable}, even in code. Write {text}, or move the code to a script.',
          { agents: labelsOf(replacing), variable, text },
        ),
        fixes: [textFix(l10n.t('Write it as {text}', { text }), false, file, { span, text })],
      };
    }
  },
};
