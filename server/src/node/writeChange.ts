import {
  chmodSync,
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'pathe';
import { Refusal, storedAfter, type Change, type Operation } from '../core/changes/change';
import type { DiskEvent } from '../core/files/files';
import { messageOf } from '../core/text/wording';
import { replaceFile } from './replaceFile';

type Undo = () => void;

/**
 * Applies a change to the disk, all of it or none: a failure undoes the steps before it.
 * Returns the way back, for a caller whose own next step may fail.
 */
export function writeChange(change: Change): Undo {
  const undos: Undo[] = [];
  try {
    for (const operation of change) perform(operation, undos);
  } catch (error) {
    const failures = undoAll(undos);
    if (failures.length === 0) throw error;
    throw new Error(`${messageOf(error)}. An earlier step could not be undone: ${failures.join('; ')}`, {
      cause: error,
    });
  }
  return () => void undoAll(undos);
}

export function eventsOf(change: Change): DiskEvent[] {
  return change.flatMap((operation): DiskEvent | DiskEvent[] => {
    if ('file' in operation) return { path: operation.file.path, isEdit: true };
    const paths = operation.kind === 'move' ? [operation.from, operation.to] : [operation.path];
    return paths.map((path) => ({ path, isEdit: false }));
  });
}

/** Goes on past a step that cannot be undone, and returns why each such step failed. */
function undoAll(undos: Undo[]): string[] {
  const failures: string[] = [];
  for (const undo of undos.splice(0).reverse()) {
    try {
      undo();
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  return failures;
}

/** Writes a file that may exist already. A failure leaves what was there. */
export function writeOrReplace(path: string, content: Uint8Array): void {
  if (existsSync(path)) replaceFile(path, content);
  else writeChange([{ kind: 'write', path, content }]);
}

function perform(operation: Operation, undos: Undo[]): void {
  switch (operation.kind) {
    case 'edit':
    case 'recode': {
      const { path, stored } = operation.file;
      const [current, wanted] = [readFileSync(path, 'utf8'), storedAfter(operation)];
      // The same file may have been edited already, through another link to it.
      if (current === wanted) return;
      if (current !== stored)
        throw new Refusal(`${path} has changed since it was read. Save it and try again.`);
      replaceFile(path, wanted);
      undos.push(() => replaceFile(path, stored));
      return;
    }
    case 'write': {
      makeRoomFor(operation.path, undos);
      const descriptor = openSync(operation.path, 'wx', operation.isExecutable ? 0o777 : 0o666);
      undos.push(() => rmSync(operation.path));
      try {
        writeFileSync(descriptor, operation.content);
      } finally {
        closeSync(descriptor);
      }
      return;
    }
    case 'link':
      makeRoomFor(operation.path, undos);
      // Only Windows reads the type: a junction needs no administrator's rights.
      symlinkSync(operation.target, operation.path, 'junction');
      undos.push(() => rmSync(operation.path));
      return;
    case 'unlink': {
      // Throws for anything but a link.
      const target = readlinkSync(operation.path);
      unlinkSync(operation.path);
      undos.push(() => symlinkSync(target, operation.path, 'junction'));
      return;
    }
    case 'move':
      if (!isRespelling(operation.from, operation.to)) makeRoomFor(operation.to, undos);
      renameSync(operation.from, operation.to);
      undos.push(() => renameSync(operation.to, operation.from));
      return;
    case 'make-executable': {
      const { mode } = statSync(operation.path);
      chmodSync(operation.path, mode | ((mode & 0o444) >> 2));
      undos.push(() => chmodSync(operation.path, mode));
    }
  }
}

function makeRoomFor(path: string, undos: Undo[]): void {
  makeFolder(dirname(path), undos);
  if (lstatSync(path, { throwIfNoEntry: false })) throw new Refusal(`${path} already exists.`);
}

/** One level at a time, so that a failure halfway can be undone, and without touching what others put there. */
function makeFolder(folder: string, undos: Undo[]): void {
  if (existsSync(folder)) {
    if (!statSync(folder).isDirectory()) throw new Refusal(`${folder} is a file, not a folder.`);
    return;
  }
  if (dirname(folder) !== folder) makeFolder(dirname(folder), undos);
  mkdirSync(folder);
  undos.push(() => rmdirSync(folder));
}

/** On a disk that ignores case, `SKILL.md` seems to exist already when `skill.md` is renamed to it. */
function isRespelling(from: string, to: string): boolean {
  return (
    from.toLowerCase() === to.toLowerCase() &&
    lstatSync(from).ino === lstatSync(to, { throwIfNoEntry: false })?.ino
  );
}
