import { languageOf, mayBeShell } from '../../parse/markdown';
import { escapeRegExp } from '../../parse/pathTokens';
import { oncePer, type SkillDocument } from '../../skill/document';
import { baseNameOf, CONVENTIONAL_FOLDERS, folderOf, isHousekeeping, isSample } from '../../skill/fileKinds';
import { writtenPath, type Mention } from '../../skill/mentions';
import type { Skill } from '../../skill/skill';
import { closest } from '../../text/similar';

// Most paths in a skill name the user's files, outputs or examples. This file judges when one names the skill's own.

const PLACEHOLDER =
  /(?:^|\/)(?:path\/to|(?:my|your|some)[-_][\w-]+|x+|foo|bar|file_?name|name|(?:script|file|doc)[-_]?name|file\d?|\.\.\.|…)(?:[./]|$)|NNN|YYYY|XXX/i;
const NUMBER_STAND_IN = /[a-z_-]N\./;
const EXAMPLE_BEFORE =
  /(?:\be\.g\.|\bexample\b[^`]{0,12}|such as|\blike|\bgood\W*|\bbad\W*|[✓✗✅❌]|例如|比如|示例)[^.;|]{0,60}$/i;
const LINE_OF_EXAMPLES = /^\W{0,8}examples?\**:/i;
const OUTPUT_BEFORE =
  /(?:\b(?:creat|writ|sav|generat|produc|export|emit|scaffold|stor|record|plac)(?:e?s?|ed|ing|ten)\b(?: [\w-]+){0,6}?(?: (?:to|as|at|in|into|under|called|named))?|\badd(?: an?)?|\boutputs?|\btouch|\s>>?|\btee|\s-o|--out[\w-]*=?|创建|生成|保存[到至为]?|写入|输出[到至]?)[:：]?\s*[`"'*]*$/i;
const OPTIONAL_AROUND =
  /\bif (?:it |they |one |this file )?(?:exists?|present|available)|\(optional\)|\bto be (?:created|added|written)|\bplanned\b|\bdoes(?: not|n't) exist|\bno longer\b/i;
const USERS_OWN_BEFORE = /\b(?:your|user's|(?:project|repo|repository)(?:'s| root)?) [`*]*$/i;
const TOLD_TO_USE =
  /(?:\b(?:see|read|consult|refer to|load|follow|use|run|template|reference|copy)\b|参见|参考|详见|阅读|见)[^.;]{0,40}$/i;
const TOLD_TO_READ =
  /(?:\b(?:see|read|consult|refer to|load|follow)(?: also)?|参见|参考|详见|阅读|见)[:：]?\s*[`*@]*$/i;
const AFTER_INTERPRETER = /\b(?:python3?|bash|sh|node|uv run) ["']?$/;
/** A line of a drawn tree, or a comment that only gives a listing its file name. */
const DRAWN_OR_LABEL = /[│├└]|^\s*(?:#|\/\/) *$/;
const MAX_LEVELS_UP = 5;
const PROGRAM = /^(?:py(?:thon)?|js|javascript|ts|typescript|r|powershell|pwsh)$/;
const PROJECT_FOLDERS =
  /^(?:src|lib|app|docs?|tests?|config|data|public|build|dist|bin|output|agents|hooks|commands|skills)$/;
const COMMON_NAME =
  /^(?:index|main|app|config|settings|package|requirements|setup|__init__|utils|test|plan|report|design|todo|notes)\./i;

/** The file of this skill that a missing path most likely meant: moved, or misspelt. */
export function likelyMeant({ files, main }: Skill, target: string): string | undefined {
  const name = baseNameOf(target);
  const moved = files.named(name).filter((path) => path !== main.path);
  if (moved.length > 0) return closest(target, moved) ?? moved[0];
  const siblings = files.inFolder(folderOf(target)).filter((path) => path !== main.path);
  const meant = closest(name, siblings.map(baseNameOf));
  // `step2.md` is not a misspelling of `step1.md`.
  if (meant?.replace(/\d/g, '') === name.replace(/\d/g, '')) return undefined;
  return siblings.find((path) => baseNameOf(path) === meant);
}

/** The text of the paragraph on each side of a mention, on one line. */
function surroundings({ document: { file }, span }: Mention): { before: string; after: string } {
  const before = file.text.slice(Math.max(0, span.start - 160), span.start);
  const after = file.text.slice(span.end, span.end + 100);
  const blockStart = /\n\s*\n|\n(?=\s*(?:[-*+|#>]|\d+\.) )/;
  return {
    before: before.split(blockStart).at(-1)!.replace(/\s+/g, ' '),
    after: after.split(blockStart, 1)[0]!.replace(/\s+/g, ' '),
  };
}

/** As in "`other-skill`'s `references/x.md`" or "`references/x.md` in the other-skill skill". */
function isAnotherSkills(skill: Skill, before: string, after: string): boolean {
  const owner =
    /([a-z\d]+(?:[-:][a-z\d]+)+)[`*]*(?: skill)?(?:['’]s?| 的| — its|, whose)(?: [\w-]+){0,2} [`*]*$/.exec(
      before,
    ) ??
    /`([a-z\d]+(?:[-:][a-z\d]+)+)`(?: skill)?(?: \(|, | )`$/.exec(before) ??
    /([a-z\d]+(?:[-:][a-z\d]+)+)[`*]* skill\b[^.]{0,30}$/.exec(before) ??
    /`([a-z\d]+)` skill['’]s [`*]*$/.exec(before) ??
    /^[`*]* \(?(?:in|from|of) (?:the )?[`*]*([a-z\d]+(?:[-:][a-z\d]+)+)/.exec(after);
  return (
    (owner !== null && owner[1] !== skill.name) || /\b(?:that|other|another) skill's [`*]*$/.test(before)
  );
}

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
  const index = mentions.indexOf(mention);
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
function looksBundled(mention: Mention, skill: Skill, before: string): boolean {
  const { base, prefix, target, document } = mention;
  if (base === 'variable' || base === 'plugin' || base === 'install') return true;
  const path = writtenPath(mention)
    .slice(prefix.length)
    .replaceAll('\\', '/')
    .replace(/^(?:\.\.\/)+/, '');
  const name = baseNameOf(path);
  const isDistinctive = !COMMON_NAME.test(name) && !isHousekeeping(name) && name !== skill.main.path;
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
  if (hasFolder && !PROJECT_FOLDERS.test(top)) return true;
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

/** Whether SKILL.md sends the agent to a file by its bare name, when the file lies in a folder that nothing names. */
export function isSentToWrongFolder(mention: Mention, skill: Skill): boolean {
  const { base, document, target, span } = mention;
  if (
    base !== 'name' ||
    document !== skill.main ||
    isSample(target) ||
    isHousekeeping(target) ||
    COMMON_NAME.test(baseNameOf(target))
  )
    return false;
  if (document.file.text.includes(`${baseNameOf(folderOf(target))}/`)) return false;
  const { before } = surroundings(mention);
  const isTold = TOLD_TO_READ.test(before) && !document.markdown.codeBlockAt(span.start);
  return (
    (isTold || AFTER_INTERPRETER.test(before)) &&
    !new RegExp(`\\bcd .*${escapeRegExp(baseNameOf(folderOf(target)))}`).test(document.file.text)
  );
}

/** An agent works in the project, where `scripts/build.js` may be the project's own, or the plugin's. */
function existsAboveSkill({ base, target }: Mention, skill: Skill): boolean {
  if (base !== 'root' || !target.includes('/')) return false;
  for (let up = '../'; up.length <= 3 * MAX_LEVELS_UP; up += '../') {
    if (skill.stat(up + target)) return true;
    if (skill.stat(`${up}.git`)) break;
  }
  return false;
}

/** Whether a mention that leads nowhere was meant to lead to a file of this skill. */
export function isMeantAsBundled(mention: Mention, skill: Skill): boolean {
  const { link, target, document, span } = mention;
  const hasExtension = /[^/.]\.[a-z]\w{0,9}$/i.test(target);
  if (
    PLACEHOLDER.test(target) ||
    NUMBER_STAND_IN.test(target) ||
    !(
      hasExtension ||
      (link?.destination.includes('/') && CONVENTIONAL_FOLDERS.includes(target.split('/', 1)[0]!))
    )
  )
    return false;
  const { before, after } = surroundings(mention);
  if (link) return !EXAMPLE_BEFORE.test(before) || skill.files.listing.folders.has(folderOf(target));
  if (!looksBundled(mention, skill, before) || existsAboveSkill(mention, skill)) return false;

  const isIllustration =
    EXAMPLE_BEFORE.test(before) ||
    (teachesSkills(document) &&
      (LINE_OF_EXAMPLES.test(document.file.lineAround(span.start)) || !isUsedHere(mention, skill, before)));
  if (isIllustration || before.endsWith('](')) return false;
  if (
    OUTPUT_BEFORE.test(before) ||
    USERS_OWN_BEFORE.test(before) ||
    OPTIONAL_AROUND.test(before + after) ||
    isAnotherSkills(skill, before, after)
  )
    return false;
  const block = document.markdown.codeBlockAt(span.start);
  if (!block) return true;
  if (
    DRAWN_OR_LABEL.test(
      document.file.slice({ start: document.file.lines.spanOfLineAt(span.start).start, end: span.start }),
    )
  )
    return false;
  const top = target.split('/', 1)[0]!;
  return (
    mayBeShell(block) ||
    (PROGRAM.test(languageOf(block)) &&
      document === skill.main &&
      skill.files.listing.folders.has(top) &&
      CONVENTIONAL_FOLDERS.includes(top))
  );
}
