// Most paths that lead nowhere name the user's files, outputs or examples. This file tells those that look like the skill's own.
import { isProgram, mayBeShell } from '../parse/markdown';
import { oncePer } from '../text/oncePer';
import { baseNameOf, folderOf } from '../text/paths';
import { lastStartingBy } from '../text/span';
import type { SkillDocument } from './document';
import { CONVENTIONAL_FOLDERS, isDistinctiveName, isHousekeeping, isProjectFolder } from './fileKinds';
import { writtenPath, type Mention } from './mentions';
import { AFTER_INTERPRETER, TOLD_TO_READ, TOLD_TO_USE } from './signals';
import type { Skill } from './skill';

const PLACEHOLDER =
  /(?:^|\/)(?:path\/to|(?:my|your|some)[-_][\w-]+|x+|foo|bar|file_?name|name|(?:script|file|doc)[-_]?name|file\d?|\.\.\.|…)(?:[./]|$)|NNN|YYYY|XXX/i;
const NUMBER_STAND_IN = /[a-z_-]N\./;
const LINE_OF_EXAMPLES = /^\W{0,8}examples?\**:/i;
const MAX_LEVELS_UP = 5;

const teachesSkills = oncePer(({ file }: SkillDocument) => (file.text.match(/SKILL\.md/g)?.length ?? 0) >= 5);

/** In a document about writing skills, a path is an illustration unless the agent is sent to a place that this skill has. */
function isUsedHere({ target }: Mention, { files }: Skill, before: string): boolean {
  const isSent = TOLD_TO_USE.test(before) || AFTER_INTERPRETER.test(before) || /^\W*$/.test(before);
  return isSent && files.kindOf(folderOf(target)) === 'folder';
}

/** A line that starts like its neighbour, whose mention is of a bundled file, is an entry in the same list. */
function isListedWithBundled(mention: Mention): boolean {
  const { document, span } = mention;
  const { file, mentions } = document;
  const leadOf = (start: number): string => file.text.slice(file.lines.spanOfLineAt(start).start, start);
  const lead = leadOf(span.start);
  if (!/^\s*(?:[-*+|]|#+|\d+\.)[ `*]+$|\| *[`*]*$/.test(lead)) return false;
  const shapeOf = (text: string): string => text.replace(/[^|]+(?=\|)|\d+/g, '');
  const index = lastStartingBy(mentions, span.start, (each) => each.span.start);
  const line = file.lines.lineAt(span.start);
  return [mentions[index - 1], mentions[index + 1]].some(
    (other) =>
      other?.state === 'file' &&
      other.target !== document.path &&
      !writtenPath(other).includes('/') &&
      Math.abs(file.lines.lineAt(other.span.start) - line) <= (lead.startsWith('#') ? 30 : 1) &&
      shapeOf(leadOf(other.span.start)) === shapeOf(lead),
  );
}

/** Whether the path itself, or its company, says that it is a bundled file. */
function hasBundledShape(mention: Mention, skill: Skill, before: string): boolean {
  const { base, prefix, target, document } = mention;
  if (base === 'variable' || base === 'plugin' || base === 'install') return true;
  const path = writtenPath(mention)
    .slice(prefix.length)
    .replaceAll('\\', '/')
    .replace(/^(?:\.\.\/)+/, '');
  const name = baseNameOf(path);
  const isDistinctive = isDistinctiveName(name);
  const top = path.split('/', 1)[0]!;
  if (top === path) {
    if (!isDistinctive) return false;
    if (prefix && skill.files.named(name).length > 0) return true;
    const keepsDocumentsBeside = skill.files
      .inFolder(folderOf(document.path))
      .some((each) => each !== document.path && each.endsWith('.md') && !isHousekeeping(each));
    return (
      isListedWithBundled(mention) ||
      (name.endsWith('.md') && keepsDocumentsBeside && document === skill.main && TOLD_TO_READ.test(before))
    );
  }
  const { folders } = skill.files.listing;
  const hasFolder = folders.has(top) || folders.has(folderOf(target));
  if (hasFolder && !isProjectFolder(top)) return true;
  if (isDistinctive && skill.files.named(name).length > 0)
    return hasFolder || CONVENTIONAL_FOLDERS.includes(top) || TOLD_TO_READ.test(before);
  if (hasFolder) return folders.has(folderOf(target)) && isDistinctive && TOLD_TO_READ.test(before);
  if (top === 'references') return true;
  // Many projects have scripts/ and assets/ of their own, and `./` is how one points at those.
  return (
    CONVENTIONAL_FOLDERS.includes(top) &&
    !prefix &&
    (TOLD_TO_USE.test(before) ||
      /^\W*$/.test(before) ||
      (document === skill.main && AFTER_INTERPRETER.test(before)))
  );
}

/** An agent works in the project, where `scripts/build.js` may be the project's own, or the plugin's. */
export function existsAboveSkill({ base, target }: Mention, skill: Skill): boolean {
  if (base !== 'root' || !target.includes('/')) return false;
  for (let up = '../'; up.length <= 3 * MAX_LEVELS_UP; up += '../') {
    if (skill.stat(up + target)) return true;
    if (skill.stat(`${up}.git`)) break;
  }
  return false;
}

function isFileName({ link, target }: Mention): boolean {
  if (PLACEHOLDER.test(target) || NUMBER_STAND_IN.test(target)) return false;
  return (
    /[^/.]\.[a-z]\w{0,9}$/i.test(target) ||
    (link?.destination.includes('/') === true && CONVENTIONAL_FOLDERS.includes(target.split('/', 1)[0]!))
  );
}

function isLesson(mention: Mention, skill: Skill, before: string): boolean {
  const { document, span } = mention;
  return (
    teachesSkills(document) &&
    (LINE_OF_EXAMPLES.test(document.file.lineAround(span.start)) || !isUsedHere(mention, skill, before))
  );
}

/** Code other than commands is mostly written for the user's project. */
function isInOthersCode({ document, span, target }: Mention, skill: Skill): boolean {
  const block = document.markdown.codeBlockAt(span.start);
  if (!block || mayBeShell(block)) return false;
  const top = target.split('/', 1)[0]!;
  return !(
    isProgram(block) &&
    document === skill.main &&
    skill.files.listing.folders.has(top) &&
    CONVENTIONAL_FOLDERS.includes(top)
  );
}

/** Whether a mention that leads nowhere is written as a file of this skill would be. */
export function looksBundled(mention: Mention, skill: Skill, before: string): boolean {
  if (!isFileName(mention)) return false;
  if (mention.link) return true;
  return (
    hasBundledShape(mention, skill, before) &&
    !existsAboveSkill(mention, skill) &&
    !isLesson(mention, skill, before) &&
    !before.endsWith('](') &&
    !isInOthersCode(mention, skill)
  );
}
