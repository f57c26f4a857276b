import { l10n, Range, SnippetString, Uri, window, workspace, WorkspaceEdit, type TextEditor } from 'vscode';
import type { CreatedSkill, NewSkillStart } from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { toRange } from '../../editor/toRange';
import { inert } from '../../text/inert';
import { askAndCreateSkill } from './newSkillSteps';
import { editorPrompts } from './prompts';

/** Types the text over itself as a snippet. The file on disk is whole already, whatever happens here. */
async function startTabStops(editor: TextEditor, stops: readonly Range[]): Promise<void> {
  const { document } = editor;
  if (!stops[0]) return;
  // From the top, so that the editor adds no indentation to the lines after the first.
  const whole = new Range(0, 0, stops.at(-1)!.end.line, stops.at(-1)!.end.character);
  const snippet = new SnippetString();
  let cursor = whole.start;
  for (const stop of stops) {
    snippet.appendText(document.getText(new Range(cursor, stop.start)));
    snippet.appendPlaceholder(document.getText(stop));
    cursor = stop.end;
  }
  const options = { undoStopBefore: true, undoStopAfter: true, keepWhitespace: true };
  await editor.insertSnippet(snippet, whole, options);
}

/** Undefined if the user escaped. */
async function createSkill(server: Server, start: NewSkillStart): Promise<CreatedSkill | undefined> {
  const created = await askAndCreateSkill({ prompts: editorPrompts, server }, start);
  if (!created) return undefined;
  const { name, uri, tabStops, warnings } = created;
  const editor = await window.showTextDocument(Uri.parse(uri), { preview: false });
  await startTabStops(editor, tabStops.map(toRange));
  if (warnings.length > 0) editorPrompts.warn([l10n.t('Created {name}.', { name }), ...warnings].join(' '));
  return created;
}

/** The workspace folder to work in: null if the user escaped, and undefined in a window without one. */
async function projectFolder(): Promise<Uri | null | undefined> {
  const folders = workspace.workspaceFolders ?? [];
  if (folders.length < 2) return folders[0]?.uri;
  return (
    (await window.showWorkspaceFolderPick({ placeHolder: l10n.t('New Skill: in which project?') }))?.uri ??
    null
  );
}

/** The Explorer passes a folder. The Skills tree passes whichever row has the focus, which means nothing here. */
export async function newSkill(server: Server, argument: unknown): Promise<void> {
  const folder = argument instanceof Uri ? argument : await projectFolder();
  if (folder !== null) await createSkill(server, { folder: folder?.toString() });
}

export async function newSkillFromSelection(server: Server): Promise<void> {
  const editor = window.activeTextEditor;
  const ranges = editor?.selections
    .filter(({ isEmpty }) => !isEmpty)
    .sort((a, b) => a.start.compareTo(b.start));
  const prompt = ranges?.map((range) => editor?.document.getText(range)).join('\n\n');
  if (!editor || !ranges || !prompt?.trim())
    throw new Error(l10n.t('Select the text that is to become a skill.'));
  const { document } = editor;
  const { version } = document;
  const promptFile = document.getText();
  const folder = workspace.getWorkspaceFolder(document.uri)?.uri ?? (await projectFolder());
  if (folder === null) return;
  const created = await createSkill(server, { folder: folder?.toString(), prompt, promptFile });
  if (!created) return;

  const source = inert(workspace.asRelativePath(document.uri));
  if (created.losses.length > 0)
    return void window.showInformationMessage(
      [
        l10n.t('The skill does not hold all that {source} does.', { source }),
        ...created.losses.map(inert),
      ].join(' '),
    );
  const removeOriginal = async (): Promise<void> => {
    if (document.isClosed || document.version !== version)
      return void window.showWarningMessage(
        l10n.t('{source} was changed or closed meanwhile, so it was left as it is.', { source }),
      );
    const edit = new WorkspaceEdit();
    for (const range of ranges) edit.delete(document.uri, range);
    await window.showTextDocument(document);
    await workspace.applyEdit(edit);
  };
  void window
    .showInformationMessage(
      l10n.t('The text is now a skill, and is still in {source} too.', { source }),
      l10n.t('Remove It There'),
    )
    .then((choice) => (choice ? removeOriginal() : undefined));
}
