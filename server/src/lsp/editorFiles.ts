// Files as the editor has them, which may differ from the disk. Only Skillwright's own client can be asked.
import { BOM } from '../core/text/textFile';
import { readText } from '../core/files/readText';
import { ReadTexts, SaveFiles } from '../protocol';
import type { Session } from './session';

/** An editor gives all of a file's lines one ending. */
export function isSameText(a: string | undefined, b: string | undefined): boolean {
  const plain = (text?: string): string | undefined => text?.replace(BOM, '').replace(/\r\n?/g, '\n');
  return plain(a) === plain(b);
}

export function savedText({ workspace }: Session, path: string): string | undefined {
  const saved = readText(workspace.fs, path);
  return 'text' in saved ? saved.text : undefined;
}

export function hasUnsavedText(session: Session, path: string): boolean {
  const document = session.openDocument(path);
  return !!document && !isSameText(document.getText(), savedText(session, path));
}

/** By path: these files, and all with unsaved changes, also scripts and others that the server is not told of. */
export async function editorTexts(session: Session, paths: readonly string[]): Promise<Map<string, string>> {
  const texts = await session.ask(ReadTexts, { uris: paths.map((path) => session.uriOf(path)) });
  return new Map(texts.map(({ uri, text }) => [session.pathOf(uri)!, text]));
}

export async function saveFiles(
  session: Session,
  paths: readonly string[],
  { isRequired = false } = {},
): Promise<void> {
  if (!session.options.isOwnClient || paths.length === 0) return;
  await session.ask(SaveFiles, { uris: [...new Set(paths)].map((path) => session.uriOf(path)), isRequired });
  session.noticeDiskEvents(paths.map((path) => ({ path, isEdit: true })));
}
