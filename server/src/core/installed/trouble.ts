import { UnreadableFile } from '../files/readText';

/** Something that could not be read. The rest is listed without it. */
export interface Trouble {
  readonly path: string;
  /** A sentence that names the path. */
  readonly message: string;
  /** The same for a row that has the path beside it. */
  readonly reason: string;
}

export function troubleAt(path: string, explain: (path: string) => string): Trouble {
  return { path, message: explain(path), reason: new UnreadableFile(explain).note };
}
