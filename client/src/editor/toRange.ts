import { Range } from 'vscode';
import type { Range as ProtocolRange } from 'vscode-languageserver-protocol';

export function toRange({ start, end }: ProtocolRange): Range {
  return new Range(start.line, start.character, end.line, end.character);
}
