import assert from 'node:assert/strict';
import { existsSync, lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE = 20_000;

/** A project on the disk, and a person's hands on the editor that has it open. */
export class Desk {
  workbench;
  look;

  constructor(
    readonly root,
    files,
    links = {},
  ) {
    const place = (path) => (mkdirSync(dirname(join(root, path)), { recursive: true }), join(root, path));
    for (const [path, text] of Object.entries(files)) writeFileSync(place(path), text);
    for (const [path, target] of Object.entries(links)) symlinkSync(target, place(path));
  }

  get page() {
    return this.workbench.page;
  }

  press(key) {
    return this.workbench.press(key);
  }

  /** Opens a file with the cursor just inside a text that it has on the disk. */
  async goTo(path, text) {
    const lines = this.#read(path).split('\n');
    const line = lines.findIndex((each) => each.includes(text));
    await this.workbench.openFile(join(this.root, path), line + 1, lines[line].indexOf(text) + 2);
    if (path.endsWith('SKILL.md')) await this.workbench.waitForText(/tokens/, '.statusbar');
  }

  async typeAtEnd(text) {
    await this.press('Control+End');
    await this.page.keyboard.type(text);
  }

  async rename(name) {
    await this.press('F2');
    await this.page.locator('.rename-box input:visible').fill(name);
    await this.press('Enter');
  }

  async renameInExplorer(row, name) {
    await this.page.locator('.explorer-folders-view .label-name').getByText(row, { exact: true }).click();
    await this.workbench.runCommand('File: Focus on Files Explorer');
    await this.press('F2');
    await this.page.locator('.explorer-folders-view input').fill(name);
    await this.press('Enter');
  }

  /** Picks from the menu of quick fixes and refactorings. */
  async choose(title) {
    const row = this.page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
    await this.#eventually(async () => {
      await this.press('Escape');
      await this.press('Control+Period');
      await row.waitFor({ timeout: 3000 });
    });
    // The menu ignores the mouse until it has moved.
    await row.hover({ force: true });
    await row.click({ force: true });
  }

  /** Presses Undo, and agrees if the editor asks whether to undo in several files. */
  async undo() {
    await this.press('Control+z');
    const button = this.page
      .locator('.monaco-dialog-box .monaco-button')
      .filter({ hasText: /^(Undo in|Yes)/ });
    await button.click({ timeout: 1500 }).catch(() => {});
  }

  redo() {
    return this.press('Control+Shift+z');
  }

  click(button) {
    return this.page.locator('.monaco-button:visible', { hasText: button }).click();
  }

  /** Waits until each path holds this text, matches this pattern or, for null, is not there, and stays so. */
  async expectDisk(expected) {
    const check = () => {
      for (const [path, wanted] of Object.entries(expected)) {
        if (wanted === null) assert.ok(!lstatSync(join(this.root, path), { throwIfNoEntry: false }), path);
        else if (wanted instanceof RegExp) assert.match(this.#read(path), wanted);
        else assert.equal(this.#read(path), wanted);
      }
    };
    await this.#eventually(check);
    await pause(700);
    check();
  }

  expectAllSaved() {
    return this.#eventually(async () => assert.equal(await this.page.locator('.tab.dirty').count(), 0));
  }

  #read(path) {
    assert.ok(existsSync(join(this.root, path)), `${path} is not there.`);
    return readFileSync(join(this.root, path), 'utf8');
  }

  async #eventually(attempt) {
    for (const deadline = Date.now() + PATIENCE; ; await pause(100)) {
      try {
        return await attempt();
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }
}
