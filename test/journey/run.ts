// npm run test:journey -- [--vsix <file>] [--skills <folder of skills for the home>] [--screenshots <folder>]
//   [--only first|views]
// A newcomer's first jobs, by mouse and keyboard, in the installed extension.
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packageExtension } from '../../scripts/editor/vsix';
import { withWorkbench } from '../../scripts/editor/withWorkbench';
import { writeSkills } from '../bench/inputs';
import * as first from './jobs';
import * as views from './viewJobs';

const HOME_SKILLS = 100;
const JOURNEYS = {
  first: { ...first, homeSkills: HOME_SKILLS, viewport: { width: 1360, height: 820 } },
  views: { ...views, homeSkills: 0, viewport: { width: 1280, height: 800 } },
};

let screenshotCount = 0;

async function travel({ layOut, JOBS, homeSkills, viewport }, { vsix, skills, screenshots }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'skillwright-')));
  const [workspace, home] = [join(scratch, 'my project'), join(scratch, 'home')];
  const personal = join(home, '.claude/skills');
  if (!skills) writeSkills(personal, { count: homeSkills, seed: 1 });
  for (const name of skills ? readdirSync(skills).slice(0, homeSkills) : [])
    cpSync(join(skills, name), join(personal, name), { recursive: true });
  layOut(workspace, home);

  try {
    await withWorkbench({ workspace, home, vsix, viewport }, async (workbench) => {
      workbench.page.setDefaultTimeout(30_000);
      const look = async (name) => {
        const file = `${String(++screenshotCount).padStart(2, '0')}-${name}.png`;
        if (screenshots) await workbench.screenshot(join(screenshots, file));
      };
      for (const [title, job] of Object.entries(JOBS)) {
        try {
          await job(workbench, look);
        } catch (error) {
          await look('failure');
          // By now a message that tells why has left the screen.
          await workbench.page
            .locator('#status\\.notifications')
            .click({ timeout: 2000 })
            .catch(() => {});
          await look('notifications');
          throw new Error(`Could not ${title}.`, { cause: error });
        }
        console.log(`✔ ${title}`);
      }
    });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

async function main() {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { vsix: text, skills: text, screenshots: text, only: text } });
  const vsix = values.vsix ?? (await packageExtension());
  for (const name of values.only ? [values.only] : Object.keys(JOURNEYS))
    await travel(JOURNEYS[name], { ...values, vsix });
}

void main();
