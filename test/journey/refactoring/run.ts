// npm run test:refactoring -- [--grep <pattern>] [--screenshots <folder>]
// Refactorings, Undo, Redo, saving and discarding by real keys, with auto-save off. The disk is read after each step.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { withWorkbench } from '../../../scripts/editor/withWorkbench';
import { Desk } from './desk';
import { SCENES } from './scenes';

async function play(title, { files, links, open = '', settings, act }, screenshots) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'skillwright ')));
  const desk = new Desk(root, files, links);
  try {
    await withWorkbench({ workspace: join(root, open), settings }, async (workbench) => {
      workbench.page.setDefaultTimeout(30_000);
      desk.workbench = workbench;
      desk.look = (name) => screenshots && workbench.screenshot(join(screenshots, `${title} ${name}.png`));
      await act(desk).finally(async () => {
        await workbench.runCommand('Notifications: Show Notifications');
        await desk.look('end');
      });
    });
    console.log(`✔ ${title}`);
  } catch (error) {
    console.error(`✘ ${title}`, error);
    process.exitCode = 1;
  } finally {
    rmSync(root, { recursive: true });
  }
}

async function main() {
  const text = { type: 'string' } as const;
  const { grep = '', screenshots } = parseArgs({ options: { grep: text, screenshots: text } }).values;
  for (const [title, scene] of Object.entries(SCENES))
    if (new RegExp(grep).test(title)) await play(title, scene, screenshots);
}

void main();
