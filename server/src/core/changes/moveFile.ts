import { isInside } from '../skill/fileKinds';
import { writtenPath } from '../skill/mentions';
import type { Skill } from '../skill/skill';
import { edit, Refusal, type Change } from './change';
import { respell } from './respell';

/** The edits that keep every mention true when a bundled file or folder moves. Paths are relative to the skill. */
export function editsForMove(skill: Skill, from: string, to: string): Change {
  const moved = (path: string): string => (isInside(path, from) ? to + path.slice(from.length) : path);
  return skill.allDocuments.flatMap((document) => {
    const edits = document.mentions.flatMap((mention) => {
      const isAffected = moved(mention.target) !== mention.target || moved(document.path) !== document.path;
      if (!isAffected || mention.state === 'missing') return [];
      const respelt = respell(mention, skill, moved(mention.target), moved(document.path));
      return respelt.text === writtenPath(mention) ? [] : [respelt];
    });
    return edits.length > 0 ? [edit(document.file, ...edits)] : [];
  });
}

export function moveFile(skill: Skill, from: string, to: string): Change {
  if (skill.files.kindOf(to)) throw new Refusal(`${to} already exists.`);
  return [...editsForMove(skill, from, to), { kind: 'move', from: skill.pathOf(from), to: skill.pathOf(to) }];
}
