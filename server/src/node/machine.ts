import { homedir } from 'node:os';
import { resolve } from 'pathe';
import type { Machine } from '../core/files/machine';

export function thisMachine(): Machine {
  return { home: resolve(homedir()), env: process.env, platform: process.platform };
}
