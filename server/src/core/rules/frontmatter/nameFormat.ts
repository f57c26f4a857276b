import * as l10n from '@vscode/l10n';
import type { Fix } from '../../changes/change';
import { renameSkill } from '../../changes/renameSkill';
import { nameFault, toValidName } from '../../skill/name';
import type { Skill } from '../../skill/skill';
import { sentences } from '../../text/sentences';
import { consequenceOf } from '../consequence';
import type { Rule } from '../rule';

function renameTitle(skill: Skill, name: string): string {
  if (name === skill.folderName) return l10n.t('Set the name to "{name}"', { name });
  return name === skill.name
    ? l10n.t('Rename the folder to "{name}"', { name })
    : l10n.t('Rename the skill and its folder to "{name}"', { name });
}

export function renameFix(skill: Skill, name: string): Fix {
  return {
    title: renameTitle(skill, name),
    isSafe: false,
    renamedSkill: name === skill.folderName ? skill.root : undefined,
    change: () => renameSkill(skill, name),
  };
}

export const nameFormat: Rule = {
  id: 'name-format',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'A name has 1 to 64 lower-case letters, digits and single hyphens, with none first or last. Some agents take only ASCII.',
    ),
  flags: { folder: 'sort_invoices', fields: 'name: sort_invoices' },
  passes: { folder: 'sort-invoices', fields: 'name: sort-invoices' },
  *check(context) {
    const { skill } = context;
    const name = skill.frontmatter.text('name');
    if (!name || skill.frontmatter.entry('name')?.isBroken) return;
    const fault = nameFault(name.value);
    if (!fault && /^[\w-]+$/.test(name.value)) return;
    const { sentence, severity } = consequenceOf(
      context,
      ({ key, cause }) => key === 'name' && (cause === 'characters' || cause === 'length'),
    );
    if (!fault) {
      if (severity)
        yield {
          span: name.span,
          severity,
          message: sentences(
            l10n.t('The name has letters outside ASCII.'),
            sentence,
            l10n.t('Use a to z, digits and hyphens.'),
          ),
        };
      return;
    }
    const better = [...new Set([skill.folderName, toValidName(name.value)])].filter(
      (each) => !nameFault(each),
    );
    yield {
      span: name.span,
      message: sentences(fault, sentence, better[0] && l10n.t('Use "{name}".', { name: better[0] })),
      fixes: better.map((each) => renameFix(skill, each)),
    };
  },
};
