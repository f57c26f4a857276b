import { basename } from 'pathe';
import { escapeRegExp } from '../parse/pathTokens';
import { yamlString } from '../parse/yamlQuote';
import type { SkillDocument } from '../skill/document';
import { isInside } from '../skill/fileKinds';
import type { Mention } from '../skill/mentions';
import { nameFault } from '../skill/name';
import type { Skill } from '../skill/skill';
import type { TextEdit } from '../text/edit';
import { itemAt, spanAt } from '../text/span';
import type { TextFile } from '../text/textFile';
import type { EditOperation } from './change';
import { folderSpellingEdits } from './folderSpellings';
import { placeAfter, Relocation, type Move } from './relocation';
import { followsDocument, isFollowed, respellIfNeeded } from './respell';
import { frontmatterPathEdits, sidecarPathEdits, sidecarsOf } from './yamlPaths';

/** Sets the name in the frontmatter, in the quotes it had. Undefined if there is no name or it is already that. */
export function nameEdit({ frontmatter, main }: Skill, name: string): TextEdit | undefined {
  const current = frontmatter.text('name');
  if (!current || current.value === name) return undefined;
  const quote = /^["']/.exec(main.file.slice(current.span))?.[0];
  return {
    span: current.span,
    text: quote && !/["'\\]/.test(name) ? quote + name + quote : yamlString(name),
  };
}

/**
 * The edits that keep these skills true when files, folders or whole skills move: their paths, and the name of
 * a skill whose folder is renamed. They apply before the moves.
 */
export function followMoves(skills: readonly Skill[], moves: readonly Move[]): EditOperation[] {
  const place = placeAfter(moves);
  const renamed = skills
    .map(({ root }) => ({ from: root, to: place(root) }))
    .filter(({ from, to }) => basename(from) !== basename(to));
  // A path from elsewhere has to spell what moves, and a link may encode all but these characters.
  const clues = moves.map(({ from }) => /[\w.-]+/.exec(basename(from))?.[0] ?? '');
  return skills.flatMap((skill) => {
    const relocation = new Relocation(skill, place);
    const isTouched = relocation.root !== skill.root || moves.some(({ from }) => isInside(from, skill.root));
    const documents = skill.allDocuments.filter(
      ({ file }) => isTouched || clues.some((clue) => file.text.includes(clue)),
    );
    return [
      ...documents.map((document) => followInDocument(document, relocation, renamed)),
      ...(isTouched ? sidecarsOf(skill) : []).map((file) => followInSidecar(file, relocation)),
    ].filter(({ edits }) => edits.length > 0);
  });
}

/** The name that a skill takes from its renamed folder. An invalid one is left for the author to settle. */
function newNameOf({ skill, root }: Relocation): string | undefined {
  const name = basename(root);
  return name === skill.folderName || nameFault(name) ? undefined : name;
}

function followInDocument(
  document: SkillDocument,
  relocation: Relocation,
  renamed: readonly Move[],
): EditOperation {
  const { skill } = relocation;
  const { file, mentions, path } = document;
  const edits = mentions.flatMap((mention) => followMention(mention, relocation) ?? []);
  const links = relocation.changesFolder(path)
    ? mentions.filter((each) => each.link && followsDocument(each))
    : [];
  const name = newNameOf(relocation);
  const named = document === skill.main && name !== undefined ? nameEdit(skill, name) : undefined;
  const fields =
    document === skill.main ? [...(named ? [named] : []), ...frontmatterPathEdits(relocation)] : [];
  const known = [...fields, ...edits].sort((a, b) => a.span.start - b.span.start);
  const spellings = renamed
    .flatMap((move) => folderSpellingEdits(skill, file, move))
    .filter(({ span }) => !itemAt(known, span.start));
  return {
    kind: 'edit',
    file,
    edits: [...known, ...spellings],
    rebasedLinks: new Set(links.map(({ span }) => span)),
  };
}

function followMention(mention: Mention, relocation: Relocation): TextEdit | undefined {
  const { skill } = relocation;
  const target = relocation.pathAfter(mention.target);
  const isPatternInMovedFolder = mention.state === 'pattern' && target !== mention.target;
  if (mention.base !== 'install' && !isPatternInMovedFolder && !isFollowed(mention, skill)) return undefined;
  return respellIfNeeded(
    mention,
    skill,
    target,
    relocation.pathAfter(mention.document.path),
    relocation.files,
  );
}

function followInSidecar(file: TextFile, relocation: Relocation): EditOperation {
  const paths = sidecarPathEdits(file, relocation);
  const name = newNameOf(relocation);
  // A default prompt starts the skill as `$name`.
  const invocation = new RegExp(String.raw`(?<=\$)${escapeRegExp(relocation.skill.name)}(?![\w-])`, 'g');
  const invocations = (name === undefined ? [] : [...file.text.matchAll(invocation)])
    .filter(({ index }) => !itemAt(paths, index))
    .map((match) => ({ span: spanAt(match.index, match[0].length), text: name! }));
  return { kind: 'edit', file, edits: [...paths, ...invocations] };
}
