import { languageOf } from '../parse/markdown';
import { spanAt, type Span } from '../text/span';
import type { SkillDocument } from './document';

/** A command that an agent runs while it loads the skill. */
export interface LoadTimeCommand {
  readonly span: Span;
  readonly command: string;
}

const INLINE_COMMAND = /!(?<!\S!)`([^`]+)`/g;
const ARGUMENT = /\$(?<!\\\$)(?:ARGUMENTS(?:\[\d+\])?|\d(?!\w|[.,]\d))/g;
const PATH_VARIABLE = /\$\{CLAUDE_[A-Z_]+\}|\{baseDir\}/g;

function matchesIn({ file, bodyStart }: SkillDocument, pattern: RegExp): RegExpExecArray[] {
  pattern.lastIndex = bodyStart;
  return [...file.text.matchAll(pattern)];
}

/** `!` and a command in backticks. Agents find these by pattern, so code spans and fences do not protect them. */
export function inlineCommands(document: SkillDocument): LoadTimeCommand[] {
  return matchesIn(document, INLINE_COMMAND).map((match) => ({
    span: spanAt(match.index, match[0].length),
    command: match[1]!,
  }));
}

/** Inline commands, and fences opened with `!`. */
export function loadTimeCommands(document: SkillDocument): LoadTimeCommand[] {
  const blocks = document.body.includes('```!')
    ? document.markdown.leaves.filter((leaf) => languageOf(leaf) === '!')
    : [];
  const fenced = blocks.map(({ span }) => ({
    span,
    command: document.file
      .slice(span)
      .replace(/^\s*`+!|`+\s*$/g, '')
      .trim(),
  }));
  return [...inlineCommands(document), ...fenced].sort((a, b) => a.span.start - b.span.start);
}

/** `$ARGUMENTS`, `$ARGUMENTS[0]` and `$1`. */
export function argumentVariables(document: SkillDocument): Span[] {
  return matchesIn(document, ARGUMENT).map((match) => spanAt(match.index, match[0].length));
}

/** `${CLAUDE_SKILL_DIR}` and its kin. */
export function pathVariables(document: SkillDocument): Span[] {
  return matchesIn(document, PATH_VARIABLE).map((match) => spanAt(match.index, match[0].length));
}
