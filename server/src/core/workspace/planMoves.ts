import { basename, dirname } from 'pathe';
import type { Change, EditOperation } from '../changes/change';
import { followInConfig } from '../changes/followInConfig';
import { followMoves } from '../changes/followMoves';
import { moveFile } from '../changes/moveFile';
import type { Move } from '../changes/relocation';
import { renameSkill } from '../changes/renameSkill';
import { isInside } from '../skill/fileKinds';
import type { Skill } from '../skill/skill';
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
): MovePlan<readonly EditOperation[]> {
  const roots = moves.flatMap(
    ({ from }) => workspace.rootOf(from) ?? [...knownRoots].filter((root) => isInside(root, from)),
  );
  const owners = [...new Set(roots)].flatMap((root) => workspace.skillAt(root) ?? []);
  const configs = new Set(owners.flatMap(({ root }) => workspace.configFor(root) ?? []));
  const change = [
    ...followMoves([...owners, ...skillsBeside(workspace, knownRoots, owners)], moves),
    ...[...configs].flatMap((config) => followInConfig(config, moves)),
  ];
  return { change, warnings: [] };
}

/** Gives a skill and its folder one name. Throws a Refusal if it cannot take it. */
export function planRename(
  workspace: Workspace,
  knownRoots: Iterable<string>,
  skill: Skill,
  name: string,
): MovePlan {
  const change = renameSkill(skill, name, skillsBeside(workspace, knownRoots, [skill]));
  const config = workspace.configFor(skill.root);
  const moves = change.filter((operation) => operation.kind === 'move');
  return { change: [...(config ? followInConfig(config, moves) : []), ...change], warnings: [] };
}

/** Moves a bundled file or folder. Paths are relative to the skill. Throws a Refusal if it cannot go there. */
export function planFileMove(
  workspace: Workspace,
  knownRoots: Iterable<string>,
  skill: Skill,
  from: string,
  to: string,
): MovePlan {
  return { change: moveFile(skill, from, to, skillsBeside(workspace, knownRoots, [skill])), warnings: [] };
}

function skillsBeside(workspace: Workspace, knownRoots: Iterable<string>, owners: readonly Skill[]): Skill[] {
  const realOf = (root: string): string => workspace.fs.realPath(root) ?? root;
  const seen = new Set(owners.map(({ root }) => realOf(root)));
  // Behind a linked skills folder, siblings are taken by the same way in, so that `../name` leads to an owner.
  const waysIn = new Map(owners.map(({ root }) => [realOf(dirname(root)), dirname(root)]));
  return [...knownRoots].flatMap((root) => {
    const real = realOf(root);
    if (seen.has(real)) return [];
    seen.add(real);
    const wayIn = waysIn.get(dirname(real));
    return workspace.skillAt(wayIn ? `${wayIn}/${basename(real)}` : root) ?? [];
  });
}
