// npm run test:typing -- [--vsix <file>] [--screenshots <folder>]
// Types skills key by key under default settings, and compares what is saved. Without --vsix it uses the last build.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { withWorkbench } from '../../scripts/editor/withWorkbench';
import { eventually } from '../editor/support/until';
import { BUNDLED, ON_PURPOSE, SKILL_FOLDER, TYPED } from './typedTexts';

/** Long enough for a list to open on a busy machine. */
const PAUSE_MS = 300;
const START =
  '---\nname: release-notes\ndescription: Writes release notes. Use when cutting a release.\n---\n\n';

const pathOf = ({ profile }, file) => join(profile.workspace, SKILL_FOLDER, file);
const suggestions = ({ page }) => page.locator('.suggest-widget.visible .monaco-list-row');

async function clear(workbench) {
  await workbench.press('Escape');
  await workbench.press('Control+A');
  await workbench.press('Delete');
}

async function assertSaved(workbench, file, expected) {
  // Tab gives as many spaces as the language's settings say.
  const evened = (text) => text.replace(/[ \t]+\|/g, ' |');
  await eventually(async () => {
    await workbench.press('Control+S');
    assert.equal(evened(readFileSync(pathOf(workbench, file), 'utf8')), evened(expected));
  }, 5000);
}

/** Pauses before each Enter and Tab, as that is when an open list would take the key. */
async function typeOut(workbench, text) {
  const { page } = workbench;
  for (const [, words, key] of text.matchAll(/([^\n\t]*)([\n\t])/g)) {
    // VS Code's own Markdown support is asked at "#" and ".", and opens a list if the next word outruns its answer.
    for (const burst of words.split(/(?<=[#.] )/).filter(Boolean)) {
      await page.keyboard.type(burst);
      await page.waitForTimeout(PAUSE_MS);
    }
    await workbench.press(key === '\n' ? 'Enter' : 'Tab');
    // The editor repeats a line's indent, and the text brings its own.
    if (key === '\n' && words.startsWith(' ')) await workbench.press('Control+Backspace');
  }
}

async function accept(workbench, label) {
  await suggestions(workbench).filter({ hasText: label }).first().waitFor();
  const selected = suggestions(workbench).and(workbench.page.locator('.focused'));
  await eventually(async () => {
    if ((await selected.filter({ hasText: label }).count()) > 0) return;
    await workbench.press('ArrowDown');
    assert.fail(`${label} was never selected.`);
  }, 5000);
  await workbench.press('Enter');
}

async function completeOnPurpose(workbench, { start = START, typed, label, gives }, opensByItself) {
  // Again if need be: VS Code drops a list that the typing has outrun.
  await eventually(async () => {
    await clear(workbench);
    await workbench.page.keyboard.insertText(start);
    await workbench.page.keyboard.type(typed, { delay: 60 });
    if (!opensByItself) await workbench.press('Control+Space');
    await suggestions(workbench).filter({ hasText: label }).first().waitFor({ timeout: 3000 });
  }, 10_000);
  await accept(workbench, label);
  await assertSaved(workbench, 'SKILL.md', start + gives);
}

async function main() {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { vsix: text, screenshots: text } });
  await withWorkbench({ vsix: values.vsix }, async (workbench) => {
    const { page } = workbench;
    const check = async (title, job) => {
      try {
        await job();
        console.log(`✔ ${title}`);
      } catch (error) {
        console.error(`✘ ${title}\n${error.message}`);
        process.exitCode = 1;
        if (values.screenshots)
          await workbench.screenshot(join(values.screenshots, `${title.replace(/\W+/g, '-')}.png`));
      }
    };
    for (const [file, content] of Object.entries({ ...BUNDLED, 'SKILL.md': START })) {
      mkdirSync(dirname(pathOf(workbench, file)), { recursive: true });
      writeFileSync(pathOf(workbench, file), content);
    }
    await workbench.openFile(pathOf(workbench, 'SKILL.md'));
    // With no server there would be no list, and nothing to test.
    await workbench.waitForText(/Offered by \d of/);
    page.setDefaultTimeout(10_000);
    const language = await page.locator('[data-uri$="/SKILL.md"]').locator('..').getAttribute('data-mode-id');
    assert.match(language, /^(?:skill|markdown)$/);

    for (const each of ON_PURPOSE) {
      await check(`${language}: completes ${each.typed}`, () =>
        completeOnPurpose(workbench, each, language === 'skill'),
      );
    }
    await check(`${language}: a brace typed into an open list leaves no stray one`, async () => {
      await clear(workbench);
      await page.keyboard.insertText(`${START}$`);
      await workbench.press('Control+Space');
      await suggestions(workbench).first().waitFor();
      await page.keyboard.type('{');
      await page.waitForTimeout(PAUSE_MS);
      if (language === 'markdown') await workbench.press('Control+Space');
      await accept(workbench, 'CLAUDE_SKILL_DIR');
      await assertSaved(workbench, 'SKILL.md', `${START}\${CLAUDE_SKILL_DIR}`);
    });
    for (const [file, content] of Object.entries(TYPED)) {
      await check(`${language}: ${file} holds what was typed`, async () => {
        await workbench.openFile(pathOf(workbench, file));
        await clear(workbench);
        await typeOut(workbench, content);
        await assertSaved(workbench, file, content);
      });
    }
  });
}

void main();
