// npm run test:editor -- test/bench/editor.ts
import { setTimeout as pause } from 'node:timers/promises';
import { commands, Range, workspace } from 'vscode';
import { diagnostics, finding, open, ruleId, writeSkill } from '../editor/support';
import { milliseconds, percentile, report } from './figures';
import { skillFiles, textMaker } from './inputs';

/** Waits until our finding on the name has come, or gone. It polls, as VS Code holds its own event back for 50 ms. */
async function nameFinding(uri, isExpected) {
  while (diagnostics(uri).some((each) => ruleId(each) === 'name-matches-folder') !== isExpected)
    await pause(1);
}

describe('timings', () => {
  let editedAt;
  before(() =>
    workspace.onDidChangeTextDocument(
      ({ contentChanges }) => contentChanges.length > 0 && (editedAt = performance.now()),
    ),
  );

  for (const language of ['English', 'Chinese']) {
    for (const lines of [500, 5000]) {
      it(`typing in ${lines} lines of ${language}`, async () => {
        const name = `${language.toLowerCase()}-${lines}`;
        const uri = writeSkill(name, skillFiles(`x${name}`, lines, textMaker(Date.now() % 1e6, language)));
        const editor = await open(uri);
        await finding(uri, 'name-matches-folder');
        const times = [];
        for (let key = 0; key < 60; key++) {
          const isAdding = key % 2 === 1;

          await editor.edit((edit) =>
            edit.replace(new Range(1, 6, 1, isAdding ? 6 : 7), isAdding ? 'x' : ''),
          );
          await nameFinding(uri, isAdding);
          times.push(performance.now() - editedAt);
          await commands.executeCommand('vscode.executeCodeLensProvider', uri);
          await pause(150);
        }
        report(`Edit to finding, p95, ${lines} lines, ${language}`, milliseconds(percentile(times, 0.95)));
      });
    }
  }
});
