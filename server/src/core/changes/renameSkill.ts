import { dirname } from 'pathe';
import { yamlString } from '../parse/yamlQuote';
import type { Skill } from '../skill/skill';
import type { TextEdit } from '../text/edit';
import { edit, Refusal, type Change } from './change';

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

/** Gives the skill and its folder one name. */
export function renameSkill(skill: Skill, name: string): Change {
  const to = `${dirname(skill.root)}/${name}`;
  const isRespelling = name.toLowerCase() === skill.folderName.toLowerCase();
  if (!isRespelling && skill.files.folder.stat(to))
    throw new Refusal(`A folder named "${name}" already exists.`);
  const named = nameEdit(skill, name);
  return [
    ...(named ? [edit(skill.main.file, named)] : []),
    ...(to === skill.root ? [] : [{ kind: 'move' as const, from: skill.root, to }]),
  ];
}
