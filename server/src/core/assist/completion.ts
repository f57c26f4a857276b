import * as l10n from '@vscode/l10n';
import SNIPPETS from '../../../../snippets/skill.json';
import { VARIABLES } from '../agents/variables';
import type { SkillDocument } from '../skill/document';
import type { Skill } from '../skill/skill';
import { fieldCompletions } from './fieldCompletion';
import { variableHelp } from './help';
import { pathCompletions } from './pathCompletion';
import type { Completion } from './suggestion';

export interface CompletionOptions {
  /** False for an editor that completes links by itself. */
  readonly inLinks: boolean;
  readonly snippets: boolean;
  /** A typed character brought the list up, so it should appear only where it is likely to be wanted. */
  readonly isUnasked?: boolean;
}

/** Not the sign of "5$", "$$" or "\$", nor a brace of JSON. */
const OPENS_VARIABLE = /(?<![\w$\\])\$\{?$/;

export function completionsAt(
  skill: Skill,
  document: SkillDocument,
  offset: number,
  options: CompletionOptions,
): Completion[] {
  const { file } = document;
  const line = file.lines.spanOfLineAt(offset);
  const before = file.text.slice(line.start, offset);
  const paths = (): Completion[] => pathCompletions(skill, document, offset, before, options.inLinks);
  if (document !== skill.main) return paths();

  const yaml = skill.frontmatter.span;
  if (yaml && offset >= yaml.start && offset <= yaml.end && !file.slice(line).startsWith('---')) {
    return fieldCompletions(skill, offset, before, file.text.slice(offset, line.end));
  }
  if (offset < document.bodyStart) return [];
  return [
    ...(options.isUnasked && !OPENS_VARIABLE.test(before.slice(-3)) ? [] : variables(skill, offset, before)),
    ...paths(),
    ...(options.snippets ? snippets(skill, offset, before) : []),
  ];
}

function variables(skill: Skill, offset: number, before: string): Completion[] {
  const typed = /(?:\$\{?|\{)\w*$/.exec(before.slice(-60))?.[0];
  if (!typed) return [];
  // The brace may be closed already, by the editor or around an older name.
  const rest = typed.includes('{') && /^\w*\}/.exec(skill.main.file.text.slice(offset, offset + 60))?.[0];
  const span = { start: offset - typed.length, end: offset + (rest || '').length };
  const declared = skill.frontmatter.entry('arguments')?.value;
  const names =
    [declared?.text ?? '', ...(declared?.items ?? []).map(({ text }) => text)].join(' ').match(/\w+/g) ?? [];
  return [
    ...names.map((name): Completion => ({
      label: `$${name}`,
      kind: 'variable',
      span,
      detail: l10n.t('Declared in "arguments"'),
    })),
    ...VARIABLES.map((variable): Completion => ({
      label: variable.text,
      kind: 'variable',
      span,
      // A brace typed later comes with a closing one that `span` misses, so it must end this list.
      filterText: typed.includes('{') ? undefined : variable.text.replace(/[{}]/g, ''),
      markdown: variableHelp(variable),
    })),
  ].filter(({ label }) => label[0] === typed[0]);
}

/** Only at the start of a line. They have no `prefix` in their file, or VS Code would suggest them at any word. */
function snippets(skill: Skill, offset: number, before: string): Completion[] {
  if (!/^[\w-]*$/.test(before)) return [];
  const wantsFrontmatter = offset === before.length && !skill.frontmatter.span;
  return Object.entries(SNIPPETS)
    .filter(([, { body }]) => body[0] !== '---' || wantsFrontmatter)
    .map(([label, { description, body }]) => ({
      label,
      kind: 'snippet',
      span: { start: offset - before.length, end: offset },
      text: body.join('\n'),
      detail: description,
    }));
}
