import { mayBeShell } from '../../parse/markdown';
import { baseNameOf, CONVENTIONAL_FOLDERS, folderOf } from '../../skill/fileKinds';
import { formOf, type Mention } from '../../skill/mentions';
import type { Skill } from '../../skill/skill';
import { closest } from '../../text/similar';

/** The file of this skill that a missing path most likely meant: moved, or misspelt. */
export function likelyMeant({ files, main }: Skill, target: string): string | undefined {
  const name = baseNameOf(target);
  const moved = files.named(name).filter((path) => path !== main.path);
  if (moved.length > 0) return closest(target, moved) ?? moved[0];
  const siblings = [...files.all].filter((path) => folderOf(path) === folderOf(target) && path !== main.path);
  const meant = closest(name, siblings.map(baseNameOf));
  // `step2.md` is not a misspelling of `step1.md`.
  return meant?.replace(/\d/g, '') === name.replace(/\d/g, '')
    ? undefined
    : siblings.find((path) => baseNameOf(path) === meant);
}

export function isMeantAsBundled(mention: Mention, skill: Skill): boolean {
  const top = mention.target.split('/')[0]!;
  const form = formOf(mention);
  const block = mention.document.markdown.codeBlockAt(mention.span.start);
  if (block && !mayBeShell(block)) return false;
  return (
    form === 'link' ||
    (/\.\w+$/.test(mention.target) &&
      mention.target.includes('/') &&
      (CONVENTIONAL_FOLDERS.includes(top) || skill.files.listing.folders.has(top)))
  );
}
