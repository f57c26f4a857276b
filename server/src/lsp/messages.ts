// What the user is asked and told about a change.
import { relative } from 'pathe';
import type { Change } from '../core/changes/change';
import { isInside } from '../core/text/paths';
import { listed } from '../core/text/wording';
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

export async function agreesTo({ connection }: Session, warnings: readonly string[]): Promise<boolean> {
  if (warnings.length === 0) return true;
  const goAhead = { title: 'Move Anyway' };
  const message = withoutLinks(warnings.join(' '));
  const answer = await connection.window.showWarningMessage(message, goAhead, { title: 'Cancel' });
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
  const places = [...new Set(lines)];
  if (places.length === 0) return [];
  const more = places.length - PLACES_NAMED;
  const names = listed([...places.slice(0, PLACES_NAMED), ...(more > 0 ? [`${more} more`] : [])]);
  return [`The old name may also be meant at ${names}, where the text stays as it is.`];
}
