// After changing media/icon.svg: npx tsx scripts/editor/renderIcon.ts. The Marketplace refuses SVG icons.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from './browser';
import { projectRoot } from './project';

async function main(): Promise<void> {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
  await page.goto(pathToFileURL(join(projectRoot, 'media/icon.svg')).href);
  await page.screenshot({ path: join(projectRoot, 'media/icon.png'), omitBackground: true });
  await browser.close();
}

void main();
