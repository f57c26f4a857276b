import * as l10n from '@vscode/l10n';
import type { Move } from '../../core/changes/relocation';
import { listed, messageOf } from '../../core/text/wording';
import { planRelinks, relinking } from '../../node/relinkInstalls';
import { withoutLinks } from '../answering';
import { shownPath, warn } from '../messages';
import type { Session } from '../session';

/** Why the links to a skill could not take its new name, if they could not. */
export function linkFault(session: Session, move: Move): string | undefined {
  const taken = planRelinks(session.workspace, move).find((each) => each.taken)?.taken;
  return (
    taken &&
    l10n.t('{path} already exists, so the link to this skill cannot take that name.', {
      path: shownPath(session, taken),
    })
  );
}

/** Mends the links in agents' folders that these moves have broken, and says so. */
export function moveLinks(session: Session, moves: readonly Move[]): void {
  const mended: string[] = [];
  const troubles: string[] = [];
  for (const each of moves.flatMap((move) => planRelinks(session.workspace, move))) {
    const link = shownPath(session, each.to);
    try {
      session.write(relinking(each));
      if (each.taken)
        troubles.push(
          l10n.t('The link {link} follows the skill but keeps its name, as {path} already exists.', {
            link,
            path: shownPath(session, each.taken),
          }),
        );
      else mended.push(link);
    } catch (error) {
      troubles.push(
        l10n.t('The link {link} could not follow the skill: {error}', {
          link: shownPath(session, each.from),
          error: messageOf(error),
        }),
      );
    }
  }
  warn(session, troubles);
  if (mended.length > 0)
    session.connection.window.showInformationMessage(
      withoutLinks(l10n.t('Links now follow the skill: {links}.', { links: listed(mended) })),
    );
}
