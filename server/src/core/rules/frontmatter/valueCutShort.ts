import * as l10n from '@vscode/l10n';
import { textFix } from '../../changes/change';
import { quoteAsTyped } from '../../parse/yamlQuote';
import type { YamlEntry } from '../../parse/yamlValue';
import { sentences, withFullStop } from '../../text/sentences';
import { spanAt, type Span } from '../../text/span';
import type { TextFile } from '../../text/textFile';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { quoteValueTitle } from '../yamlWording';

/** Keys that hold prose. After any other value, a comment is most likely a comment. */
const PROSE_KEYS = new Set(['description', 'when_to_use', 'compatibility', 'argument-hint']);

/** What YAML drops of an unquoted value: a comment after it, or an anchor or tag before it. */
export function lostPart({ key, keySpan, value, isBroken }: YamlEntry, file: TextFile): Span | undefined {
  if (isBroken || value.style !== 'plain' || !PROSE_KEYS.has(key)) return undefined;
  const before = /^(\s*:\s+)([&!]\S*)\s/.exec(file.text.slice(keySpan.end, value.span.start + 1));
  if (
    before &&
    !before[2]!.startsWith('!!') &&
    !(before[2]!.startsWith('&') && file.text.includes(`*${before[2]!.slice(1)}`))
  )
    return spanAt(keySpan.end + before[1]!.length, before[2]!.length);
  const after = /^([ \t]*)(#.*)/.exec(
    file.text.slice(value.span.end, file.lines.spanOfLineAt(value.span.end).end),
  );
  return after ? spanAt(value.span.end + after[1]!.length, after[2]!.trimEnd().length) : undefined;
}

/** In `to #billing and more.` one sentence starts before the `#` and ends after it. A comment would stand apart. */
function runsOn(kept: string, lost: string): boolean {
  const isLeftOpen = /[\p{L}\p{N},]$/u.test(kept);
  return (
    isLeftOpen && /^#(?!todo|fixme|note)[a-z\d][\w-]*(?![\w:-])(?!.*\s#(?![a-z\d])).*[.!?。]$/.test(lost)
  );
}

export const valueCutShort: Rule = {
  id: 'value-cut-short',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'In an unquoted value, a space and `#` start a comment. The YAML is valid, and every agent silently loses the rest of the line.',
    ),
  flags: { fields: 'description: Posts invoices to #billing. Use when asked to file them.' },
  passes: { fields: 'description: "Posts invoices to #billing. Use when asked to file them."' },
  *check({ skill }) {
    const { file } = skill.main;
    for (const entry of skill.frontmatter.entries) {
      const span =
        file.text.slice(entry.keySpan.end, entry.value.span.end + 200).search(/[#&!]/) < 0
          ? undefined
          : lostPart(entry, file);
      if (!span) continue;
      const lost = file.slice(span);
      const mayBeComment = /^#(?:\s|$)/.test(lost);
      const isSentence = /[.!?。]$/.test(entry.value.text);
      const whole = {
        start: Math.min(span.start, entry.value.span.start),
        end:
          entry.value.span.end +
          file
            .slice({ start: entry.value.span.end, end: file.lines.spanOfLineAt(entry.value.span.end).end })
            .trimEnd().length,
      };
      const text = quoted(lost, 160);
      const what = lost.startsWith('#')
        ? l10n.t('A space and # start a YAML comment, so agents never see {text}.', { text })
        : l10n.t('A leading {mark} is YAML syntax, so agents never see {text}.', {
            mark: lost.charAt(0),
            text,
          });
      yield {
        span,
        severity: mayBeComment ? (isSentence ? 'info' : 'warning') : 'error',
        message: sentences(
          what,
          mayBeComment
            ? l10n.t('If that is part of the {key}, put the value in quotes.', { key: entry.key })
            : withFullStop(quoteValueTitle()),
        ),
        fixes: [
          textFix(quoteValueTitle(), runsOn(entry.value.text, lost), file, {
            span: whole,
            text: quoteAsTyped(file.slice(whole)),
          }),
        ],
      };
    }
  },
};
