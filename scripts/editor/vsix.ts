import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { buildProject, projectRoot } from './project';

/** Builds and packages the extension, and returns the path of the .vsix. */
export async function packageExtension(): Promise<string> {
  const manifest = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8')) as {
    name: string;
    version: string;
    repository?: unknown;
  };
  const packagePath = join(projectRoot, `${manifest.name}-${manifest.version}.vsix`);
  buildProject();
  await createVSIX({
    cwd: projectRoot,
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    // vsce points the README's links and images at the repository, and refuses them when there is none.
    rewriteRelativeLinks: manifest.repository !== undefined,
  });
  return packagePath;
}
