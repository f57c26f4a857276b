import * as l10n from '@vscode/l10n';
import type { Change, EditOperation } from '../changes/change';
import { followInConfig } from '../changes/followInConfig';
import { followMoves } from '../changes/followMoves';
import { fileMove } from '../changes/moveFile';
import { placeAfter, Relocation, type Move } from '../changes/relocation';
import { skillMove } from '../changes/renameSkill';
import { brokenTies } from '../changes/brokenTies';
import type { Mention } from '../skill/mentions';
import type { Skill } from '../skill/skill';
import { isInside } from '../text/paths';
import { figure } from '../text/wording';
import { brokenLinks } from './brokenLinks';
import { uncoveredBy } from './uncovered';
import { MAX_SEARCHED, vicinityOf } from './vicinity';
import type { Workspace } from './workspace';

export interface MovePlan<Operations extends Change = Change> {
  readonly change: Operations;
  /** What will stop working and no edit can mend, as sentences. */
  readonly warnings: readonly string[];
}

/** The edits that keep a project true through moves that the user makes. They apply before the moves. */
export function planMoves(
  workspace: Workspace,
  knownRoots: Iterable<string>,
  moves: readonly Move[],
  pointedAt?: Mention,
): MovePlan<readonly EditOperation[]> {
  const known = [...knownRoots];
  const roots = moves.flatMap(({ from }) => [
    workspace.rootOf(from) ?? [],
    known.filter((root) => isInside(root, from)),
  ]);
  const owners = [...new Set(roots.flat())].flatMap((root) => workspace.skillAt(root) ?? []);
  const configs = new Set(owners.flatMap(({ root }) => workspace.configFor(root) ?? []));
  const vicinity = vicinityOf(workspace, known, owners);
  const cutShort = l10n.t(
    'Only the first {count} files of the workspace were searched for paths to what moves.',
    { count: figure(MAX_SEARCHED) },
  );
  const edits = followMoves(owners, moves, { vicinity, pointedAt });
  return {
    change: [...[...configs].flatMap((config) => followInConfig(config, moves)), ...edits],
    warnings: [
      ...owners.flatMap((skill) => uncoveredBy(workspace, skill, moves, edits)),
      ...owners.flatMap((skill) => brokenTies(new Relocation(skill, placeAfter(moves)))),
      ...owners.flatMap((skill) => brokenLinks(workspace.fs, skill, moves)),
      ...(vicinity.isCutShort ? [cutShort] : []),
    ],
  };
}

/** Gives a skill and its folder one name. Throws a Refusal if it cannot take it. */
export function planRename(
  workspace: Workspace,
  knownRoots: Iterable<string>,
  skill: Skill,
  name: string,
): MovePlan {
  return withMove(workspace, knownRoots, skillMove(skill, name));
}

/** Moves a bundled file or folder. Paths are relative to the skill. Throws a Refusal if it cannot go there. */
export function planFileMove(
  workspace: Workspace,
  knownRoots: Iterable<string>,
  skill: Skill,
  from: string,
  to: string,
  pointedAt?: Mention,
): MovePlan {
  if (from === to) return { change: [], warnings: [] };
  return withMove(workspace, knownRoots, fileMove(skill, from, to), pointedAt);
}

/** A move, after the edits that follow it. */
export function withMove(
  workspace: Workspace,
  knownRoots: Iterable<string>,
  move: Move,
  pointedAt?: Mention,
): MovePlan {
  const { change, warnings } = planMoves(workspace, knownRoots, [move], pointedAt);
  return { change: move.from === move.to ? change : [...change, { kind: 'move', ...move }], warnings };
}
