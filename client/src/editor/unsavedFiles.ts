import { workspace, type TextDocument, type Uri } from 'vscode';

export function isAtOrUnder(uri: Uri, place: Uri): boolean {
  return `${uri.toString()}/`.startsWith(`${place.toString()}/`);
}

export function unsavedUnder(places: readonly Uri[]): TextDocument[] {
  return workspace.textDocuments.filter(
    ({ isDirty, uri }) => isDirty && places.some((place) => isAtOrUnder(uri, place)),
  );
}

/** `failureOf` words the error for a file that cannot be saved. */
export async function saveAll(
  documents: readonly TextDocument[],
  failureOf: (file: string) => string,
): Promise<void> {
  for (const document of documents) {
    if (!(await document.save())) throw new Error(failureOf(document.fileName));
  }
}
