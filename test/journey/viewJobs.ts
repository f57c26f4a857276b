// The Skills tree and the two charts, on a machine where several things are wrong.
import assert from 'node:assert/strict';
import { existsSync, lstatSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../editor/support/until';
import { contextMenu, treeRows } from './tree';
import { writeTree } from './writeTree';

const SKILLS = '.claude/skills';
const NARROWEST_PANEL = 280;

const skill = (
  name,
  description = `Does ${name}. Use when the user asks for it.`,
  body = '# Steps\n\nDo it.',
) => `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}\n`;

export function layOut(workspace, home) {
  const sections = [
    'Check the quarterly figures for Europe',
    'Check the quarterly figures for Asia',
    'Example',
    'Example',
  ];
  const report = sections.map((title, index) => `## ${title}\n\n${'Add them up. '.repeat(20 * (index + 1))}`);
  writeTree(workspace, {
    [`${SKILLS}/ops/deploy/SKILL.md`]: skill('deploy', undefined, `Run \`sh ${SKILLS}/ops/deploy/go.sh\`.`),
    [`${SKILLS}/ops/deploy/go.sh`]: 'echo go\n',
    [`${SKILLS}/report/SKILL.md`]: skill(
      'report',
      undefined,
      [...report, 'Read [it](references/a.md).'].join('\n\n'),
    ),
    [`${SKILLS}/report/references/a.md`]: 'More.\n',
    [`${SKILLS}/pdf-form/SKILL.md`]: skill('pdf-form'),
    [`${SKILLS}/archive/SKILL.md`]: skill('archive', 'Stores each pdf form. Use when one is signed.'),
    [`${SKILLS}/lint/SKILL.md`]: skill('lint'),
    '.agents/skills/lint/SKILL.md': skill('lint'),
    '.agents/skills/notes/SKILL.md': skill('notes', undefined, 'Read [it](references/b.md).'),
    '.agents/skills/notes/references/b.md': 'More.\n',
    '.claude/settings.json': '{\n  "model": "x",\n  "skillOverrides": {\n    "archive": "off"\n  }\n}\n',
    'library/old-notes/SKILL.md': skill('notes'),
    'library/moved/SKILL.md': skill('moved'),
  });
  const long = ['europe', 'asia'].map((region) => `quarterly-financial-report-generator-${region}`);
  writeTree(home, { [`${SKILLS}/misc/plain/SKILL.md`]: skill('plain') });
  writeTree(
    home,
    Object.fromEntries(['lint', ...long].map((name) => [`${SKILLS}/${name}/SKILL.md`, skill(name)])),
  );
  for (const name of ['gone', 'moved']) symlinkSync(`../../old/${name}`, join(workspace, SKILLS, name));
}

const inSkills = ({ profile }, path) => join(profile.workspace, SKILLS, path);
const expand = (row) => row.first().locator('.monaco-tl-twistie').click();

async function filter(workbench, text) {
  await workbench.runCommand('Skillwright: Filter Skills');
  await workbench.answer(text);
  await workbench.waitForText(`match "${text}"`, '.sidebar');
}

async function webviewWith({ page }, heading) {
  return eventually(async () => {
    for (const frame of page.frames()) {
      if (await frame.locator('h1', { hasText: heading }).count()) return frame;
    }
    throw new Error(`No page is headed "${heading}".`);
  });
}

/** At the width that the panel has, and at the narrowest. */
async function assertReadable(frame) {
  for (const width of [undefined, NARROWEST_PANEL]) {
    const faults = await frame.evaluate((forced) => {
      const root = document.documentElement;
      root.style.width = forced ? `${forced}px` : '';
      const found = [...document.querySelectorAll('.row > *, select')].filter((part) => {
        const { width: own, right } = part.getBoundingClientRect();
        const isThin = part.matches('.track, .trackless, .label') && own < 80;
        return (
          isThin ||
          right > root.offsetWidth ||
          (part.scrollWidth > own + 3 && !part.matches('.track, select'))
        );
      });
      root.style.width = '';
      return found.map((part) => part.outerHTML);
    }, width);
    assert.deepEqual(faults, []);
  }
}

export const JOBS = {
  async 'tell two copies apart'(workbench, look) {
    await workbench.page.locator('.activitybar [aria-label^="Skill"]').first().click();
    await treeRows(workbench, /^lint\.agents/).waitFor();
    await treeRows(workbench, /^lint\.claude.*shadowed/).waitFor();
    await look('tree');
  },

  async 'mend one dangling link and remove another'(workbench, look) {
    await contextMenu(workbench, treeRows(workbench, `${SKILLS}/moved`), 'Point Link at a Folder');
    await workbench.waitForText('Where should', '.quick-input-widget');
    // The editor's dialog rewrites its box whenever a listing arrives, which can swallow keys.
    await workbench.waitForText('..', '.quick-input-list');
    const folder = join(workbench.profile.workspace, 'library/moved/');
    const box = workbench.quickInput.locator('.quick-input-box input');
    await eventually(async () => {
      await box.fill(folder);
      await workbench.page.waitForTimeout(1000);
      assert.equal(await box.inputValue(), folder);
    });
    await look('repoint');
    await workbench.quickInput.getByRole('button', { name: 'Link', exact: true }).click();
    await eventually(async () =>
      assert.equal(readlinkSync(inSkills(workbench, 'moved')), '../../library/moved'),
    );
    await treeRows(workbench, `${SKILLS}/moved`).waitFor({ state: 'hidden' });

    // The tree may still be following the first link.
    await eventually(async () => {
      await contextMenu(workbench, treeRows(workbench, `${SKILLS}/gone`), 'Move Link to Trash');
      await workbench.page.getByRole('button', { name: 'Move to Trash' }).click({ timeout: 5000 });
    });
    // A browser's editor has no trash.
    await workbench.page.getByRole('button', { name: 'Move It There' }).click();
    await treeRows(workbench, 'Could not be read').waitFor({ state: 'hidden' });
    assert.equal(lstatSync(inSkills(workbench, 'gone'), { throwIfNoEntry: false }), undefined);
  },

  async 'open the setting that turns a skill off'(workbench, look) {
    await filter(workbench, 'disabled');
    await expand(treeRows(workbench, /^archive/));
    await treeRows(workbench, 'It is turned off in').click();
    await workbench.page.locator('.monaco-editor[data-uri$="/.claude/settings.json"]').waitFor();
    await workbench.waitForText('Ln 4,', '.statusbar');
    await look('setting');
  },

  async 'move a skill out of its category folder, and back'(workbench, look) {
    await filter(workbench, 'not seen deploy');
    const row = treeRows(workbench, /^deploy/);
    await row.click();
    await workbench.page.locator('.monaco-editor[data-uri$="/ops/deploy/SKILL.md"]').waitFor();
    await look('category');
    await row.getByRole('button', { name: 'Move Skill out of Category Folder' }).click();
    const expectAt = (folder) =>
      eventually(async () => {
        const text = readFileSync(inSkills(workbench, `${folder}/SKILL.md`), 'utf8');
        assert.ok(text.includes(`${SKILLS}/${folder}/go.sh`), text);
      });
    await expectAt('deploy');
    await workbench.waitForText('0 of', '.sidebar');
    await workbench.waitForText('Moved to', '.notifications-toasts');
    await look('moved');
    await workbench.page.locator('.monaco-editor[data-uri$="/skills/deploy/SKILL.md"] .view-lines').click();
    await workbench.press('Control+Z');
    await expectAt('ops/deploy');
    assert.ok(!existsSync(inSkills(workbench, 'deploy')));
  },

  async 'undo a move that edits no text'(workbench, look) {
    const isAt = (folder) => existsSync(join(workbench.profile.home, SKILLS, folder, 'SKILL.md'));
    await workbench.runCommand('Notifications: Clear All Notifications');
    await filter(workbench, 'plain');
    await contextMenu(workbench, treeRows(workbench, /^plain/), 'Move Skill out of Category Folder');
    await eventually(async () => assert.ok(isAt('plain')));
    await workbench.waitForText(/Moved to .*plain/);
    await look('undo');
    await workbench.page
      .locator('.notification-toast', { hasText: 'plain' })
      .getByRole('button', { name: 'Undo' })
      .click();
    await eventually(async () => assert.ok(isAt('misc/plain') && !isAt('plain')));
  },

  async 'see a clash before copying'(workbench, look) {
    await filter(workbench, 'old-notes');
    await contextMenu(workbench, treeRows(workbench, /^notes/), 'Copy Skill To');
    await workbench.waitForText('has a skill of this name already, in notes', '.quick-input-list');
    await look('copy');
    await workbench.pick('has a skill of this name already');
    await workbench.waitForText(/Copied 1 file.*In /);
    await look('copied');
    await workbench.runCommand('Notifications: Clear All Notifications');
  },

  async 'see which agent shadows a skill'(workbench, look) {
    await workbench.runCommand('Skillwright: Group Skills by Agent');
    await filter(workbench, 'shadowed');
    await treeRows(workbench, /^Claude Code/).waitFor();
    for (const text of await treeRows(workbench, /^lint/).allInnerTexts()) assert.match(text, /shadowed/);
    await look('by-agent');
    await workbench.runCommand('Skillwright: Group Skills by Scope');
    await workbench.runCommand('Skillwright: Clear Filter');
  },

  async 'go to a skill by its name'(workbench, look) {
    await workbench.runCommand('Skillwright: Go to Skill');
    await workbench.waitForText('archive', '.quick-input-list');
    await workbench.page.keyboard.type('pdf form', { delay: 40 });
    await eventually(async () =>
      assert.equal(await workbench.quickInput.locator('.monaco-list-row').count(), 2),
    );
    await look('go-to');
    await workbench.press('Enter');
    await workbench.page.locator('.monaco-editor[data-uri$="/pdf-form/SKILL.md"]').waitFor();
  },

  async 'read both charts beside a skill'(workbench, look) {
    await workbench.runCommand('View: Close All Editors');
    await workbench.openFile('.agents/skills/notes/SKILL.md');
    await workbench.runCommand('Skillwright: Show Skill Cost');
    await webviewWith(workbench, 'notes');
    await workbench.openFile(`${SKILLS}/report/references/a.md`);
    await webviewWith(workbench, 'report');
    await workbench.page.locator('.tab', { hasText: 'Skill Cost' }).click();
    await workbench.runCommand('Skillwright: Show Context Budget');
    for (const theme of ['light', 'dark']) {
      await workbench.setTheme(theme);
      const frames = [await webviewWith(workbench, 'report'), await webviewWith(workbench, 'Context Budget')];
      await look(`charts-${theme}`);
      for (const frame of frames) {
        await assertReadable(frame);
        await frame.evaluate(() => scrollBy(0, 550));
      }
    }
  },
};
