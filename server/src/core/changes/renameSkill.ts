import * as l10n from '@vscode/l10n';
import { dirname } from 'pathe';
import { nameFault } from '../skill/name';
import type { Skill } from '../skill/skill';
import { Refusal, type Change } from './change';
import { followMoves } from './followMoves';
import type { Move } from './relocation';

/** Why the skill cannot take this name, if it cannot. */
export function renameFault(skill: Skill, name: string): string | undefined {
  const fault = nameFault(name);
  if (fault) return fault;
  const isRespelling = name.toLowerCase() === skill.folderName.toLowerCase();
  const isTaken = !isRespelling && skill.files.folder.stat(`${dirname(skill.root)}/${name}`);
  return isTaken ? l10n.t('A folder named "{name}" already exists.', { name }) : undefined;
}

/** The move that gives the skill's folder a name. It may lead to where the folder is. */
export function skillMove(skill: Skill, name: string): Move {
  const fault = renameFault(skill, name);
  if (fault) throw new Refusal(fault);
  return { from: skill.root, to: `${dirname(skill.root)}/${name}` };
}

/** Gives the skill and its folder one name, and mends the paths in it that spell the folder. */
export function renameSkill(skill: Skill, name: string): Change {
  const move = skillMove(skill, name);
  const edits = followMoves([skill], [move]);
  return move.from === move.to ? edits : [...edits, { kind: 'move', ...move }];
}
