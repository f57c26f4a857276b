import { execSync } from 'node:child_process';
import { resolve } from 'node:path';

export const projectRoot = resolve(__dirname, '../..');

export function buildProject(): void {
  execSync('npm run --silent build', { cwd: projectRoot, stdio: 'inherit' });
}
