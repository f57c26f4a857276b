// npm run test:journey -- [--vsix <file>] [--skills <folder of skills for the home>] [--screenshots <folder>]
// A newcomer's first jobs, by mouse and keyboard, in the installed extension.
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packageExtension } from '../../scripts/editor/vsix';
import { withWorkbench } from '../../scripts/editor/withWorkbench';
import { writeSkills } from '../bench/inputs';
import { JOBS, layOut } from './jobs';

const HOME_SKILLS = 100;

async function main() {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { vsix: text, skills: text, screenshots: text } });
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'skillwright-')));
  const [workspace, home] = [join(scratch, 'my project'), join(scratch, 'home')];
  const personal = join(home, '.claude/skills');
  if (!values.skills) writeSkills(personal, { count: HOME_SKILLS, seed: 1 });
  for (const name of values.skills ? readdirSync(values.skills).slice(0, HOME_SKILLS) : [])
    cpSync(join(values.skills, name), join(personal, name), { recursive: true });
  layOut(workspace, home);

  const vsix = values.vsix ?? (await packageExtension());
  try {
    await withWorkbench(
      { workspace, home, vsix, viewport: { width: 1360, height: 820 } },
      async (workbench) => {
        workbench.page.setDefaultTimeout(30_000);
        let count = 0;
        const look = async (name) => {
          const file = `${String(++count).padStart(2, '0')}-${name}.png`;
          if (values.screenshots) await workbench.screenshot(join(values.screenshots, file));
        };
        for (const [title, job] of Object.entries(JOBS)) {
          try {
            await job(workbench, look);
          } catch (error) {
            await look('failure');
            throw new Error(`Could not ${title}.`, { cause: error });
          }
          console.log(`✔ ${title}`);
        }
      },
    );
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

void main();
