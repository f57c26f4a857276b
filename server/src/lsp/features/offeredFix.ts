import type { CodeAction, CodeActionParams, Diagnostic, Location } from 'vscode-languageserver';
import { Refusal, storedAfter, type Change, type Fix } from '../../core/changes/change';
import { TextFile } from '../../core/text/textFile';
import { planMoves, type MovePlan } from '../../core/project/planMoves';
import { APPLY_FIX_COMMAND } from '../../protocol';
import { applyChange } from '../applyChange';
import { saveFiles } from '../editorFiles';
import type { Session } from '../session';
import { canExpress, toWorkspaceEdit } from '../workspaceEdit';

export interface OfferedFix {
  readonly fix: Fix;
  readonly kind: string;
  readonly diagnostic?: Diagnostic;
  readonly isPreferred?: boolean;
}

type ActionTarget = Pick<CodeActionParams, 'textDocument' | 'range'>;

/** A plain edit where that will do, so that any client can apply it. Otherwise a command that asks for the offer again. */
export function toAction(
  session: Session,
  { fix, kind, diagnostic, isPreferred }: OfferedFix,
  { textDocument, range }: ActionTarget,
): CodeAction[] {
  const { title } = fix;
  const action = { title, kind, isPreferred, diagnostics: diagnostic && [diagnostic] };
  try {
    const change = fix.change();
    const isFollowed = fix.renamedSkill !== undefined && session.options.isOwnClient;
    if (!fix.warning && !isFollowed && isPlain(session, change, textDocument.uri))
      return [{ ...action, edit: toWorkspaceEdit(session, change) }];
    const request = { textDocument, range, context: { diagnostics: [], only: [kind] } };
    return [{ ...action, command: { title, command: APPLY_FIX_COMMAND, arguments: [request, title] } }];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return session.client.textDocument?.codeAction?.disabledSupport
      ? [{ ...action, disabled: { reason: error.message } }]
      : [];
  }
}

/** Whether nothing is left to do once the client has made the edit. Only our own client can be asked to save. */
function isPlain(session: Session, change: Change, uri: string): boolean {
  return change.every((operation) => {
    if (operation.kind !== 'edit')
      return operation.kind === 'write' && !session.options.isOwnClient && canExpress(session, operation);
    if (operation.possibleEdits?.length) return false;
    return !session.options.isOwnClient || operation.file.path === session.pathOf(uri);
  });
}

export async function applyOfferedFix(
  session: Session,
  { textDocument }: ActionTarget,
  currentOffer: () => OfferedFix,
): Promise<void> {
  // What changes a file's bytes on the disk has to find the unsaved text there, and saving may reformat it.
  const rewritten = currentOffer()
    .fix.change()
    .flatMap((operation) => (operation.kind === 'recode' ? operation.file.path : []));
  await saveFiles(session, rewritten, { isRequired: true });

  const { fix } = currentOffer();
  const { change, warnings } = withProjectFollowing(session, fix);
  const isApplied = await applyChange(session, fix.title, change, {
    warnings: fix.warning ? [fix.warning, ...warnings] : warnings,
    origin: session.pathOf(textDocument.uri),
  });
  const selection =
    isApplied && session.client.window?.showDocument?.support && selectionAfter(session, change);
  if (selection)
    await session.connection.window.showDocument({
      uri: selection.uri,
      selection: selection.range,
      takeFocus: true,
    });
}

/** A rule sees one skill, and a move concerns all that name it. */
function withProjectFollowing({ workspace, knownRoots }: Session, fix: Fix): MovePlan {
  const { renamedSkill: root } = fix;
  if (root) return planMoves(workspace, knownRoots, [{ from: root, to: root }]);
  const change = fix.change();
  const moves = change.filter((operation) => operation.kind === 'move');
  if (moves.length === 0) return { change, warnings: [] };
  const plan = planMoves(workspace, knownRoots, moves);
  return { ...plan, change: [...plan.change, ...moves] };
}

function selectionAfter(session: Session, change: Change): Location | undefined {
  for (const operation of change) {
    if (operation.kind !== 'edit' || !operation.selection) continue;
    const edited = new TextFile(operation.file.path, storedAfter(operation));
    return { uri: session.uriOf(edited.path), range: session.rangeOf(edited, operation.selection) };
  }
  return undefined;
}
