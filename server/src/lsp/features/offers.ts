import type { CodeAction, CodeActionParams, Diagnostic, Location } from 'vscode-languageserver';
import { Refusal, storedAfter, type Change, type Fix } from '../../core/changes/change';
import { TextFile } from '../../core/text/textFile';
import { APPLY_FIX_COMMAND, SELECT_COMMAND } from '../../protocol';
import { withoutLinks } from '../answering';
import { applyChange, toWorkspaceEdit } from '../applyChange';
import type { Session } from '../session';

export interface Offer {
  readonly fix: Fix;
  readonly kind: string;
  readonly diagnostic?: Diagnostic;
  readonly isPreferred?: boolean;
}

/** A plain edit where that will do, so that any client can apply it. Otherwise a command that asks for the offer again. */
export function toAction(
  session: Session,
  { fix, kind, diagnostic, isPreferred }: Offer,
  { textDocument, range }: Pick<CodeActionParams, 'textDocument' | 'range'>,
): CodeAction[] {
  const { title } = fix;
  const action = { title, kind, isPreferred, diagnostics: diagnostic && [diagnostic] };
  try {
    const change = fix.change();
    const edit = fix.warning ? undefined : toWorkspaceEdit(session, change);
    if (!edit) {
      const request = { textDocument, range, context: { diagnostics: [], only: [kind] } };
      return [{ ...action, command: { title, command: APPLY_FIX_COMMAND, arguments: [request, title] } }];
    }
    const place = session.options.hasCommands ? selectionAfter(session, change) : undefined;
    const command = place && { title, command: SELECT_COMMAND, arguments: [place.uri, place.range] };
    return [{ ...action, edit, command }];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return session.client.textDocument?.codeAction?.disabledSupport
      ? [{ ...action, disabled: { reason: error.message } }]
      : [];
  }
}

export async function applyOffer(session: Session, { fix }: Offer): Promise<void> {
  const { window } = session.connection;
  const change = fix.change();
  const versionsNow = (): string =>
    change.map((each) => 'file' in each && session.openDocument(each.file.path)?.version).join();
  const versions = versionsNow();
  if (fix.warning) {
    const goAhead = { title: 'Move Anyway' };
    const answer = await window.showWarningMessage(withoutLinks(fix.warning), goAhead, { title: 'Cancel' });
    if (answer?.title !== goAhead.title) return;
    // The question does not block the editor.
    if (versionsNow() !== versions)
      throw new Refusal('The text has changed since. Nothing was moved; try again.');
  }
  await applyChange(session, fix.title, change);
  const place = session.client.window?.showDocument?.support && selectionAfter(session, change);
  if (place) await window.showDocument({ uri: place.uri, selection: place.range, takeFocus: true });
}

function selectionAfter(session: Session, change: Change): Location | undefined {
  for (const operation of change) {
    if (operation.kind !== 'edit' || !operation.selection) continue;
    const edited = new TextFile(operation.file.path, storedAfter(operation));
    return { uri: session.uriOf(edited.path), range: session.rangeOf(edited, operation.selection) };
  }
  return undefined;
}
