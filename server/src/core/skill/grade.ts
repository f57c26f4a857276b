// How sure it is that a mention means this skill's file. Rules, fixes and refactorings all go by this.
import { isProgram, languageOf, mayBeShell } from '../parse/markdown';
import { shellPlaceOf, type ShellPlace } from '../parse/shell';
import { oncePer } from '../text/oncePer';
import { baseNameOf, folderOf } from '../text/paths';
import type { SkillDocument } from './document';
import type { Doubt } from './doubt';
import { isChangelog, isDistinctiveName, isMarkdown, isProjectFolder, isSample } from './fileKinds';
import { existsAboveSkill, looksBundled } from './looksBundled';
import { formOf, linkRepeatedBy, usesBackslashes, writtenPath, type Mention } from './mentions';
import { ownerOfPrefix } from './prefixes';
import { doubtInWording, surroundingsOf, TOLD_TO_READ, type Match, type Surroundings } from './signals';
import type { Skill } from './skill';

/** Only what is certain is edited unattended. What is likely also follows a move. What is possible is only listed. */
export type Grade = 'certain' | 'likely' | 'possible';

/** A line of a drawn tree, or a comment that only gives a listing its file name. */
const DRAWN_OR_LABEL = /[│├└]|^\s*(?:#|\/\/) *$/;

export function gradeOf(mention: Mention, skill: Skill): Grade {
  const link = linkRepeatedBy(mention);
  if (link) return gradeOf(link, skill);
  if (doubtOf(mention, skill)) return 'possible';
  const isAmbiguous = mention.state === 'wrong-case' && skill.files.inAnyCase(mention.target).length > 1;
  if (isAmbiguous) return 'likely';
  if (mention.link) return isFoundOnlyFromRoot(mention) ? 'likely' : 'certain';
  const isOwn = hasFolderPrefix(mention) && ownerOfPrefix(mention, skill.root) === 'own';
  return isOwn && !placeOf(mention).role && !isInSampleBlock(mention) ? 'certain' : 'likely';
}

/** What makes a mention only possible. Structure is asked first, and wording last. */
export function doubtOf(mention: Mention, skill: Skill): Doubt | undefined {
  const link = linkRepeatedBy(mention);
  if (link) return doubtOf(link, skill);
  const around = surroundingsOf(mention.document.file.text, mention.span);
  const match = matchOf(mention);
  if (match === 'missing' && !looksBundled(mention, skill, around.before)) return 'not-there';
  if (mention.link) return doubtOfLink(mention, skill, around);
  const doubt = hasFolderPrefix(mention)
    ? doubtOfPrefixed(mention, skill)
    : (doubtOfContext(mention, skill) ?? doubtOfName(mention, around));
  const isSettled = match === 'exact' && hasFolderPrefix(mention);
  return doubt ?? (isSettled ? undefined : doubtInWording(around, match, skill.name));
}

/** A `cd` to the skill's own folder changes nothing. */
function isAfterCd(mention: Mention, skill: Skill): boolean {
  const prefix = placeOf(mention).workingFolder?.replace(/\/?$/, '/');
  return (
    prefix !== undefined && ownerOfPrefix({ ...mention, base: 'variable', prefix }, skill.root) === 'foreign'
  );
}

function matchOf(mention: Mention): Match {
  if (mention.state === 'missing') return 'missing';
  return mention.state === 'wrong-case' || usesBackslashes(mention) ? 'misspelt' : 'exact';
}

function hasFolderPrefix({ base }: Mention): boolean {
  return base === 'variable' || base === 'plugin' || base === 'install';
}

/** Markdown counts a link from its document. An agent also tries the skill's root. */
function isFoundOnlyFromRoot({ base, state, document }: Mention): boolean {
  return base === 'root' && state !== 'missing' && folderOf(document.path) !== '';
}

function placeOf({ document: { markdown, file }, span, link }: Mention): ShellPlace {
  const start = link ? undefined : markdown.startOfCommands(span.start);
  return start === undefined ? {} : shellPlaceOf(file.text, start, span);
}

function isInSampleBlock({ document: { markdown, file }, span }: Mention): boolean {
  const block = markdown.codeBlockAt(span.start);
  if (!block) return false;
  const lineStart = Math.max(file.lines.spanOfLineAt(span.start).start, span.start - 200);
  const isRun = mayBeShell(block) || isProgram(block) || /^(?:cmd|bat|ps1)$/.test(languageOf(block));
  return !isRun || DRAWN_OR_LABEL.test(file.text.slice(lineStart, span.start));
}

function doubtOfLink(mention: Mention, skill: Skill, around: Surroundings): Doubt | undefined {
  const { document, target, link } = mention;
  const match = matchOf(mention);
  if (hasFolderPrefix(mention) && ownerOfPrefix(mention, skill.root) === 'foreign') return 'longer-path';
  if (isSample(document.path) && (match !== 'exact' || isFoundOnlyFromRoot(mention))) return 'sample';
  const isBareCommonName = !writtenPath(mention).includes('/') && !isDistinctiveName(baseNameOf(target));
  if (isBareCommonName && mention.state === 'wrong-case' && isSpeltAsProjects(writtenPath(mention)))
    return 'users-own';
  if (match === 'exact' || (match === 'missing' && skill.files.listing.folders.has(folderOf(target))))
    return undefined;
  const before = match === 'missing' ? around.before : surroundingsOf(document.file.text, link!.label).before;
  return doubtInWording({ ...around, before }, match, skill.name) === 'sample' ? 'sample' : undefined;
}

/** As in AGENTS.md or README.md. */
function isSpeltAsProjects(name: string): boolean {
  return /^(?!SKILL\.)[A-Z_]+\.md$/.test(name);
}

function doubtOfPrefixed(mention: Mention, skill: Skill): Doubt | undefined {
  if (ownerOfPrefix(mention, skill.root) === 'foreign') return 'longer-path';
  if (isChangelog(mention.document.path)) return 'sample';
  return matchOf(mention) === 'exact' ? undefined : doubtOfRole(mention);
}

function doubtOfRole(mention: Mention): Doubt | undefined {
  const { role } = placeOf(mention);
  // `scripts\/a.py` and `a\.py` are regular expressions.
  if (role === 'pattern' || /\\(?:\/|\.\w+$)/.test(writtenPath(mention))) return 'sample';
  return role === 'destination' ? 'output' : undefined;
}

function doubtOfContext(mention: Mention, skill: Skill): Doubt | undefined {
  const { document } = mention;
  if (isSample(document.path) || isChangelog(document.path) || isInSampleBlock(mention)) return 'sample';
  if (isAfterHostOrRevision(mention)) return 'longer-path';
  if (placeOf(mention).role === 'remote') return 'longer-path';
  if (isAfterCd(mention, skill)) return 'after-cd';
  if (mention.state === 'missing') return doubtOfRole(mention);
  if (existsAboveSkill(mention, skill)) return 'users-own';
  const isCopy = (firstWritesIn(document).get(mention.target) ?? Infinity) < mention.span.start;
  return isCopy ? 'output' : doubtOfRole(mention);
}

/** Where a command first writes to each path. From there on, the path may mean what it wrote. */
const firstWritesIn = oncePer(({ mentions }: SkillDocument) => {
  const writes = mentions.filter(
    (each) => each.state === 'file' && !hasFolderPrefix(each) && placeOf(each).role === 'destination',
  );
  return new Map(writes.reverse().map(({ target, span }) => [target, span.start]));
});

/** As in `scp host:scripts/a.py` or `git show main:scripts/a.py`. */
function isAfterHostOrRevision(mention: Mention): boolean {
  const { document, span } = mention;
  return (
    /\w:$/.test(document.file.text.slice(Math.max(0, span.start - 2), span.start)) &&
    formOf(mention) !== 'prose'
  );
}

/** A path that is there, but that a project may have too. */
function doubtOfName(mention: Mention, { before }: Surroundings): Doubt | undefined {
  const { state, base, prefix, target } = mention;
  if (state === 'missing' || state === 'outside' || mention.anchor) return undefined;
  const [top = '', ...below] = writtenPath(mention).slice(prefix.length).split(/[/\\]/);
  const isDistinctive = isDistinctiveName(baseNameOf(target));
  if (below.length === 0) {
    const isSent = prefix !== '' || (isMarkdown(target) && TOLD_TO_READ.test(before));
    return base !== 'name' && isDistinctive && isSent ? undefined : 'bare-name';
  }
  const isPlain = state === 'folder' || state === 'pattern' || !isDistinctive;
  return isProjectFolder(top) && isPlain && top !== '..' ? 'users-own' : undefined;
}
