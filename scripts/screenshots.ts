// Takes the pictures in docs/images from the skills in examples/. Needs SKILLWRIGHT_CODE_SERVER and Chromium.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { projectRoot } from './editor/project';
import { packageExtension } from './editor/vsix';
import { withWorkbench } from './editor/withWorkbench';
import type { Workbench } from './editor/workbench';

const settings = {
  'breadcrumbs.enabled': false,
  'editor.wordWrap': 'on',
  'files.associations': { 'SKILL.md': 'markdown' },
  'window.commandCenter': false,
};

const image = (name: string): string => join(projectRoot, 'docs/images', `${name}.png`);

async function takePictures(workbench: Workbench): Promise<void> {
  await workbench.runCommand('View: Show Skillwright');
  await workbench.openFile('.claude/skills/release-notes/SKILL.md', 3, 65);
  await (await workbench.waitForText(/Offered by \d of/)).click();
  await workbench.webview().getByText('Rejected').first().waitFor();
  await workbench.runCommand('Problems: Focus on Problems View');
  await workbench.waitForText(/YAML takes this colon/);
  await workbench.page.mouse.move(0, 0);
  await workbench.screenshot(image('editor'));
}

async function main(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'skillwright-'));
  const workspace = join(scratch, 'examples');
  cpSync(join(projectRoot, 'examples'), workspace, { recursive: true });
  try {
    const viewport = { width: 1440, height: 860 };
    await withWorkbench({ workspace, settings, viewport, vsix: await packageExtension() }, takePictures);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

void main();
