import * as l10n from '@vscode/l10n';
import { FIELDS } from '../agents/fields';
import { VARIABLES } from '../agents/variables';
import { countLines, fileTokens } from '../skill/cost';
import type { SkillDocument } from '../skill/document';
import { isScript } from '../skill/fileKinds';
import type { Mention } from '../skill/mentions';
import { matchPattern } from '../skill/resolve';
import type { Skill } from '../skill/skill';
import { argumentVariables, pathVariables } from '../skill/substitutions';
import { touches, type Span } from '../text/span';
import { byteAmount, fileAmount, lineAmount, tokenAmount } from '../text/amounts';
import { printable } from '../text/wording';
import { fieldHelp, valueHelp, variableHelp } from './help';
import { mentionAt } from './navigation';

export interface Hover {
  readonly span: Span;
  readonly markdown: string;
}

/** A file's name inside Markdown, where it can be nothing but text. */
function literal(text: string): string {
  return printable(text).replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

function fieldHover({ frontmatter }: Skill, offset: number): Hover | undefined {
  for (const { key, keySpan, value } of frontmatter.entries) {
    const field = FIELDS.get(key);
    if (field && touches(keySpan, offset))
      return { span: keySpan, markdown: `**${key}**\n\n${fieldHelp(field)}` };
    const known = touches(value.span, offset)
      ? field?.values?.find((each) => each.value === value.text)
      : undefined;
    if (field && known)
      return { span: value.span, markdown: `**${key}: ${known.value}**\n\n${valueHelp(field, known.help)}` };
  }
  return undefined;
}

function variableHover({ main }: Skill, offset: number): Hover | undefined {
  const span = [...argumentVariables(main), ...pathVariables(main)].find(
    ({ start, end }) => start <= offset && offset < end,
  );
  const general =
    span &&
    main.file
      .slice(span)
      .replace(/\[\d+\]/, '[0]')
      .replace(/^\$[2-9]/, '$$1');
  const variable = VARIABLES.find(({ text }) => text === general);
  return span && variable && { span, markdown: variableHelp(variable) };
}

function sizeOf(skill: Skill, { state, target }: Mention): string | undefined {
  if (state === 'folder') return fileAmount(skill.files.under(target).length);
  if (state === 'pattern')
    return l10n.t('matches {files}', { files: fileAmount(matchPattern(target, skill.files).length) });
  if (state === 'missing' || state === 'outside') return undefined;
  const file = skill.text(target);
  if (!file) return byteAmount(skill.stat(target)?.size ?? 0);
  const cost = { lines: lineAmount(countLines(file)), tokens: tokenAmount(fileTokens(file)) };
  return isScript(target)
    ? l10n.t('{lines} · ≈ {tokens} when read; running it costs only its output', cost)
    : l10n.t('{lines} · ≈ {tokens} when read', cost);
}

export function hoverAt(skill: Skill, document: SkillDocument, offset: number): Hover | undefined {
  const own =
    document === skill.main
      ? offset < document.bodyStart
        ? fieldHover(skill, offset)
        : variableHover(skill, offset)
      : undefined;
  if (own) return own;
  const mention = mentionAt(document, offset);
  const size = mention?.target ? sizeOf(skill, mention) : undefined;
  return mention && size
    ? { span: mention.span, markdown: `**${literal(mention.target)}**\n\n${size}` }
    : undefined;
}
