import * as l10n from '@vscode/l10n';
import { utf8Text } from '../text/bytes';
import { LIMITS } from '../text/limits';
import { TextFile } from '../text/textFile';
import { figure, messageOf } from '../text/wording';
import type { FileSystem } from './fileSystem';

/** A file that could not be read as text. */
export class UnreadableFile {
  /** Says why, in a sentence about the file under the name given. */
  readonly explain: (file: string) => string;

  constructor(explain: (file: string) => string) {
    this.explain = explain;
  }

  /** The explanation for a message that is shown on the file itself. */
  get message(): string {
    return this.explain(l10n.t('This file'));
  }

  /** The explanation without a subject or a full stop, for a row or a JSON record that has the path beside it. */
  get note(): string {
    return this.explain('')
      .trim()
      .replace(/[.。]$/, '');
  }
}

export function tooLarge(bytes: number): UnreadableFile | undefined {
  if (bytes <= LIMITS.fileBytes) return undefined;
  const figures = { bytes: figure(bytes), limit: figure(LIMITS.fileBytes) };
  return new UnreadableFile((file) =>
    l10n.t('{file} has {bytes} bytes, and Skillwright reads at most {limit}.', { file, ...figures }),
  );
}

/** Reads a file as agents do: as UTF-8. Anything else is refused with the cause, so that no edit can garble it. */
export function readText(fs: FileSystem, path: string): TextFile | UnreadableFile {
  const stat = fs.stat(path);
  if (!stat)
    return new UnreadableFile((file) => l10n.t('{file} is gone, or is a link that leads nowhere.', { file }));
  if (stat.kind !== 'file')
    return new UnreadableFile((file) => l10n.t('{file} is not a regular file.', { file }));
  try {
    return tooLarge(stat.size) ?? decode(path, fs.readBytes(path));
  } catch (error) {
    return new UnreadableFile((file) =>
      l10n.t('{file} cannot be read ({error}).', { file, error: messageOf(error) }),
    );
  }
}

export function decode(path: string, bytes: Uint8Array): TextFile | UnreadableFile {
  const hasZero = bytes.includes(0);
  const text = hasZero ? undefined : utf8Text(bytes);
  if (text !== undefined) return new TextFile(path, text);
  return new UnreadableFile((file) =>
    hasZero
      ? l10n.t('{file} is UTF-16 or binary, and agents read only UTF-8. Save it as UTF-8.', { file })
      : l10n.t(
          '{file} is in an older encoding, such as Windows-1252, and agents read only UTF-8. Save it as UTF-8.',
          { file },
        ),
  );
}
