import * as l10n from '@vscode/l10n';
import { labelsOf } from '../../agents/profiles';
import { textFix } from '../../changes/change';
import { isBooleanWord, isTrueWord } from '../../parse/booleanWords';
import { insertAt } from '../../text/edit';
import { readersOf } from '../consequence';
import type { Rule } from '../rule';
import { meantKey } from './unknownKey';

/** Keys that act only beside another. */
const NEEDS = [
  { key: 'agent', needs: 'context', value: 'fork' },
  { key: 'background', needs: 'context', value: 'fork' },
];

export const fieldCombination: Rule = {
  id: 'field-combination',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t('Some fields do nothing without another, and one pair leaves a skill that nobody can start.'),
  flags: { fields: 'agent: Explore' },
  passes: { fields: 'context: fork\nagent: Explore' },
  *check(context) {
    const { frontmatter, main } = context.skill;
    for (const { key, needs, value } of NEEDS) {
      const entry = frontmatter.entry(key);
      if (
        !entry ||
        frontmatter.entry(needs) ||
        !frontmatter.isComplete ||
        readersOf(context, key).length === 0
      )
        continue;
      if (frontmatter.entries.some((other) => meantKey(other.key, frontmatter) === needs)) continue;
      const line = `${needs}: ${value}`;
      const indent = ' '.repeat(main.file.lines.positionAt(entry.keySpan.start).character);
      yield {
        span: entry.keySpan,
        message: l10n.t('"{key}" does nothing without "{line}". Add that, or remove this key.', {
          key,
          line,
        }),
        fixes: [
          textFix(
            l10n.t('Add "{line}"', { line }),
            false,
            main.file,
            insertAt(entry.keySpan.start, `${line}\n${indent}`),
          ),
        ],
      };
    }

    const hidden = frontmatter.entry('user-invocable');
    if (!hidden || !isBooleanWord(hidden.value.text) || isTrueWord(hidden.value.text)) return;
    if (!frontmatter.isTrue('disable-model-invocation')) return;
    const readers = readersOf(context, hidden.key);
    if (readers.length === 0) return;
    yield {
      span: { start: hidden.keySpan.start, end: hidden.value.span.end },
      message: l10n.t(
        'With "disable-model-invocation" too, neither the user nor the model can start this skill in {agents}. Remove one of the two.',
        { agents: labelsOf(readers) },
      ),
    };
  },
};
