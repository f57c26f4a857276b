import * as l10n from '@vscode/l10n';
import { textFix } from '../../changes/change';
import type { YamlEntry } from '../../parse/yamlValue';
import { sentences } from '../../text/sentences';
import { quoted } from '../../text/wording';
import { consequenceOfText } from '../consequence';
import type { Report, Rule, RuleContext } from '../rule';

function* repeatsAmong(entries: readonly YamlEntry[], context: RuleContext): Iterable<Report> {
  const { file } = context.skill.main;
  const differing = new Set<string>();
  const firsts = new Map<string, YamlEntry>();
  let isFirstRepeat = true;
  for (const entry of entries) {
    if (entry.value.entries.length > 1) yield* repeatsAmong(entry.value.entries, context);
    const first = firsts.get(entry.key);
    if (!first) {
      firsts.set(entry.key, entry);
      continue;
    }
    const { start } = file.lines.spanOfLineAt(entry.keySpan.start);
    const end = file.lines.startOf(file.lines.lineAt(entry.value.span.end) + 1);
    const removal = { span: { start, end }, text: '' };
    const typed = file.slice({ start: first.keySpan.start, end: first.value.span.end });
    // Removing a line loses nothing only when it says exactly what the first does.
    const isSame = file.slice(removal.span).trim() === typed;
    if (!isSame) differing.add(entry.key);
    // After another value, the repeat is what an agent that keeps the last one reads.
    const isSafe = !differing.has(entry.key) && context.skill.frontmatter.hasCertainBounds;
    const sentence =
      isFirstRepeat && file.text.slice(start, entry.keySpan.start).trim() === ''
        ? consequenceOfText(context, removal).sentence
        : '';
    isFirstRepeat = false;
    yield {
      span: entry.keySpan,
      message: sentences(
        l10n.t('{key} is already set on line {line}.', {
          key: quoted(entry.key),
          line: file.lines.lineAt(first.keySpan.start) + 1,
        }),
        sentence,
        l10n.t('Keep one.'),
      ),
      fixes: isSame ? [textFix(l10n.t('Remove the repeated line'), isSafe, file, removal)] : [],
    };
  }
}

export const duplicateKey: Rule = {
  id: 'duplicate-key',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t('YAML allows a key once. Given two, agents reject the skill, keep the first or keep the last.'),
  flags: { fields: 'license: MIT\nlicense: Apache-2.0' },
  passes: { fields: 'license: MIT' },
  check: (context) => repeatsAmong(context.skill.frontmatter.entries, context),
};
