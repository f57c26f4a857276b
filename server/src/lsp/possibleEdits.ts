import * as l10n from '@vscode/l10n';
import type { EditOperation } from '../core/changes/change';
import { possibleOnly } from '../core/changes/readdress';
import { TextFile } from '../core/text/textFile';
import { editorTexts, isSameText, saveFiles } from './editorFiles';
import { placesLeft, warn } from './messages';
import type { Session } from './session';
import { sendEdit } from './workspaceEdit';

/**
 * Lists what is only possible, once what is sure is done and saved. So whatever the user does in the preview, the
 * change is whole.
 */
export async function offerPossibleEdits(session: Session, made: readonly EditOperation[]): Promise<void> {
  const operations = made.filter(({ possibleEdits }) => possibleEdits?.length).map(possibleOnly);
  if (operations.length === 0) return;
  const paths = operations.map(({ file }) => file.path);
  const before = await editorTexts(session, paths);
  const inPlace = operations.filter((each) => isInPlace(each, before.get(each.file.path)));
  const displaced = operations.filter((each) => !inPlace.includes(each));
  warn(session, placesLeft(session, displaced));
  if (!(await sendEdit(session, l10n.t('Update possible mentions'), inPlace))) return;
  const after = await editorTexts(session, paths);
  await saveFiles(
    session,
    paths.filter((path) => !isSameText(before.get(path), after.get(path))),
  );
}

/** Saving may have reformatted the file. */
function isInPlace({ file, possibleEdits = [] }: EditOperation, text = ''): boolean {
  const now = new TextFile(file.path, text);
  return possibleEdits.every(({ span }) => {
    const [start, end] = [span.start, span.end].map((at) => now.lines.offsetAt(file.lines.positionAt(at)));
    return now.slice({ start: start!, end: end! }) === file.slice(span);
  });
}
