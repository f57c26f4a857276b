/** UTF-8 bytes as text to show, with U+FFFD for what is not UTF-8. */
export function decodeLeniently(bytes: readonly number[]): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes));
}
