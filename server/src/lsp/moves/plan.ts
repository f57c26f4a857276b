// What has to follow moves that the editor makes, planned on the texts that it has.
import { dirname } from 'pathe';
import type { EditOperation } from '../../core/changes/change';
import { afterMoves, reversed } from '../../core/changes/readdress';
import { placeAfter, type Move } from '../../core/changes/relocation';
import type { Mention } from '../../core/skill/mentions';
import { isInside } from '../../core/text/paths';
import { Files } from '../../core/files/files';
import { beforeMoves } from '../../core/project/beforeMoves';
import { planMoves, type MovePlan } from '../../core/project/planMoves';
import { Workspace } from '../../core/project/workspace';
import { editorTexts, isSameText } from '../editorFiles';
import { linkTargetOf } from '../features/linkTarget';
import type { Session } from '../session';
import { withoutEditorsLinks } from './linkUpdater';

const MAX_ATTEMPTS = 3;

export type EditPlan = MovePlan<readonly EditOperation[]>;

export interface Moving {
  /** The moves to follow. */
  readonly moves: readonly Move[];
  /** The moves that the disk shows already. */
  readonly done: readonly Move[];
  readonly pointedAt?: Mention;
}

/** The project as it was before the moves that are `done`, with the editor's texts laid over it. */
export function projectBefore(
  { workspace, knownRoots }: Session,
  done: readonly Move[],
  texts: ReadonlyMap<string, string> = new Map(),
): { workspace: Workspace; knownRoots: Set<string> } {
  const back = placeAfter(reversed(done));
  const before = new Workspace(new Files(beforeMoves(workspace.fs, done)), workspace.machine);
  before.folders = workspace.folders;
  // A buffer whose file is gone must not be edited: saving it would bring the file back.
  for (const [path, text] of texts) if (workspace.fs.stat(path)) before.setBuffer(back(path), text);
  return { workspace: before, knownRoots: new Set([...knownRoots].map(back)) };
}

export function concernsSkill(
  { workspace, knownRoots }: Pick<Session, 'workspace' | 'knownRoots'>,
  { from, to }: Move,
): boolean {
  const skill = workspace.skillOf(from);
  if (!skill) return [...knownRoots].some((root) => isInside(root, from));
  // A link's name is not the skill's, and a SKILL.md that leaves its folder starts another skill.
  if (from === skill.root) return !linkTargetOf(workspace, from);
  return from !== skill.main.file.path || dirname(to) === skill.root;
}

/** The edits are for the files where they lie now. */
export async function planOnEditorTexts(
  session: Session,
  { moves, done, pointedAt }: Moving,
): Promise<EditPlan> {
  const place = placeAfter(done);
  let texts = await editorTexts(session, session.openPaths.map(place));
  for (let attempt = 1; ; attempt++) {
    const { workspace, knownRoots } = projectBefore(session, done, texts);
    const plan = planMoves(workspace, knownRoots, moves, pointedAt);
    const change = afterMoves(withoutEditorsLinks(session, plan.change, moves), done);
    texts = await editorTexts(session, [...texts.keys(), ...change.map(({ file }) => file.path)]);
    // The user may have typed meanwhile, or the editor may not have caught up with the disk.
    const isCurrent = change.every(({ file }) => isSameText(file.text, texts.get(file.path)));
    if (isCurrent || attempt === MAX_ATTEMPTS) return { ...plan, change };
  }
}

/** The files whose unsaved text needs no edit while their saved text does, as when the new name was typed first. */
export async function outdatedOnDisk(session: Session, { moves, done }: Moving): Promise<string[]> {
  const unsaved = await editorTexts(session, []);
  if (unsaved.size === 0) return [];
  const { workspace, knownRoots } = projectBefore(session, done);
  return afterMoves(planMoves(workspace, knownRoots, moves).change, done)
    .filter(({ file, edits }) => edits.length > 0 && unsaved.has(file.path))
    .map(({ file }) => file.path);
}
