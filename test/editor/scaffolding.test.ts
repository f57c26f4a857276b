import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import * as vscode from 'vscode';
import {
  closeAll,
  eventually,
  extensionWindow,
  open,
  run,
  skillText,
  until,
  workspaceUri,
  writeFile,
  writeSkill,
} from './support';

const accept = () => vscode.commands.executeCommand('workbench.action.acceptSelectedQuickOpenItem');
const back = () => vscode.commands.executeCommand('workbench.action.quickInputBack');
const read = (path) => readFileSync(workspaceUri(path).fsPath, 'utf8');

describe('creating and packaging skills', () => {
  let window;
  let original;
  let input;
  let messages = [];

  // A test cannot type into a quick input, so it takes hold of each one that the extension makes.
  before(async () => {
    window = await extensionWindow();
    const { createInputBox, createQuickPick, showSaveDialog, showInformationMessage, showErrorMessage } =
      window;
    original = { createInputBox, createQuickPick, showSaveDialog, showInformationMessage, showErrorMessage };
    window.showInformationMessage = window.showErrorMessage = async (...parts) => void messages.push(parts);
    window.createInputBox = () => (input = createInputBox());
    window.createQuickPick = () => (input = createQuickPick());
  });
  after(() => Object.assign(window, original));
  afterEach(() => {
    input?.hide();
    input = undefined;
    messages = [];
    return closeAll();
  });

  const step = (number) => until(`step ${number}`, () => input?.step === number && input);
  async function answer(number, text) {
    const box = await step(number);
    if (text !== undefined) box.value = text;
    await accept();
  }
  async function pick(number, label) {
    const list = await step(number);
    list.selectedItems = [list.items.find((item) => item.label === label)];
  }

  it('New Skill asks five things, and opens the file at its first tab stop', async () => {
    const done = run('newSkill');
    await pick(1, 'Python script');
    await answer(2, 'Made Here');
    await eventually(() => assert.match(input.validationMessage.message, /Try "made-here"/));
    await answer(2, 'made-here');
    await answer(3, 'Costs: $1 ${2:x} \\ "技能" #1');
    await answer(4);
    await answer(5);
    await done;

    const { document, selection } = vscode.window.activeTextEditor;
    assert.equal(document.getText(), read('.claude/skills/made-here/SKILL.md'));
    assert.ok(document.getText().includes(String.raw`description: "Costs: $1 ${'$'}{2:x} \\ \"技能\" #1"`));
    assert.match(document.getText(selection), /^Say what the script is for/);
    await vscode.commands.executeCommand('jumpToNextSnippetPlaceholder');
    await eventually(() =>
      assert.match(document.getText(vscode.window.activeTextEditor.selection), /^Check that/),
    );
  });

  it('New Skill on a folder keeps answers on Back, and Escape writes nothing', async () => {
    writeFile(workspaceUri('escaped/.keep'), '');
    const done = run('newSkill', workspaceUri('escaped'));
    await answer(1);
    await answer(2, 'never-made');
    assert.equal((await step(3)).totalSteps, 3);
    await back();
    assert.equal((await step(2)).value, 'never-made');
    await vscode.commands.executeCommand('workbench.action.closeQuickOpen');
    await done;
    assert.equal(existsSync(workspaceUri('escaped/never-made').fsPath), false);
  });

  it('New Skill from Selection takes the text, and its heading as the name', async () => {
    const editor = await open(
      writeFile(workspaceUri('prompts/AGENTS.md'), 'Keep.\n\n## Cut a tag\n\nRun $1.\n'),
    );
    editor.selection = new vscode.Selection(2, 0, 5, 0);
    const done = run('newSkillFromSelection');
    for (const [index, text] of [undefined, 'Cuts a tag.', undefined, undefined].entries())
      await answer(index + 1, text);
    await done;
    assert.equal(
      read('.agents/skills/cut-a-tag/SKILL.md'),
      '---\nname: cut-a-tag\ndescription: Cuts a tag.\n---\n\n## Cut a tag\n\nRun $1.\n',
    );
  });

  it('New Skill keeps the ticked agents on Back, and every answer after a failure', async () => {
    const ticked = async () => (await step(4)).selectedItems.map(({ id }) => id);
    const done = run('newSkill');
    await answer(1);
    await answer(2, 'second-try');
    await answer(3, 'Typed once.');
    const list = await step(4);
    list.selectedItems = list.items.filter(({ id }) => id === 'claude-code');
    await back();
    await answer(3);
    assert.deepEqual(await ticked(), ['claude-code']);
    await answer(4);

    const places = await step(5);
    const obstacle = writeFile(workspaceUri('.claude/skills/second-try'), '');
    await accept();
    await until('the last step again', () => input !== places && input.step === 5);
    assert.match(messages[0][0], /already exists/);
    rmSync(obstacle.fsPath);
    await back();
    assert.deepEqual(await ticked(), ['claude-code']);
    await answer(4);
    await answer(5);
    await done;
    assert.match(read('.claude/skills/second-try/SKILL.md'), /description: Typed once\./);
  });

  const COMMAND = '---\ndescription: Ships it.\nallowed-tools: Read # only\n---\n# Ship\n';
  for (const [name, firstLine, choice, description, hasFields, mayRemove] of [
    ['whole-file', 0, undefined, undefined, true, true],
    ['described-anew', 0, undefined, 'Sends it.', true, false],
    ['body-with-fields', 4, 'Carry them over', 'Sends it.', true, true],
    ['body-alone', 4, 'Leave them out', 'Sends it.', false, false],
  ]) {
    it(`New Skill from Selection offers to remove the source only if nothing was dropped: ${name}`, async () => {
      const editor = await open(writeFile(workspaceUri(`prompts/${name}.md`), COMMAND));
      editor.selection = new vscode.Selection(firstLine, 0, 5, 0);
      const done = run('newSkillFromSelection');
      if (choice) await pick(1, choice);
      for (const [index, text] of [name, description, undefined, undefined].entries())
        await answer(index + (choice ? 2 : 1), text);
      await done;
      assert.equal(
        read(`.agents/skills/${name}/SKILL.md`).includes('allowed-tools: Read # only\n'),
        hasFields,
      );
      assert.equal(messages.flat().includes('Remove It There'), mayRemove);
    });
  }

  it('Add Reference creates the file, and saves its mention with the line endings kept', async () => {
    const uri = writeSkill('gains-file', { 'SKILL.md': skillText('gains-file').replaceAll('\n', '\r\n') });
    const done = run('addReference', { uri });
    await answer(1, 'limits');
    await answer(2, 'a call is throttled');
    await done;
    assert.equal(read('.claude/skills/gains-file/references/limits.md'), '# Limits\n\n');
    assert.match(
      read('.claude/skills/gains-file/SKILL.md'),
      /\r\n## References\r\n\r\n- Read \[Limits\]\(references\/limits.md\) when a call is throttled.\r\n$/,
    );
  });

  it('Package Skill saves unsaved text, then writes the zip', async () => {
    const editor = await open(writeSkill('gets-zipped'));
    await editor.edit((edit) => edit.insert(new vscode.Position(5, 0), 'Unsaved.\n'));
    window.showSaveDialog = async ({ defaultUri }) => defaultUri;
    await run('packageSkill');
    assert.equal(editor.document.isDirty, false);
    assert.ok(read('gets-zipped.zip').includes('gets-zipped/SKILL.md'));
  });
});
