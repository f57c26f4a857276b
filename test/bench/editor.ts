// npm run test:editor -- test/bench/editor.ts
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { commands, languages, Range } from 'vscode';
import { diagnostics, extension, finding, open, ruleId, writeSkill } from '../editor/support';
import { milliseconds, percentile, report, timed } from './figures';
import { skillFiles, textMaker } from './inputs';

/** Settles when our finding on the name has come, or gone. */
function nameFinding(uri, isExpected) {
  return new Promise((resolve) => {
    const listener = languages.onDidChangeDiagnostics(() => {
      if (diagnostics(uri).some((each) => ruleId(each) === 'name-matches-folder') === isExpected)
        resolve(listener.dispose());
    });
  });
}

describe('timings', () => {
  it('activation', async () => {
    assert.equal(extension().isActive, false);
    report('Activation', milliseconds(await timed(() => extension().activate())));
  });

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
          const answered = nameFinding(uri, isAdding);
          await editor.edit((edit) =>
            edit.replace(new Range(1, 6, 1, isAdding ? 6 : 7), isAdding ? 'x' : ''),
          );
          times.push(await timed(() => answered));
          await commands.executeCommand('vscode.executeCodeLensProvider', uri);
          await pause(150);
        }
        report(`Edit to finding, p95, ${lines} lines, ${language}`, milliseconds(percentile(times, 0.95)));
      });
    }
  }
});
