import { commands, l10n, Uri, workspace } from 'vscode';
import { AddFileRequest, type BundledFileKind, type FileDraft } from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { requiredUri, type SkillArgument } from '../../editor/skillFiles';
import { askAndAddFile } from './addFileSteps';
import { editorPrompts } from './prompts';

/** Gives the new file's URI. */
async function createFile(server: Server, draft: FileDraft): Promise<string> {
  const document = await workspace.openTextDocument(Uri.parse(draft.uri));
  const hadUnsavedText = document.isDirty;
  const created = await server.request(AddFileRequest, draft);
  if (!hadUnsavedText && document.isDirty) await document.save();
  return created;
}

export async function addFile(server: Server, kind: BundledFileKind, argument: SkillArgument): Promise<void> {
  const uri = requiredUri(argument, l10n.t('Open a file of a skill first.')).toString();
  const created = await askAndAddFile({ prompts: editorPrompts, server }, kind, uri, (draft) =>
    createFile(server, draft),
  );
  // Not showTextDocument: an asset may be a picture.
  if (created) await commands.executeCommand('vscode.open', Uri.parse(created), { preview: false });
}
