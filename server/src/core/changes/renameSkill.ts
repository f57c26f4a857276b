import { dirname } from 'pathe';
import { nameFault } from '../skill/name';
import type { Skill } from '../skill/skill';
import { edit, Refusal, type Change } from './change';
import { followMoves, nameEdit } from './followMoves';

/** Why the skill cannot take this name, if it cannot. */
export function renameFault(skill: Skill, name: string): string | undefined {
  const fault = nameFault(name);
  if (fault) return `The name ${fault}.`;
  const isRespelling = name.toLowerCase() === skill.folderName.toLowerCase();
  const isTaken = !isRespelling && skill.files.folder.stat(`${dirname(skill.root)}/${name}`);
  return isTaken ? `A folder named "${name}" already exists.` : undefined;
}

/** Gives the skill and its folder one name, and mends the paths that spell the folder, in it and in `others`. */
export function renameSkill(skill: Skill, name: string, others: readonly Skill[] = []): Change {
  const fault = renameFault(skill, name);
  if (fault) throw new Refusal(fault);
  if (name === skill.folderName) {
    const named = nameEdit(skill, name);
    return named ? [edit(skill.main.file, named)] : [];
  }
  const move = { from: skill.root, to: `${dirname(skill.root)}/${name}` };
  return [...followMoves([skill, ...others], [move]), { kind: 'move', ...move }];
}
