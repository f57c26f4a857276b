import assert from 'node:assert/strict';
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import {
  closeAll,
  eventually,
  extensionWindow,
  homeUri,
  open,
  replaceText,
  run,
  skillText,
  until,
  workspaceUri,
  writeFile,
  writePersonalSkill,
  writeSkill,
} from './support';

describe('installed skills', () => {
  let window;
  let original;
  let picker;
  let dialogs;

  // A test cannot click in a dialog, so it stands in for the ones that the extension opens.
  before(async () => {
    window = await extensionWindow();
    const { createQuickPick, showQuickPick, showWarningMessage, showErrorMessage } = window;
    original = { createQuickPick, showQuickPick, showWarningMessage, showErrorMessage };
  });
  beforeEach(() => {
    dialogs = [];
    window.createQuickPick = () => (picker = original.createQuickPick());
    window.showErrorMessage = async (message) => void dialogs.push(message);
  });
  afterEach(() => {
    Object.assign(window, original);
    return closeAll();
  });

  const choose = (label) =>
    (window.showQuickPick = async (items) => items.find((item) => item.label === label));
  const confirm = (agrees) =>
    (window.showWarningMessage = async (message, { detail }, button) => {
      dialogs.push(`${message} ${detail}`);
      return agrees ? button : undefined;
    });
  async function offered() {
    await run('goToSkill');
    const { items } = picker;
    picker.hide();
    return items;
  }
  const assertOffered = (name, count = 1) =>
    eventually(async () =>
      assert.equal((await offered()).filter(({ label }) => label === name).length, count),
    );

  it('follows a home folder that does not exist yet, even when it is replaced', async () => {
    await offered();
    const root = homeUri('.gemini/skills');
    writeSkill('first', {}, root);
    await assertOffered('first');
    rmSync(homeUri('.gemini').fsPath, { recursive: true });
    writeSkill('second', {}, root);
    await assertOffered('second');
    await assertOffered('first', 0);
    writeSkill('third', {}, root);
    await assertOffered('third');
  });

  it('goes to a skill by words from far into its description', async () => {
    const description = `${'Does many things. '.repeat(10)}Feeds zebras and $(zap) okapis.`;
    const uri = writePersonalSkill('keeper', {
      'SKILL.md': `---\nname: keeper\ndescription: ${description}\n---\n`,
    });
    await assertOffered('keeper');
    await run('goToSkill');
    picker.value = 'okapis zebras';
    await eventually(() =>
      assert.deepEqual(
        picker.items.map(({ label }) => label),
        ['keeper'],
      ),
    );
    assert.match(picker.items[0].detail, /^….{0,30}okapis/);
    assert.ok(!picker.items[0].detail.includes('$('));
    await until('the skill to open', async () => {
      await vscode.commands.executeCommand('workbench.action.acceptSelectedQuickOpenItem');
      return vscode.window.activeTextEditor?.document.uri.fsPath === uri.fsPath;
    });
  });

  it('copies a skill once, and shows how the copies differ', async () => {
    const uri = writePersonalSkill('twin');
    await assertOffered('twin');
    choose('.github/skills');
    await run('copySkill', uri);
    const copy = workspaceUri('.github/skills/twin/SKILL.md');
    assert.equal(readFileSync(copy.fsPath, 'utf8'), skillText('twin'));
    writeFile(copy, skillText('twin', 'Changed.\n'));
    await run('copySkill', uri);
    assert.match(dialogs.join(), /already exists/);
    assert.match(readFileSync(copy.fsPath, 'utf8'), /Changed/);

    await assertOffered('twin', 2);
    await run('compareCopies', uri);
    const diff = await until('a diff', () => vscode.window.tabGroups.activeTabGroup.activeTab?.input);
    assert.deepEqual([diff.original.fsPath, diff.modified.fsPath], [copy.fsPath, uri.fsPath]);
  });

  it('removes a link without its folder, and nothing unless confirmed', async () => {
    const uri = writeSkill('linked', {}, homeUri('.agents/skills'));
    writePersonalSkill('bystander');
    const link = homeUri('.claude/skills/linked').fsPath;
    symlinkSync(homeUri('.agents/skills/linked').fsPath, link, 'junction');
    choose('$(link) ~/.claude/skills/linked');
    confirm(false);
    await eventually(async () => {
      await run('trashSkill', uri);
      assert.match(dialogs.at(-1) ?? '', /only a link/);
    });
    assert.ok(existsSync(link));

    confirm(true);
    await run('trashSkill', uri);
    assert.equal(lstatSync(link, { throwIfNoEntry: false }), undefined);
    assert.ok(existsSync(uri.fsPath));

    dialogs = [];
    await run('trashSkill', uri);
    assert.match(dialogs[0], /This is the real folder/);
    assert.ok(!existsSync(uri.fsPath));
    await assertOffered('linked', 0);
  });

  it('names the links that pass through a link, and removes them with it', async () => {
    const uri = writeSkill('chained', {}, homeUri('.codex/skills'));
    const links = ['.agents', '.claude'].map((folder) => homeUri(`${folder}/skills/chained`).fsPath);
    for (const [index, link] of links.entries()) {
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(links[index - 1] ?? dirname(uri.fsPath), link, 'junction');
    }
    choose('$(link) ~/.agents/skills/chained');
    confirm(false);
    await eventually(async () => {
      await run('trashSkill', uri);
      assert.match(dialogs.at(-1) ?? '', /~\/.claude\/skills\/chained would then lead nowhere/);
    });
    confirm(true);
    await run('trashSkill', uri);
    assert.deepEqual(
      links.filter((link) => lstatSync(link, { throwIfNoEntry: false })),
      [],
    );
    assert.ok(existsSync(uri.fsPath));
  });

  it('leaves no editor that could bring a removed skill back', async () => {
    const uri = writeSkill('half-edited');
    await assertOffered('half-edited');
    await replaceText(await open(uri), 'Read the request', 'Unsaved words');
    confirm(true);
    await run('trashSkill', uri);
    assert.match(dialogs[0], /unsaved changes to SKILL.md are saved first/);
    await vscode.workspace.saveAll();
    assert.ok(!existsSync(uri.fsPath));
    assert.deepEqual(
      vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs),
      [],
    );
  });

  it("refuses to remove an agent's own skill", async () => {
    const uri = writeSkill('built-in', {}, homeUri('.codex/skills/.system'));
    await assertOffered('built-in');
    confirm(true);
    await run('trashSkill', uri);
    assert.match(dialogs.join(), /Remove it where it was installed/);
    assert.ok(existsSync(uri.fsPath));
  });

  it('opens each picture of cost once', async () => {
    const uri = writeSkill('costly');
    for (const command of ['showContextBudget', 'showSkillCost', 'showContextBudget', 'showSkillCost'])
      await run(command, uri);
    const titles = () =>
      vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ label }) => label)).sort();
    await eventually(() => assert.deepEqual(titles(), ['Context Budget', 'Skill Cost']));
  });
});
