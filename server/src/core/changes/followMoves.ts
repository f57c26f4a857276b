import { basename } from 'pathe';
import { yamlString } from '../parse/yamlQuote';
import type { SkillDocument } from '../skill/document';
import { mayHoldPaths } from '../skill/fileKinds';
import { doubtOf } from '../skill/grade';
import { linkRepeatedBy, writtenPath, type Mention } from '../skill/mentions';
import { nameFault } from '../skill/name';
import type { Skill } from '../skill/skill';
import type { TextEdit } from '../text/edit';
import { isInside } from '../text/paths';
import type { TextFile } from '../text/textFile';
import type { EditOperation } from './change';
import { followName, type NewName } from './followName';
import { followPaths, type Origins } from './followPaths';
import { gradedOperation, type GradedEdit } from './gradedEdits';
import { followImports, followModuleRuns } from './imports';
import { placeAfter, Relocation, type Move } from './relocation';
import { followsDocument, isFollowed, namesSomething, respellIfNeeded } from './respell';
import { frontmatterPathEdits, sidecarPathEdits, sidecarsOf } from './yamlPaths';

/** What else may name a skill or its files. */
export interface Vicinity {
  readonly skills: readonly Skill[];
  /** The text files that belong to no skill. */
  readonly files: Iterable<TextFile>;
  originsOf(path: string): Origins;
  realPath(path: string): string | undefined;
}

export interface FollowOptions {
  readonly vicinity?: Vicinity;
  /** The mention that the user pointed at, which is sure for that reason. */
  readonly pointedAt?: Mention;
}

/**
 * The edits that keep text true when files, folders or whole skills of `owners` move. They apply before the moves.
 * A skill takes the name of the folder that it is moved to, even if that is its own.
 */
export function followMoves(
  owners: readonly Skill[],
  moves: readonly Move[],
  options: FollowOptions = {},
): EditOperation[] {
  return new Follower(owners, moves, options)
    .operations()
    .filter(({ edits, possibleEdits = [] }) => edits.length + possibleEdits.length > 0);
}

/** Only the skills themselves, where the disk around them is not at hand. */
function alone([first]: readonly Skill[]): Vicinity {
  return {
    skills: [],
    files: [],
    originsOf: () => ({}),
    realPath: (path) => (first?.files.folder.stat(path) ? path : undefined),
  };
}

class Follower {
  readonly #owners: readonly Skill[];
  readonly #moves: readonly Move[];
  readonly #vicinity: Vicinity;
  readonly #pointedAt?: Mention;
  readonly #place: (path: string) => string;
  readonly #names: readonly NewName[];
  /** Text from elsewhere has to spell what moves, and a link may encode all but these characters. */
  readonly #clues: readonly string[];

  constructor(owners: readonly Skill[], moves: readonly Move[], { vicinity, pointedAt }: FollowOptions) {
    this.#owners = owners;
    this.#moves = moves;
    this.#vicinity = vicinity ?? alone(owners);
    this.#pointedAt = pointedAt;
    this.#place = placeAfter(moves);
    this.#names = owners.flatMap((skill) => this.#newNamesOf(skill));
    this.#clues = [...moves.map(({ from }) => basename(from)), ...this.#names.map(({ from }) => from)].map(
      (name) => /[\w.-]+/.exec(name)?.[0] ?? '',
    );
  }

  operations(): EditOperation[] {
    const operations = [...this.#owners, ...this.#vicinity.skills].flatMap((skill) => this.#inSkill(skill));
    for (const file of this.#vicinity.files)
      if (this.#hasClue(file)) operations.push(gradedOperation(file, this.#inText(file)));
    return operations;
  }

  /** An invalid name is left for the author to settle. */
  #nameOf(skill: Skill): string | undefined {
    const move = this.#moves.find(({ from }) => from === skill.root);
    const name = move && basename(move.to);
    const isRenamed = move !== undefined && (name !== skill.folderName || move.to === move.from);
    return isRenamed && !nameFault(name!) ? name : undefined;
  }

  /** Some agents know a skill by its folder, and others by its name. */
  #newNamesOf(skill: Skill): NewName[] {
    const to = this.#nameOf(skill);
    if (to === undefined) return [];
    const isShared = (name: string): boolean =>
      this.#vicinity.skills.some((other) => other.folderName === name || other.name === name);
    return [...new Set([skill.name, skill.folderName])]
      .filter((from) => from !== to)
      .map((from) => ({ from, to, isShared: isShared(from) }));
  }

  #hasClue({ text }: TextFile): boolean {
    return this.#clues.some((clue) => text.includes(clue));
  }

  #inSkill(skill: Skill): EditOperation[] {
    const relocation = new Relocation(skill, this.#place);
    const isOwner = this.#owners.includes(skill);
    return [...skill.files.all].flatMap((path) => {
      const isRead = mayHoldPaths(path) && !skill.files.belongsToNestedSkill(path);
      // An edit through a link would reach its file twice.
      const isAlias = skill.files.listing.links.has(path) && path !== skill.main.path;
      const file = isRead && !isAlias ? skill.text(path) : undefined;
      if (!file || !(isOwner || this.#hasClue(file))) return [];
      const document = skill.document(path);
      if (document) return this.#inDocument(document, relocation);
      const isSidecar = sidecarsOf(skill).includes(file);
      return gradedOperation(file, [
        isSidecar ? sidecarPathEdits(file, relocation) : [],
        followImports(path, file, relocation),
        ...this.#inText(file, skill, isSidecar && isOwner),
      ]);
    });
  }

  #inDocument(document: SkillDocument, relocation: Relocation): EditOperation {
    const { skill } = relocation;
    const { file, mentions, path } = document;
    const isMain = document === skill.main;
    const links = relocation.changesFolder(path)
      ? mentions.filter((each) => each.link && followsDocument(each))
      : [];
    const operation = gradedOperation(file, [
      isMain ? nameEdits(skill, this.#nameOf(skill)) : [],
      isMain ? frontmatterPathEdits(relocation) : [],
      mentions.flatMap((mention) => this.#inMention(mention, relocation) ?? []),
      ...this.#inText(file, skill),
    ]);
    return { ...operation, rebasedLinks: new Set(links.map(({ span }) => span)) };
  }

  /** A mention that stays as it is gives an edit that changes nothing, so that no looser search takes it up. */
  #inMention(mention: Mention, relocation: Relocation): GradedEdit | undefined {
    const { skill } = relocation;
    const { state, base, document, span } = mention;
    const target = relocation.pathAfter(mention.target);
    const isInMovedFolder = state === 'pattern' && target !== mention.target;
    if (base !== 'install' && !isInMovedFolder && !namesSomething(mention, skill)) return undefined;
    const edit = respellIfNeeded(
      mention,
      skill,
      target,
      relocation.pathAfter(document.path),
      relocation.files,
    );
    const isAsked = this.#isPointedAt(mention);
    const isOpenToSearch =
      state === 'missing' || base === 'name' || base === 'install' || writtenPath(mention).includes('..');
    if (!edit && isOpenToSearch) return undefined;
    const doubt = isAsked || isFollowed(mention, skill) ? undefined : doubtOf(mention, skill);
    // It is counted from the folder that the command has changed to.
    if (doubt === 'after-cd') return undefined;
    return { ...(edit ?? { span, text: writtenPath(mention) }), doubt };
  }

  #isPointedAt(mention: Mention): boolean {
    const pointedAt = this.#pointedAt;
    const isSame = (each?: Mention): boolean =>
      each?.document.file.path === pointedAt?.document.file.path &&
      each?.span.start === pointedAt?.span.start;
    return pointedAt !== undefined && (isSame(mention) || isSame(linkRepeatedBy(mention)));
  }

  #inText(file: TextFile, skill?: Skill, isOwnSidecar = false): GradedEdit[][] {
    const place = this.#place;
    const origins = { ...this.#vicinity.originsOf(file.path), skill: skill?.root };
    const realPath = (path: string): string | undefined => this.#vicinity.realPath(path);
    const paths = this.#moves.map((move) => {
      const root = this.#owners.find((owner) => isInside(move.from, owner.root))?.root;
      const moved = root === undefined ? undefined : { from: root, to: place(root) };
      return [
        ...followPaths(file, { move, skill: moved, origins, place, realPath }),
        ...(skill && skill.root === root ? followModuleRuns(file, root, move) : []),
      ];
    });
    // Of two skills with one name, each speaks of itself.
    const names = this.#names.filter(
      ({ from }) => !skill || this.#owners.includes(skill) || skill.name !== from,
    );
    return [...paths, ...names.map((name) => followName(file, name, isOwnSidecar))];
  }
}

/** Sets the name in the frontmatter, in the quotes it had. */
function nameEdits({ frontmatter, main }: Skill, name: string | undefined): TextEdit[] {
  const current = frontmatter.text('name');
  if (!current || name === undefined) return [];
  const quote = /^["']/.exec(main.file.slice(current.span))?.[0];
  return [
    { span: current.span, text: quote && !/["'\\]/.test(name) ? quote + name + quote : yamlString(name) },
  ];
}
