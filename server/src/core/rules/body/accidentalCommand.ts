import * as l10n from '@vscode/l10n';
import { labelsOf } from '../../agents/profiles';
import { languageOf } from '../../parse/markdown';
import { inlineCommands } from '../../skill/substitutions';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';

/** A fence that holds nothing but commands is a frame for their output. */
const ONLY_COMMANDS = /^\s*(?:`{3,}|~{3,}).*\s+(?:!`[^`]+`\s+)+(?:`{3,}|~{3,})\s*$/;

export const accidentalCommand: Rule = {
  id: 'accidental-command',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'Claude Code and OpenCode run what follows a space, `!` and a backtick, even inside a code span or a fence. A command written as intended is not reported.',
    ),
  flags: { body: 'Negate it with `if !` and then `grep`.' },
  passes: { body: 'The branch is !`git branch --show-current`.' },
  *check({ skill: { main }, targets }) {
    const running = targets.agents.filter(({ body }) => body.runsCommands);
    if (running.length === 0) return;
    const agents = labelsOf(running);
    for (const { span, command } of inlineCommands(main)) {
      const block = main.markdown.codeBlockAt(span.start);
      if (block) {
        const isFrame =
          !/^(?:markdown|md)$/.test(languageOf(block)) && ONLY_COMMANDS.test(main.file.slice(block.span));
        if (isFrame || languageOf(block) === '!') continue;
        yield {
          span,
          severity: 'info',
          message: l10n.t(
            'A code block does not protect this: {agents} will run {command} while loading the skill. If it is only an example, move it to a reference.',
            { agents, command: quoted(command) },
          ),
        };
      } else if (main.markdown.codeSpanAt(span.start) || /^\s|\n/.test(command)) {
        yield {
          span,
          message: l10n.t(
            '{agents} will take this ! and backtick for a command, and run {command} while loading the skill. Reword it, or remove the space before the !.',
            { agents, command: quoted(command) },
          ),
        };
      }
    }
  },
};
