import { LineIndex } from './lineIndex';
import type { Span } from './span';

export const BOM = '\uFEFF';

/** One version of a file's text. Offsets never count a byte order mark, as in an editor. */
export class TextFile {
  readonly path: string;
  readonly text: string;
  readonly hasBom: boolean;
  #lines?: LineIndex;

  /** `stored` is the text as on disk, with its byte order mark if it has one. */
  constructor(path: string, stored: string) {
    this.path = path;
    this.hasBom = stored.startsWith(BOM);
    this.text = this.hasBom ? stored.slice(1) : stored;
  }

  get stored(): string {
    return this.hasBom ? BOM + this.text : this.text;
  }

  get lines(): LineIndex {
    return (this.#lines ??= new LineIndex(this.text));
  }

  get eol(): string {
    return /\r\n?|\n/.exec(this.text)?.[0] ?? '\n';
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** The text of the line that holds `offset`. */
  lineAround(offset: number): string {
    return this.slice(this.lines.spanOfLineAt(offset));
  }
}
