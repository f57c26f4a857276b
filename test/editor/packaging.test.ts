import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { MADE_UP } from '../support/madeUpSecrets';
import { eventually, extensionWindow, run, skillText, workspaceUri, writeSkill } from './support';

describe('packaging', () => {
  it('stops for a secret and for a needed file, then packs what is ticked', async () => {
    const uri = writeSkill('picky', {
      'SKILL.md': skillText('picky', 'Read [the rows](data/rows.csv).\n'),
      '.gitignore': 'data/',
      'data/rows.csv': '1',
      'data/private.csv': '2',
      'notes.txt': MADE_UP.github,
    });
    const window = await extensionWindow();
    const { showErrorMessage, showQuickPick, showSaveDialog } = window;
    const errors = [];
    window.showErrorMessage = async (message) => (errors.push(message) === 1 ? 'Choose Files…' : undefined);
    window.showQuickPick = async (rows) =>
      rows.filter(({ picked, label }) => picked || label.endsWith('rows.csv'));
    window.showSaveDialog = async ({ defaultUri }) => defaultUri;
    try {
      await run('packageSkill', uri);
      const zip = await eventually(() => unzipSync(readFileSync(workspaceUri('picky.zip').fsPath)));
      assert.deepEqual(Object.keys(zip), ['picky/SKILL.md', 'picky/data/rows.csv']);
      assert.equal(errors.length, 1);
      assert.match(errors[0], /notes.txt seems to hold a secret.*names data\/rows.csv/);
    } finally {
      Object.assign(window, { showErrorMessage, showQuickPick, showSaveDialog });
    }
  });
});
