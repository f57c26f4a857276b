import { homedir } from 'node:os';
import { resolve } from 'pathe';
import { Workspace } from '../core/project/workspace';
import { diskFileSystem } from './diskFileSystem';

export function diskWorkspace(): Workspace {
  return new Workspace(diskFileSystem, resolve(homedir()));
}
