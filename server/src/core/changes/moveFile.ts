import * as l10n from '@vscode/l10n';
import { normalize } from 'pathe';
import { isSkillFileName } from '../skill/folder';
import type { Mention } from '../skill/mentions';
import type { Skill } from '../skill/skill';
import { baseNameOf, folderOf, isInside, isOutside } from '../text/paths';
import { quoted } from '../text/wording';
import { Refusal, type Change } from './change';
import { followMoves } from './followMoves';
import type { Move } from './relocation';

/** Moves a bundled file or folder, and mends the paths to it in its skill. Paths are relative to the skill. */
export function moveFile(skill: Skill, from: string, to: string): Change {
  const move = fileMove(skill, from, to);
  return [...followMoves([skill], [move]), { kind: 'move', ...move }];
}

/** Throws a Refusal if the file or folder cannot go there. */
export function fileMove(skill: Skill, from: string, to: string): Move {
  if (isInside(to, from))
    throw new Refusal(l10n.t('{path} cannot be moved into itself.', { path: quoted(from) }));
  const taken = skill.files.kindOf(to) ? to : skill.files.inOtherCase(to);
  if (taken !== undefined && taken !== from)
    throw new Refusal(l10n.t('{path} already exists.', { path: quoted(taken) }));
  requireFolder(skill, folderOf(to));
  if (skill.files.listing.links.has(from) && folderOf(from) !== folderOf(to))
    throw new Refusal(
      l10n.t('{path} is a symbolic link, which may lead nowhere from another folder.', {
        path: quoted(from),
      }),
    );
  return { from: skill.pathOf(from), to: skill.pathOf(to) };
}

/** Refuses a place where a file cannot be put, or would land outside the skill. The folder need not exist yet. */
export function requireFolder({ files }: Skill, folder: string): void {
  for (let path = folder; path; path = folderOf(path)) {
    if (files.kindOf(path) === 'file')
      throw new Refusal(l10n.t('{path} is a file, not a folder.', { path: quoted(path) }));
    if (files.listing.links.has(path))
      throw new Refusal(
        l10n.t('{path} is a symbolic link, and other skills may share what is behind it.', {
          path: quoted(path),
        }),
      );
  }
}

/** The bundled file or folder that renaming a mention would move. */
export function movableAt({ state, target, span }: Mention): string | undefined {
  const exists = state === 'file' || state === 'folder' || state === 'wrong-case';
  return exists && span.end > span.start && target !== '' && !isSkillFileName(baseNameOf(target))
    ? target
    : undefined;
}

/** What a user typed, as a path from the skill's root. */
export function bundledPath(typed: string): string {
  const path = normalize(typed.trim()).replace(/\/$/, '');
  if (/^(?:\.?$|[/~]|[A-Za-z]:)/.test(path) || isOutside(path))
    throw new Refusal(l10n.t("Give a path inside the skill, counted from the skill's folder."));
  if (/[<>:"|?*`\p{Cc}]/u.test(path)) throw new Refusal(l10n.t('A path cannot hold any of < > : " | ? * `'));
  if (isSkillFileName(baseNameOf(path)))
    throw new Refusal(l10n.t('Agents would take a file of that name for a skill.'));
  return path;
}
