import { lastStartingBy, type Span } from './span';

/** Zero-based, as in the Language Server Protocol. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export class LineIndex {
  readonly #text: string;
  readonly #starts: number[] = [0];

  constructor(text: string) {
    this.#text = text;
    // A lone CR ends a line too, for editors and for Markdown.
    const unified = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
    for (let at = unified.indexOf('\n'); at >= 0; at = unified.indexOf('\n', at + 1))
      this.#starts.push(at + 1);
  }

  get count(): number {
    return this.#starts.length;
  }

  /** Where a line starts; the end of the text for lines past the last. */
  startOf(line: number): number {
    return this.#starts[line] ?? this.#text.length;
  }

  /** A line without its line ending. */
  spanOf(line: number): Span {
    const start = this.startOf(line);
    let end = this.startOf(line + 1);
    if (end > start && this.#text[end - 1] === '\n') end--;
    if (end > start && this.#text[end - 1] === '\r') end--;
    return { start, end };
  }

  lineAt(offset: number): number {
    return Math.max(0, lastStartingBy(this.#starts, offset, Number));
  }

  spanOfLineAt(offset: number): Span {
    return this.spanOf(this.lineAt(offset));
  }

  positionAt(offset: number): Position {
    const line = this.lineAt(offset);
    return { line, character: offset - this.startOf(line) };
  }

  offsetAt({ line, character }: Position): number {
    const { start, end } = this.spanOf(line);
    return Math.min(start + character, end);
  }
}
