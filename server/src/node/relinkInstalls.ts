// A skill is often installed for other agents by links in their skills folders. A WorkspaceEdit cannot mend those.
import { lstatSync, readlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve } from 'pathe';
import { skillsFoldersOf } from '../core/agents/folders';
import { SEARCHING_AGENTS } from '../core/agents/profiles';
import type { Change } from '../core/changes/change';
import { placeAfter, type Move } from '../core/changes/relocation';
import { entriesOf } from '../core/files/entries';
import { inRealFolder } from '../core/files/links';
import type { Workspace } from '../core/project/workspace';
import { isInside } from '../core/text/paths';

/** A link that a move breaks, and the one to replace it. */
export interface Relink extends Move {
  readonly oldTarget: string;
  readonly target: string;
  /** The name that the link should take, if something else has it. The link then keeps its own. */
  readonly taken?: string;
}

/** The answer is the same before the move and after it. */
export function planRelinks(workspace: Workspace, move: Move): Relink[] {
  const { fs } = workspace;
  const real = { from: inRealFolder(fs, move.from), to: inRealFolder(fs, move.to) };
  const links = new Set(installLinks(workspace, dirname(move.from)).map((link) => inRealFolder(fs, link)));
  const relinks: Relink[] = [];
  // A link that takes a new name is one more move, for the links that lead through it.
  const pending = [real];
  for (const moved of pending) {
    for (const link of links) {
      const oldTarget = readlinkSync(link);
      const leadsTo = inRealFolder(fs, resolve(dirname(link), oldTarget));
      if (!isInside(leadsTo, moved.from) || isInside(link, real.from) || isInside(link, real.to)) continue;
      links.delete(link);
      const place = placeAfter([moved])(leadsTo);
      const named = basename(link) === basename(leadsTo) ? `${dirname(link)}/${basename(place)}` : link;
      const taken = isTakenFrom(link, named) ? named : undefined;
      const target = isAbsolute(oldTarget) ? place : relative(dirname(link), place);
      const relink = { from: link, to: taken ? link : named, oldTarget, target, taken };
      relinks.push(relink);
      if (relink.to !== link) pending.push(relink);
    }
  }
  return relinks;
}

export function relinking({ from, to, target }: Relink): Change {
  return [
    { kind: 'unlink', path: from },
    { kind: 'link', path: to, target },
  ];
}

/** The links in every agent's skills folders, and those folders that are links themselves. */
function installLinks(workspace: Workspace, near: string): string[] {
  const projects = [...new Set([workspace.projectOf(near), ...workspace.folders]), undefined];
  const folders = SEARCHING_AGENTS.flatMap((profile) =>
    projects.flatMap((project) => skillsFoldersOf(profile, workspace.machine, project)),
  );
  const linksIn = (folder: string): string[] =>
    (entriesOf(workspace.fs, folder) ?? []).flatMap(({ name, kind }) =>
      kind === 'link' ? `${folder}/${name}` : [],
    );
  return [...new Set(folders)].flatMap((folder) => [
    ...linksIn(dirname(folder)).filter((link) => link === folder),
    ...linksIn(folder),
  ]);
}

/** On a disk that ignores case, a link may find itself under its new name. */
function isTakenFrom(link: string, path: string): boolean {
  const there = lstatSync(path, { throwIfNoEntry: false });
  return !!there && there.ino !== lstatSync(link).ino;
}
