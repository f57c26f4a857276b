import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../text/limits';
import { TextFile } from '../text/textFile';
import { figure, messageOf } from '../text/wording';
import type { FileSystem } from './fileSystem';

/** A file that could not be read as text. */
export class UnreadableFile {
  /** Completes "This file …". */
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

export function tooLarge(bytes: number): UnreadableFile | undefined {
  if (bytes <= LIMITS.fileBytes) return undefined;
  return new UnreadableFile(
    `has ${figure(bytes)} bytes, and Skillwright reads at most ${figure(LIMITS.fileBytes)}`,
  );
}

/** Reads a file as agents do: as UTF-8. Anything else is refused with the cause, so that no edit can garble it. */
export function readText(fs: FileSystem, path: string): TextFile | UnreadableFile {
  const stat = fs.stat(path);
  if (!stat) return new UnreadableFile('is gone, or is a link that leads nowhere');
  if (stat.kind !== 'file') return new UnreadableFile('is not a regular file');
  try {
    return tooLarge(stat.size) ?? decode(path, fs.readBytes(path));
  } catch (error) {
    return new UnreadableFile(`cannot be read (${messageOf(error)})`);
  }
}

export function decode(path: string, bytes: Uint8Array): TextFile | UnreadableFile {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isUtf8(buffer) && !buffer.includes(0)) return new TextFile(path, buffer.toString());
  const cause = buffer.includes(0) ? 'is UTF-16 or binary' : 'is in an older encoding, such as Windows-1252';
  return new UnreadableFile(`${cause}, and agents read only UTF-8. Save it as UTF-8`);
}
