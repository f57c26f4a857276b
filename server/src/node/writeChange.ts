import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'pathe';
import { sync as writeAtomically } from 'write-file-atomic';
import { Refusal, storedAfter, type Change, type Operation } from '../core/changes/change';

type Undo = () => void;

/** Applies a change to the disk, all of it or none: a failure undoes the steps before it. */
export function writeChange(change: Change): void {
  const undos: Undo[] = [];
  try {
    for (const operation of change) perform(operation, undos);
  } catch (error) {
    for (const undo of undos.reverse()) undo();
    throw error;
  }
}

function perform(operation: Operation, undos: Undo[]): void {
  switch (operation.kind) {
    case 'edit':
    case 'recode': {
      const { path, stored } = operation.file;
      if (readFileSync(path, 'utf8') !== stored)
        throw new Refusal(`${path} has changed since it was read. Save it and try again.`);
      // The atomic write replaces the file, which would get round its being read-only.
      accessSync(path, constants.W_OK);
      writeAtomically(path, storedAfter(operation));
      undos.push(() => writeAtomically(path, stored));
      return;
    }
    case 'write':
      makeRoomFor(operation.path, undos);
      undos.push(() => rmSync(operation.path, { force: true }));
      writeFileSync(operation.path, operation.content, {
        flag: 'wx',
        mode: operation.isExecutable ? 0o777 : 0o666,
      });
      return;
    case 'link':
      makeRoomFor(operation.path, undos);
      // Only Windows reads the type: a junction needs no administrator's rights.
      symlinkSync(operation.target, operation.path, 'junction');
      undos.push(() => rmSync(operation.path));
      return;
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
  if (lstatSync(path, { throwIfNoEntry: false })) throw new Refusal(`${path} already exists.`);
  const created = mkdirSync(dirname(path), { recursive: true });
  if (created) undos.push(() => rmSync(created, { recursive: true }));
}

/** On a disk that ignores case, `SKILL.md` seems to exist already when `skill.md` is renamed to it. */
function isRespelling(from: string, to: string): boolean {
  return (
    from.toLowerCase() === to.toLowerCase() &&
    lstatSync(from).ino === lstatSync(to, { throwIfNoEntry: false })?.ino
  );
}
