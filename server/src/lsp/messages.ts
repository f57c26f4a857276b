// What the user is asked and told about a change.
import * as l10n from '@vscode/l10n';
import { relative } from 'pathe';
import type { Change } from '../core/changes/change';
import { isInside } from '../core/text/paths';
import { listedUpTo } from '../core/text/listedUpTo';
import { messageOf } from '../core/text/wording';
import { withoutLinks } from './answering';
import type { Session } from './session';

const PLACES_NAMED = 10;

export function shownPath({ workspace }: Session, path: string): string {
  const folder = workspace.folders.find((each) => isInside(path, each));
  return (folder && relative(folder, path)) || path;
}

export function warn({ connection }: Session, sentences: readonly string[]): void {
  if (sentences.length > 0) connection.window.showWarningMessage(withoutLinks(sentences.join(' ')));
}

export function showFailure({ connection }: Session, error: unknown): void {
  connection.window.showErrorMessage(withoutLinks(messageOf(error)));
}

export async function agreesTo({ connection }: Session, warnings: readonly string[]): Promise<boolean> {
  if (warnings.length === 0) return true;
  const goAhead = { title: l10n.t('Move Anyway') };
  const message = withoutLinks(warnings.join(' '));
  const answer = await connection.window.showWarningMessage(message, goAhead, { title: l10n.t('Cancel') });
  return answer?.title === goAhead.title;
}

/** A sentence that names the lines of a change's possible edits, if it has any. */
export function placesLeft(session: Session, change: Change): string[] {
  const lines = change.flatMap((operation) => {
    if (operation.kind !== 'edit') return [];
    const { file, possibleEdits = [] } = operation;
    const path = shownPath(session, file.path);
    return possibleEdits.map(({ span }) => `${path}:${file.lines.positionAt(span.start).line + 1}`);
  });
  if (lines.length === 0) return [];
  const places = listedUpTo(PLACES_NAMED, [...new Set(lines)]);
  return [l10n.t('The old name may also be meant at {places}, where the text stays as it is.', { places })];
}
