import { basename, join, relative } from 'pathe';
import { mayBeShell } from '../parse/markdown';
import { isSample } from '../skill/fileKinds';
import type { SkillFiles } from '../skill/files';
import { gradeOf } from '../skill/grade';
import { usesBackslashes, writtenPath, type Mention } from '../skill/mentions';
import { matchPattern } from '../skill/resolve';
import type { Skill } from '../skill/skill';
import type { TextEdit } from '../text/edit';
import { baseNameOf, folderOf, isOutside } from '../text/paths';

const SPECIAL_TO_SHELL = /[ &();']/;

/** A path as the destination of a link without angle brackets. */
export function linkDestination(path: string): string {
  return path.replace(/[%\s()<>#?[\]\\]/g, (character) =>
    character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character),
  );
}

/** Whether the path is counted from the mention's document, so that it changes when the document moves. */
export function followsDocument(mention: Mention): boolean {
  const { base, link, document } = mention;
  if (folderOf(document.path)) return base === 'document';
  // At the top both readings agree. There a link follows its document, and a command starts at the skill's root.
  return link ? base === 'document' || base === 'root' : base === 'document' && !isInCommand(mention);
}

/** How the mention would name `target` from the document `from`, unless that style would lead elsewhere. */
function pathInStyleOf(mention: Mention, files: SkillFiles, target: string, from: string): string {
  const { base, prefix } = mention;
  const { folder } = files;
  const beside = folderOf(from);
  if (base === 'plugin') return prefix + relative(folder.pluginRoot ?? '', join(folder.root, target));
  if ((base === 'variable' || base === 'install') && !isOutside(from)) return prefix + target;
  const dot = prefix === './' ? prefix : '';
  if (!followsDocument(mention) && !isOutside(from) && (!isOutside(target) || isInCommand(mention))) {
    const namesakes = base === 'name' ? files.named(baseNameOf(target)) : [];
    if (namesakes.length === 1 && namesakes[0] === target) return baseNameOf(target);
    // A file beside the document is found before one at the root.
    if (!beside || !files.kindOf(`${beside}/${target}`))
      return isOutside(target) ? target : dot + (target || '.');
  }
  const path = relative(join(folder.root, beside), join(folder.root, target)) || '.';
  return isOutside(path) || path === '.' ? path : dot + path;
}

/**
 * Points a mention at `target`, keeping its style: prefix, separators, encoding and final slash.
 * `from` is where the mention's document will be, and `files` what the skill will hold.
 */
export function respell(
  mention: Mention,
  skill: Skill,
  target: string,
  from = mention.document.path,
  files = skill.files,
): TextEdit {
  const { link, span } = mention;
  if (span.start === span.end && target === from) return { span, text: '' };
  const written = writtenPath(mention);
  const prefix = renamedPrefix(mention, skill, files);
  let text = pathInStyleOf({ ...mention, prefix }, files, target, from);
  if (/[/\\]$/.test(written) && !text.endsWith('/')) text += '/';
  if (link) {
    const rest = text.slice(text.startsWith(prefix) ? prefix.length : 0);
    const encoded = link.isBracketed ? rest.replace(/[%<>#?]/g, encodeURIComponent) : linkDestination(rest);
    const encodesAll = /%[89a-f][\da-f]/i.test(written);
    text =
      text.slice(0, text.length - rest.length) +
      (encodesAll ? encoded.replace(/[^\0-\x7f]+/g, encodeURIComponent) : encoded);
  }
  if (usesBackslashes(mention)) text = text.replaceAll('/', written.includes('\\\\') ? '\\\\' : '\\');
  else if (written.includes('\\_')) text = text.replace(/(?<=\w)_(?=.*\.)/g, '\\_');
  if (!link && SPECIAL_TO_SHELL.test(text) && !written.includes(' ') && isBareWordOfCommand(mention))
    text = `"${text}"`;
  return { span, text };
}

/** The same, but undefined if what is written still holds: the author's own spelling then stays. */
export function respellIfNeeded(
  mention: Mention,
  skill: Skill,
  target: string,
  from: string,
  files = skill.files,
): TextEdit | undefined {
  const needed = respell(mention, skill, target, from, files);
  const written = writtenPath(mention);
  // `../references/b.md`, written in references/, depends on more than the way from one file to the other.
  const mayDetour = written.includes('..') && (target !== mention.target || from !== mention.document.path);
  const holds =
    needed.text === written || (!mayDetour && needed.text === respell(mention, skill, mention.target).text);
  return holds ? undefined : needed;
}

/** A prefix such as `~/.claude/skills/pdf/` spells the skill's folder. */
function renamedPrefix({ prefix }: Mention, { folderName }: Skill, { folder }: SkillFiles): string {
  return `/${prefix}`.endsWith(`/${folderName}/`)
    ? `${prefix.slice(0, -folderName.length - 1)}${basename(folder.root)}/`
    : prefix;
}

/** Whether a mention stands for something real, rather than for the user's own file or a placeholder. */
export function namesSomething({ state, target, link }: Mention, skill: Skill): boolean {
  if (state !== 'missing' && state !== 'outside' && state !== 'pattern') return true;
  // A broken link should stay broken in the same way, but `[text](url)` is only an illustration.
  if (link) return /[./]/.test(link.destination);
  if (state === 'outside') return /\w/.test(target) && skill.stat(target) !== undefined;
  return state === 'pattern' && matchPattern(target, skill.files).length > 0;
}

/** Whether a mention is kept true without asking. A link is one even while it leads nowhere. */
export function isFollowed(mention: Mention, skill: Skill): boolean {
  const isBrokenLink =
    mention.link !== undefined && mention.state === 'missing' && !isSample(mention.document.path);
  return namesSomething(mention, skill) && (isBrokenLink || gradeOf(mention, skill) !== 'possible');
}

function isBareWordOfCommand(mention: Mention): boolean {
  return !/["']/.test(mention.document.file.text[mention.span.start - 1] ?? '') && isInCommand(mention);
}

function isInCommand({ document: { markdown, file }, span }: Mention): boolean {
  const block = markdown.codeBlockAt(span.start);
  const code = markdown.codeSpanAt(span.start)?.span;
  return block
    ? mayBeShell(block)
    : code !== undefined && code.end - code.start > span.end - span.start && file.slice(code).includes(' ');
}
