import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const suffixes = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];

/** The full path of the first of these programs that is on PATH. */
export function findOnPath(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return programs
    .flatMap((program) => suffixes.map((suffix) => program + suffix))
    .flatMap((file) => folders.map((folder) => join(folder, file)))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}
