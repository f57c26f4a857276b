import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import type { SuiteOptions } from '../../test/editor/support/options';
import { projectRoot } from './project';

const testFolder = join(projectRoot, 'test/editor');

export function allTestFiles(): string[] {
  return readdirSync(testFolder)
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => join(testFolder, name));
}

/**
 * Bundles the tests into `folder` and returns the module to run. The folder is also an empty extension,
 * because VS Code runs tests only beside a development path, even those of an installed package.
 */
export async function bundleSuite(
  folder: string,
  testFiles: string[],
  options: SuiteOptions,
): Promise<string> {
  const literal = JSON.stringify;
  const outfile = join(folder, 'suite.js');
  const loadTests = testFiles.map((file) => `require(${literal(resolve(file))});`).join('\n');
  mkdirSync(folder);
  await build({
    stdin: {
      contents: `import { runSuite } from './support/suite';
        export const run = () => runSuite(${literal(options)}, () => {${loadTests}});`,
      resolveDir: testFolder,
    },
    outfile,
    bundle: true,
    platform: 'node',
    // The UMD builds of some packages hide their imports from a bundler.
    mainFields: ['module', 'main'],
    external: ['vscode', 'mocha'],
  });
  symlinkSync(join(projectRoot, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const manifest = { name: 'editor-suite', version: '0.0.0', engines: { vscode: '*' } };
  writeFileSync(join(folder, 'package.json'), literal(manifest));
  return outfile;
}
