import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'mocha';
import { commands, Position, Uri, window, workspace } from 'vscode';
import {
  applyFirst,
  diagnostics,
  eventually,
  finding,
  open,
  rangeOf,
  replaceText,
  ruleId,
  skillText,
  until,
  writeFile,
  writeSkill,
} from './support';

const withFields = (name, fields) =>
  `---\nname: ${name}\ndescription: Handles the case ${name}. Use when asked.\n${fields}\n---\n\nSort them.\n`;
const expectRules = (uri, rules) => eventually(() => assert.deepEqual(diagnostics(uri).map(ruleId), rules));

async function checksAsYouType(name) {
  const uri = writeSkill(name);
  const editor = await open(uri);
  await replaceText(editor, 'description:', 'argument-hint: [file]\ndescription:');
  const { range, message } = await finding(uri, 'field-type');
  assert.equal(editor.document.getText(range), '[file]');
  assert.match(message, /Copilot CLI rejects this skill/);
  await applyFirst('quickfix', editor, '[file]', () =>
    assert.match(editor.document.getText(), /argument-hint: "\[file\]"/),
  );
  await expectRules(uri, []);
  await eventually(async () => {
    const lenses = await commands.executeCommand('vscode.executeCodeLensProvider', uri);
    const titles = lenses.map(({ command }) => command.title).join('\n');
    assert.match(titles, /^Offered by \d of 7 agents[^]*\n≈ \d+ tokens/);
    assert.doesNotMatch(titles, /rejected/);
  });
}

describe('checks', () => {
  it('smoke: unsaved text is checked, fixed and costed', () => checksAsYouType('as-you-type'));

  it('Restricted Mode: unsaved text is checked, fixed and costed', () => {
    assert.equal(workspace.isTrusted, false);
    return checksAsYouType('untrusted');
  });

  it('a closed skill is checked, and follows files that come and go', async () => {
    const uri = writeSkill('closed', { 'SKILL.md': `${skillText('closed')}\nRead \`references/a.md\`.\n` });
    await finding(uri, 'missing-file');
    writeFile(Uri.joinPath(uri, '../references/a.md'), 'A.');
    await expectRules(uri, []);
    await workspace.fs.delete(Uri.joinPath(uri, '../references'), { recursive: true });
    await finding(uri, 'missing-file');
  });

  it('a BOM is removed, and stays away after the next save', async () => {
    const uri = writeSkill('with-bom', { 'SKILL.md': `\uFEFF${skillText('with-bom')}` });
    const editor = await open(uri);
    await finding(uri, 'byte-order-mark');
    await editor.edit((builder) => builder.insert(new Position(editor.document.lineCount, 0), 'Unsaved.\n'));
    await applyFirst('quickfix', editor, '---', () => assert.deepEqual(diagnostics(uri), []));
    // The editor reloads by itself, unless its watcher has missed this folder, which is only a moment old.
    await commands.executeCommand('workbench.action.files.revert');
    await editor.edit((builder) => builder.insert(new Position(editor.document.lineCount, 0), 'More.\n'));
    assert.ok(await editor.document.save());
    assert.equal(
      Buffer.from(await workspace.fs.readFile(uri)).toString(),
      `${skillText('with-bom')}Unsaved.\nMore.\n`,
    );
  });

  it('fix all applies the safe fixes', async () => {
    const uri = writeSkill('fix-all', {
      'SKILL.md': withFields('fix-all', 'license: a: b\nargument-hint: [a]\nefort: low'),
    });
    await open(uri);
    await expectRules(uri, ['invalid-yaml', 'field-type', 'unknown-key']);
    await commands.executeCommand('editor.action.fixAll');
    await expectRules(uri, ['unknown-key']);
  });

  it('a link and a code span each get one document link and one definition', async () => {
    const uri = writeSkill('navigate', {
      'SKILL.md': `${skillText('navigate')}\nRead [it](a.md) and \`a.md\`.\n`,
      'a.md': '# A\n',
    });
    const { document } = await open(uri);
    await eventually(async () =>
      assert.equal((await commands.executeCommand('vscode.executeLinkProvider', uri)).length, 2),
    );
    for (const text of ['a.md)', 'a.md`']) {
      const at = rangeOf(document, text).start;
      assert.equal((await commands.executeCommand('vscode.executeDefinitionProvider', uri, at)).length, 1);
      await eventually(async () =>
        assert.equal((await commands.executeCommand('vscode.executeReferenceProvider', uri, at)).length, 2),
      );
    }
  });

  it('Preview as Agent opens beside the editor', async () => {
    await open(writeSkill('previewed'));
    await commands.executeCommand('skillwright.previewAsAgent');
    const tab = await until('the preview', () =>
      window.tabGroups.all.flatMap(({ tabs }) => tabs).find(({ label }) => label === 'Preview as Agent'),
    );
    assert.equal(tab.group.viewColumn, 2);
    await window.tabGroups.close(tab);
  });

  it('a killed server comes back by itself, and no unsaved text is lost', async () => {
    const uri = writeSkill('killed');
    const editor = await open(uri);
    await replaceText(editor, 'description:', 'effort: huge\ndescription:');
    await expectRules(uri, ['field-value']);
    const children = execFileSync('ps', ['-A', '-o', 'ppid=,pid=,args='], { encoding: 'utf8' });
    const [, id] = new RegExp(`^ *${process.pid} +(\\d+) .*dist/server\\.js`, 'm').exec(children);
    process.kill(Number(id), 'SIGKILL');
    await replaceText(editor, 'description:', 'agent: Plan\ndescription:');
    await expectRules(uri, ['field-value', 'field-combination']);
  });

  it('a restarted server checks the open text again', async () => {
    const uri = writeSkill('restarted');
    const editor = await open(uri);
    await commands.executeCommand('skillwright.restartServer');
    await replaceText(editor, 'description:', 'effort: huge\ndescription:');
    await expectRules(uri, ['field-value']);
  });
});
