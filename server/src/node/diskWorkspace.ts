import { Files } from '../core/files/files';
import type { ReadTree } from '../core/files/readTree';
import { Workspace } from '../core/project/workspace';
import { diskFileSystem } from './diskFileSystem';
import { thisMachine } from './machine';

/** Without `reads` it follows no changes, which suits a single run. */
export function diskWorkspace(reads?: ReadTree): Workspace {
  return new Workspace(new Files(diskFileSystem, reads), thisMachine());
}
