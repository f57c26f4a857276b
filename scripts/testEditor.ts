// npm run test:editor -- [files…] [--grep <pattern>] [--vsix <file>] [--restricted] [--skip-build]
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { SuiteResult } from '../test/editor/support/options';
import { allTestFiles, bundleSuite } from './editor/bundleSuite';
import { createProfile } from './editor/profile';
import { buildProject, projectRoot } from './editor/project';
import { runInCodeServer } from './editor/runInCodeServer';
import { runInDesktop } from './editor/runInDesktop';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      grep: { type: 'string' },
      vsix: { type: 'string' },
      restricted: { type: 'boolean', default: false },
      'skip-build': { type: 'boolean', default: false },
    },
  });
  const { grep, vsix, restricted } = values;
  if (!vsix && !values['skip-build']) buildProject();

  const profile = createProfile({ restricted });
  try {
    const suiteFolder = join(profile.root, 'suite');
    const resultFile = join(profile.root, 'result.json');
    const testFiles = positionals.length > 0 ? positionals : allTestFiles();
    const testsPath = await bundleSuite(suiteFolder, testFiles, {
      grep,
      restricted,
      resultFile,
      home: profile.home,
    });
    const run = process.env.SKILLWRIGHT_CODE_SERVER ? runInCodeServer : runInDesktop;
    await run(profile, { vsix, testsPath, developmentPath: vsix ? suiteFolder : projectRoot });

    if (!existsSync(resultFile)) throw new Error('The editor closed before the suite finished.');
    const { passed, failed, ok } = JSON.parse(readFileSync(resultFile, 'utf8')) as SuiteResult;
    console.log(`${passed} passed, ${failed} failed`);
    process.exitCode = ok ? 0 : 1;
  } finally {
    profile.remove();
  }
}

void main();
