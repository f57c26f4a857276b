import * as l10n from '@vscode/l10n';
import { FIELDS } from '../agents/fields';
import { yamlString } from '../parse/yamlQuote';
import type { Skill } from '../skill/skill';
import { fieldHelp, valueHelp } from './help';
import type { Completion } from './suggestion';

/** Keys and values in the frontmatter. `before` and `after` are the cursor's line on each side of it. */
export function fieldCompletions(skill: Skill, offset: number, before: string, after: string): Completion[] {
  if (/^[\w-]*$/.test(before)) {
    const span = { start: offset - before.length, end: offset + /^[\w-]*/.exec(after)![0].length };
    const isTaken = (key: string): boolean =>
      skill.frontmatter.entries.some((entry) => entry.key === key && entry.keySpan.start !== span.start);
    return [...FIELDS.values()]
      .filter(({ key }) => !isTaken(key))
      .map((field) => ({
        label: field.key,
        kind: 'key',
        span,
        text: after.includes(':') ? field.key : field.type === 'map' ? `${field.key}:\n  ` : `${field.key}: `,
        detail: field.inFormat
          ? l10n.t('Agent Skills format')
          : field.honouredBy.map(({ label }) => label).join(', '),
        markdown: fieldHelp(field),
        leadsOn: field.values !== undefined,
      }));
  }
  const [, key = '', space, typed = ''] = /^([\w-]+):( *)([\w-]*)$/.exec(before) ?? [];
  const field = FIELDS.get(key);
  if (!field) return [];
  const span = { start: offset - typed.length, end: offset + /^[\w-]*/.exec(after)![0].length };
  const values =
    key === 'name'
      ? [{ value: yamlString(skill.folderName), help: l10n.t("The folder's name.") }]
      : (field.values ?? []);
  return values.map(({ value, help }) => ({
    label: value,
    kind: 'value',
    span,
    text: space ? value : ` ${value}`,
    // So that the list outlasts the space that is typed next.
    filterText: space ? value : ` ${value}`,
    markdown: valueHelp(field, help),
  }));
}
