import type { Skill } from '../../skill/skill';
import { oncePer } from '../../text/oncePer';
import { baseNameOf, folderOf } from '../../text/paths';
import { closest } from '../../text/similar';

/** Two rules ask about each missing path, and the answer takes a look at a whole folder. */
const answersFor = oncePer((_skill: Skill) => new Map<string, string | undefined>());

/** The file of this skill that a missing path most likely meant: moved, or misspelt. */
export function likelyMeant(skill: Skill, target: string): string | undefined {
  const answers = answersFor(skill);
  if (!answers.has(target)) answers.set(target, nearestFile(skill, target));
  return answers.get(target);
}

function nearestFile({ files, main }: Skill, target: string): string | undefined {
  const name = baseNameOf(target);
  const moved = files.named(name).filter((path) => path !== main.path);
  if (moved.length > 0) return closest(target, moved) ?? moved[0];
  const siblings = files.inFolder(folderOf(target)).filter((path) => path !== main.path);
  const meant = closest(name, siblings.map(baseNameOf));
  // `step2.md` is not a misspelling of `step1.md`.
  if (meant?.replace(/\d/g, '') === name.replace(/\d/g, '')) return undefined;
  return siblings.find((path) => baseNameOf(path) === meant);
}
