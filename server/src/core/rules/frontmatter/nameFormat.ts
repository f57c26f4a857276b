import type { Fix } from '../../changes/change';
import { renameSkill } from '../../changes/renameSkill';
import { nameFault, toValidName } from '../../skill/name';
import type { Skill } from '../../skill/skill';
import { consequenceOf } from '../consequence';
import type { Rule } from '../rule';

export function renameFix(skill: Skill, name: string): Fix {
  const what =
    name === skill.folderName
      ? 'Set the name'
      : name === skill.name
        ? 'Rename the folder'
        : 'Rename the skill and its folder';
  return {
    title: `${what} to "${name}"`,
    isSafe: false,
    renamedSkill: name === skill.folderName ? skill.root : undefined,
    change: () => renameSkill(skill, name),
  };
}

export const nameFormat: Rule = {
  id: 'name-format',
  severity: 'error',
  why: 'A name has 1 to 64 lower-case letters, digits and single hyphens, with none first or last. Some agents take only ASCII.',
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
          message: `The name has letters outside ASCII.${sentence} Use a to z, digits and hyphens.`,
        };
      return;
    }
    const better = [...new Set([skill.folderName, toValidName(name.value)])].filter(
      (each) => !nameFault(each),
    );
    yield {
      span: name.span,
      message: `${fault}${sentence}${better[0] ? ` Use "${better[0]}".` : ''}`,
      fixes: better.map((each) => renameFix(skill, each)),
    };
  },
};
