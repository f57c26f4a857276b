import * as l10n from '@vscode/l10n';
import type { EditOperation } from '../../core/changes/change';
import { rewrite, sureOnly, textAfter } from '../../core/changes/readdress';
import { placeAfter } from '../../core/changes/relocation';
import { TextFile } from '../../core/text/textFile';
import { listed } from '../../core/text/wording';
import { editorTexts, isSameText } from '../editorFiles';
import { swapped, type Step } from '../history';
import { shownPath, warn } from '../messages';
import type { Session } from '../session';
import { sendEdit } from '../workspaceEdit';
import { wakesLinkUpdater } from './linkUpdater';
import { planOnEditorTexts, type EditPlan, type Moving } from './plan';

export type Edited = EditPlan & Pick<Step, 'files'>;

/** Makes the sure edits for some moves, which may take back an `undone` step. */
export async function editToFollow(
  session: Session,
  moving: Moving,
  undone: Step | undefined,
): Promise<Edited> {
  const plan = await planOnEditorTexts(session, moving);
  const place = placeAfter(moving.done);
  const known = [...(undone?.files ?? [])].map(([path, versions]) => ({ path: place(path), ...versions }));
  const texts = await editorTexts(
    session,
    known.map(({ path }) => path),
  );
  // The editor's Undo has seen to some files. Those not touched since get their very text back.
  const restored = known.filter(({ path, before }) => isSameText(texts.get(path), before));
  const untouched = wakesLinkUpdater(session, moving.moves)
    ? []
    : known.filter(({ path, after }) => isSameText(texts.get(path), after));
  const settled = new Set([...restored, ...untouched].map(({ path }) => path));
  const change = await editOneByOne(session, [
    ...untouched.map(({ path, before, after }) => rewrite(new TextFile(path, after), before)),
    ...plan.change.filter(({ file }) => !settled.has(file.path)),
  ]);
  const files = new Map(restored.map((each) => [each.path, swapped(each)]));
  for (const each of change.filter(({ edits }) => edits.length > 0))
    files.set(each.file.path, { before: each.file.text, after: textAfter(each) });
  return { change, files, warnings: plan.warnings };
}

/** An edit of several files would be undone only after a question, and not redone once one of them has moved. */
async function editOneByOne(
  session: Session,
  operations: readonly EditOperation[],
): Promise<EditOperation[]> {
  const texts = await editorTexts(
    session,
    operations.map(({ file }) => file.path),
  );
  const results = await Promise.all(
    operations.map(
      async (each) =>
        isSameText(each.file.text, texts.get(each.file.path)) &&
        sendEdit(session, l10n.t('Update paths'), [sureOnly(each)]),
    ),
  );
  const failed = operations
    .filter((_, index) => !results[index])
    .map(({ file }) => shownPath(session, file.path));
  if (failed.length > 0)
    warn(session, [
      l10n.t('The paths in {files} could not be updated after the move.', { files: listed(failed) }),
    ]);
  return operations.filter((_, index) => results[index]);
}
