import * as l10n from '@vscode/l10n';
import { basename, dirname } from 'pathe';
import { agentRootOf } from '../agents/folders';
import { Refusal } from '../changes/change';
import type { Move } from '../changes/relocation';
import { selfAndAncestors } from '../text/paths';
import { isManaged, type InstalledSkill, type Inventory } from './inventory';

/**
 * The move that takes a skill from a category folder to the top of the agent's folder around it. There is none for a
 * skill behind a link or inside another skill: it would be taken from where it belongs.
 */
export function moveOutOfCategory(inventory: Inventory, skill: InstalledSkill): Move | undefined {
  if (isManaged(skill)) return undefined;
  for (const { path, isBehindLink, scope } of skill.paths) {
    const root = agentRootOf(path, inventory.viewpoint.machine)?.path;
    if (!root || isBehindLink || scope === 'workspace' || dirname(path) === root) continue;
    const categories = path.slice(root.length + 1).split('/').length - 1;
    const around = [...selfAndAncestors(dirname(skill.real))].slice(0, categories);
    const to = `${root}/${basename(path)}`;
    const isLinkedThere = skill.paths.some((each) => each.path === to);
    if (!isLinkedThere && !around.some((folder) => inventory.skills.has(folder))) return { from: path, to };
  }
  return undefined;
}

export function requireMoveOutOfCategory(inventory: Inventory, skill: InstalledSkill): Move {
  const move = moveOutOfCategory(inventory, skill);
  if (!move)
    throw new Refusal(
      l10n.t(
        'Only a skill of your own that lies in a category folder, and not behind a link or inside another skill, can be moved up.',
      ),
    );
  return move;
}
