// A file may be open through a link to its skill. The editor takes that for another file, which no move or edit
// reaches, and saving it after a rename would make a second skill where the link was.
import * as l10n from '@vscode/l10n';
import { basename, dirname, resolve } from 'pathe';
import { placeAfter, type Move } from '../../core/changes/relocation';
import { isInside } from '../../core/text/paths';
import type { Workspace } from '../../core/project/workspace';
import { planRelinks, type Relink } from '../../node/relinkInstalls';
import { ReopenFile } from '../../protocol';
import { shownPath, warn } from '../messages';
import type { Session } from '../session';

/**
 * Reopens such files where the moves have left them, with their unsaved text. Call it while the links that the moves
 * broke are still there.
 */
export async function reopenAtNewPlaces(
  session: Session,
  before: Workspace,
  moves: readonly Move[],
  openPaths: readonly string[],
): Promise<void> {
  const place = placeAfter(moves);
  const broken = moves.flatMap((move) => planRelinks(session.workspace, move));
  for (const root of new Set(moves.map(({ from }) => before.rootOf(from) ?? from))) {
    const realRoot = before.fs.realPath(root) ?? root;
    for (const path of openPaths) {
      if (isInside(path, root) || isInside(path, place(root))) continue;
      const real = realPathBefore(before, path, broken);
      if (!real || !isInside(real, realRoot)) continue;
      const to = place(root + real.slice(realRoot.length));
      const addresses = { from: session.uriOf(path), to: session.uriOf(to) };
      // A failure must not keep the rest from following the move.
      if (await session.ask(ReopenFile, addresses).catch(() => false)) continue;
      warn(session, [
        l10n.t(
          '{from} is now {to}, and its editor could not follow. Copy any unsaved text over, and close it without saving.',
          { from: shownPath(session, path), to: shownPath(session, to) },
        ),
      ]);
    }
  }
}

/** The disk cannot follow a link that is broken now, so this does. */
function realPathBefore(before: Workspace, path: string, broken: readonly Relink[]): string | undefined {
  const real = before.fs.realPath(path);
  if (real !== undefined || dirname(path) === path) return real;
  const folder = realPathBefore(before, dirname(path), broken);
  const there = folder && resolve(folder, basename(path));
  const link = broken.find(({ from }) => from === there);
  if (!link) return there && before.fs.realPath(there);
  return realPathBefore(
    before,
    resolve(dirname(link.from), link.oldTarget),
    broken.filter((each) => each !== link),
  );
}
