import * as l10n from '@vscode/l10n';
import { textFix } from '../../changes/change';
import { yamlString } from '../../parse/yamlQuote';
import { nameFault } from '../../skill/name';
import { insertAt } from '../../text/edit';
import { sentences } from '../../text/sentences';
import { consequenceOf } from '../consequence';
import type { Rule } from '../rule';
import { meantKey } from './unknownKey';
import { lostPart } from './valueCutShort';

export const requiredField: Rule = {
  id: 'required-field',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'The format requires a name and a description. The model chooses a skill by its description alone.',
    ),
  flags: { fields: 'description:' },
  passes: {},
  *check(context) {
    const { frontmatter, main, folderName } = context.skill;
    const { file } = main;
    const yaml = frontmatter.span;
    if (!yaml || !frontmatter.isComplete) return;
    for (const key of ['name', 'description'] as const) {
      const entry = frontmatter.entry(key);
      if (
        frontmatter.text(key) ||
        (entry && (entry.isBroken || !['null', 'string'].includes(entry.value.type) || lostPart(entry, file)))
      )
        continue;
      const isMisspelt = frontmatter.entries.some(
        (other) =>
          !context.settings.allowedKeys.includes(other.key) && meantKey(other.key, frontmatter) === key,
      );
      if (isMisspelt) continue;

      const value = key === 'name' ? yamlString(folderName) : '';
      const edit = entry
        ? { span: { start: entry.keySpan.start, end: entry.value.span.end }, text: `${key}: ${value}` }
        : insertAt(
            key === 'name' ? yaml.start : yaml.end,
            `${/^ */.exec(file.slice(yaml))![0]}${key}: ${value}\n`,
          );
      const canFix =
        (key === 'name' ? !nameFault(folderName) : !entry) &&
        !frontmatter.fenceFault &&
        !file.slice(yaml).trimStart().startsWith('{');
      const { sentence } = consequenceOf(
        context,
        (effect) => effect.key === key && ['missing', 'type'].includes(effect.cause),
      );
      yield {
        span: entry?.keySpan ?? file.lines.spanOfLineAt(0),
        message: sentences(
          entry ? l10n.t('The {key} is empty.', { key }) : l10n.t('The {key} is missing.', { key }),
          sentence,
          key === 'name'
            ? l10n.t("Set it to the folder's name.")
            : l10n.t('Say what the skill does and when to use it.'),
        ),
        fixes: canFix
          ? [
              textFix(
                key === 'name'
                  ? l10n.t('Set the name to "{name}"', { name: folderName })
                  : l10n.t('Add a description'),
                false,
                file,
                edit,
              ),
            ]
          : [],
      };
    }
  },
};
