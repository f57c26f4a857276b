import assert from 'node:assert/strict';
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, it } from 'mocha';
import {
  diagnostics,
  eventually,
  finding,
  open,
  skillText,
  workspaceUri,
  writeFile,
  writeSkill,
} from './support';

const isClean = (uri) => eventually(() => assert.deepEqual(diagnostics(uri), []));
const withOwner = (name) => skillText(name).replace('\n---', '\nowner: me\n---');

describe('Changes on the disk', () => {
  it('are followed in folders that were made several levels at once', async () => {
    await open(writeSkill('starts-the-server'));
    mkdirSync(workspaceUri('made/at/once/late').fsPath, { recursive: true });
    // Long enough for the event of the top folder to come and go.
    await pause(3000);
    const uri = writeFile(workspaceUri('made/at/once/late/SKILL.md'), withOwner('late'));
    await finding(uri, 'unknown-key');
    writeFile(uri, skillText('late'));
    await isClean(uri);
  });

  it('are followed in a skillwright.json above the opened folder', async () => {
    const skill = writeSkill('governed', { 'SKILL.md': withOwner('governed') });
    await finding(skill, 'unknown-key');
    const config = writeFile(workspaceUri('../skillwright.json'), '{');
    try {
      await finding(config, 'invalid-config');
      writeFile(config, '{ "allowedKeys": ["owner"] }');
      await isClean(config);
      await isClean(skill);
    } finally {
      rmSync(config.fsPath);
    }
    await finding(skill, 'unknown-key');
  });

  it('take the error off a skillwright.json whose folder is renamed', async () => {
    const config = writeFile(workspaceUri('team/skillwright.json'), '{');
    writeSkill('theirs', {}, workspaceUri('team'));
    await finding(config, 'invalid-config');
    renameSync(workspaceUri('team').fsPath, workspaceUri('crew').fsPath);
    await finding(workspaceUri('crew/skillwright.json'), 'invalid-config');
    await isClean(config);
    rmSync(workspaceUri('crew').fsPath, { recursive: true });
    await isClean(workspaceUri('crew/skillwright.json'));
  });
});
