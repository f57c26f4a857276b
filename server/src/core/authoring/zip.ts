import { zipSync, type Zippable } from 'fflate';
import { decode } from '../files/readText';
import { SKILL_FILE } from '../skill/folder';
import { TextFile } from '../text/textFile';
import type { BundledFile } from '../project/contents/gatherFiles';

const UNIX = 3;
const MODES = { plain: 0o100644, executable: 0o100755 };
/** 2001-02-03 04:05:06 as a zip stores it. No other tool's fixed date, so it also tells a pack from other zips. */
const STORED_TIME = 0x2a4320a3;
const LOCAL_HEADER = { signature: 0x04034b50, timeAt: 10, nameLengthAt: 26, nameAt: 30 };

/** The same files give the same bytes: a fixed order, time and pair of modes. */
export function zipOf(topFolder: string, files: readonly BundledFile[]): Uint8Array {
  const isMain = ({ path }: BundledFile): number => Number(path === SKILL_FILE);
  const entries: Zippable = {};
  for (const file of files.toSorted((a, b) => isMain(b) - isMain(a) || (a.path < b.path ? -1 : 1))) {
    const mode = file.isExecutable ? MODES.executable : MODES.plain;
    entries[`${topFolder}/${file.path}`] = [file.bytes(), { os: UNIX, attrs: mode * 2 ** 16 }];
  }
  // A zip holds local time, so the date is made in local time too, and the zone cancels out.
  return zipSync(entries, { level: 9, mtime: new Date(2001, 1, 3, 4, 5, 6) });
}

/** Whether `zipOf` made these bytes. */
export function isPack(bytes: Uint8Array): boolean {
  const { signature, timeAt, nameLengthAt, nameAt } = LOCAL_HEADER;
  if (bytes.length <= nameAt) return false;
  const head = new DataView(bytes.buffer, bytes.byteOffset, nameAt);
  if (head.getUint32(0, true) !== signature || head.getUint32(timeAt, true) !== STORED_TIME) return false;
  const name = decode('', bytes.subarray(nameAt, nameAt + head.getUint16(nameLengthAt, true)));
  return name instanceof TextFile && name.text.endsWith(`/${SKILL_FILE}`);
}
