import { relative } from 'pathe';
import { mayBeShell } from '../parse/markdown';
import { baseNameOf, folderOf } from '../skill/fileKinds';
import { writtenPath, type Mention } from '../skill/mentions';
import type { Skill } from '../skill/skill';
import type { TextEdit } from '../text/edit';

/** The path from one place in a skill to another. Either may lie outside it. */
export function pathBetween(skill: Skill, fromFolder: string, target: string): string {
  return relative(skill.pathOf(fromFolder), skill.pathOf(target)) || '.';
}

/** A path as the destination of a link without angle brackets. */
export function linkDestination(path: string): string {
  return path.replace(/[%\s()<>#?[\]\\]/g, (character) =>
    character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character),
  );
}

function pathInStyleOf(mention: Mention, skill: Skill, target: string, from: string): string {
  const { base, prefix, link, document } = mention;
  if (base === 'name') return baseNameOf(target);
  if (base === 'plugin') return prefix + relative(skill.files.folder.pluginRoot!, skill.pathOf(target));
  if (base === 'variable' || base === 'install') return prefix + target;
  // A link follows its document. Other paths in SKILL.md start at the skill's root, wherever the text goes.
  const followsDocument = base === 'document' || (link && !folderOf(document.path));
  const path = pathBetween(skill, followsDocument ? folderOf(from) : '', target);
  return path.startsWith('../') ? path : prefix + path;
}

/**
 * Points a mention at `target`, keeping its style: prefix, separators, encoding and final slash.
 * `from` is where the mention's document will be.
 */
export function respell(
  mention: Mention,
  skill: Skill,
  target: string,
  from = mention.document.path,
): TextEdit {
  const { link, span, document } = mention;
  const written = writtenPath(mention);
  let text = pathInStyleOf(mention, skill, target, from);
  if (/[/\\]$/.test(written) && !text.endsWith('/')) text += '/';
  if (link) {
    const rest = text.slice(text.startsWith(mention.prefix) ? mention.prefix.length : 0);
    const encoded = link.isBracketed ? rest.replace(/[%<>#?]/g, encodeURIComponent) : linkDestination(rest);
    const encodesAll = /%[89a-f][\da-f]/i.test(written);
    text =
      text.slice(0, text.length - rest.length) +
      (encodesAll ? encoded.replace(/[^\0-\x7f]+/g, encodeURIComponent) : encoded);
  }
  if (usesBackslashes(mention)) text = text.replaceAll('/', written.includes('\\\\') ? '\\\\' : '\\');
  if (!link && text.includes(' ') && !written.includes(' ') && isBareWordOfCommand(mention))
    text = `"${text}"`;
  return {
    span,
    text: span.start === span.end && target === from && document.path === mention.target ? '' : text,
  };
}

export function usesBackslashes(mention: Mention): boolean {
  return /\\(?![_*()<>[\] ])/.test(writtenPath(mention));
}

function isBareWordOfCommand({ document: { markdown, file }, span }: Mention): boolean {
  if (/["']/.test(file.text[span.start - 1] ?? '')) return false;
  const block = markdown.codeBlockAt(span.start);
  const code = markdown.codeSpanAt(span.start)?.span;
  return block ? mayBeShell(block) : code !== undefined && file.slice(code).includes(' ');
}
