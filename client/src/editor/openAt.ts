import { commands, Range, Uri, type TextDocumentShowOptions, type ViewColumn } from 'vscode';

/** A file's path, and a line in it that counts from 0. */
export interface FilePlace {
  readonly file: string;
  readonly line?: number;
}

export function showingLine(line: number | undefined): TextDocumentShowOptions {
  return { selection: line === undefined ? undefined : new Range(line, 0, line, 0) };
}

export async function openAt({ file, line }: FilePlace, viewColumn?: ViewColumn): Promise<void> {
  await commands.executeCommand('vscode.open', Uri.file(file), { viewColumn, ...showingLine(line) });
}
