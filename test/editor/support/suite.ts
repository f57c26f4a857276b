import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import Mocha from 'mocha';
import * as vscode from 'vscode';
import { workspaceUri, writeFile } from './files';
import { until } from './until';
import { banner, type SuiteOptions, type SuiteResult } from './options';

/** Runs in the extension host. `loadTests` evaluates the test files, which are in the same bundle. */
export async function runSuite(options: SuiteOptions, loadTests: () => void): Promise<void> {
  console.log(`${banner} ${vscode.version}`);
  const mocha = new Mocha({ ui: 'bdd', timeout: 60_000, slow: 10_000, failZero: true, color: false });
  try {
    assert.equal(homedir(), options.home, 'Tests write to HOME, so it must be the scratch one.');
    assert.equal(vscode.workspace.isTrusted, !options.restricted, 'The workspace has the wrong trust.');
    await untilWatching();
    mocha.grep(titleFilter(options));
    mocha.suite.emit('pre-require', globalThis, '', mocha);
    loadTests();
  } catch (error) {
    // The browser runner shows the console but not what run() throws.
    console.log(error instanceof Error ? error.stack : error);
    throw error;
  }

  const result = await new Promise<SuiteResult>((resolve) => {
    const runner = mocha.run((failures) =>
      resolve({ passed: runner.stats?.passes ?? 0, failed: runner.stats?.failures ?? 0, ok: failures === 0 }),
    );
  });
  writeFileSync(options.resultFile, JSON.stringify(result));
}

/** The editor's file watcher starts some seconds after the window, and misses what is written before. */
async function untilWatching(): Promise<void> {
  const watcher = vscode.workspace.createFileSystemWatcher('**/probe');
  const probe = workspaceUri('probe');
  let hasFired = false;
  watcher.onDidChange(() => (hasFired = true));
  await until('the file watcher', () => hasFired || !writeFile(probe, String(Date.now())));
  watcher.dispose();
  rmSync(probe.fsPath);
}

/** Mocha takes one pattern, so the choice of trust is a lookahead in front of the user's. */
function titleFilter({ grep = '', restricted }: SuiteOptions): RegExp {
  return new RegExp(`^(?${restricted ? '=' : '!'}.*Restricted Mode).*(?:${grep})`);
}
