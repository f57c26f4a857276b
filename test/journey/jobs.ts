import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { eventually } from '../editor/support/until';
import { skillText } from '../support/skills';
import { contextMenu, treeRows } from './tree';
import { writeTree } from './writeTree';

const SKILLS = '.claude/skills';
const NOTES = `${SKILLS}/release-notes/SKILL.md`;
const steps = (title, count) =>
  `## ${title}\n\n${Array.from({ length: count }, (_, index) => `- Check item ${index}.\n`).join('')}`;

export function layOut(workspace, home) {
  cpSync('examples', workspace, { recursive: true });
  cpSync(`examples/${SKILLS}/trace-feature`, `${home}/${SKILLS}/trace-feature`, { recursive: true });
  const files = {
    [`${home}/${SKILLS}/trace-feature/notes.txt`]: 'An older copy.\n',
    [`${workspace}/${SKILLS}/runbook/SKILL.md`]: skillText({
      name: 'runbook',
      body: ['# Runbook\n', steps('Daily checks', 120), steps('Error codes', 400)].join('\n'),
    }),
  };
  writeTree(workspace, files);
}

const inProject = ({ profile }, path) => join(profile.workspace, path);
const read = (workbench, path) => readFileSync(inProject(workbench, path), 'utf8');

/** The menu closes if a finding changes while it opens, so this asks until it is there. */
async function openFixes(workbench, title) {
  const row = workbench.page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
  await eventually(async () => {
    await workbench.press('Control+Period');
    await row.waitFor({ timeout: 2000 });
  });
}

async function fixLine(workbench, file, line, title, look) {
  await workbench.openFile(file, line);
  const before = read(workbench, file);
  await openFixes(workbench, title);
  await look?.('quick-fix');
  await workbench.press('Enter');
  await eventually(async () => {
    await workbench.press('Control+S');
    assert.notEqual(read(workbench, file), before);
  });
}

async function renameAt(workbench, file, line, column, text, look) {
  await workbench.openFile(file, line, column);
  await workbench.press('F2');
  await workbench.page.locator('.rename-box input:visible').fill(text);
  await look('rename');
  await workbench.press('Enter');
}

export const JOBS = {
  async 'take the walkthrough'(workbench, look) {
    await workbench.runCommand('Welcome: Open Walkthrough');
    await workbench.type('Skillwright');
    await workbench.pick('Write Agent Skills');
    await workbench.webview().getByText('A skill is a folder').waitFor();
    await look('walkthrough');
  },

  async 'create a skill'(workbench, look) {
    await workbench.page.locator('.gettingStartedContainer .monaco-button', { hasText: 'New Skill' }).click();
    await workbench.waitForText('Workflow', '.quick-input-widget');
    await look('templates');
    await workbench.pick('Workflow');
    await workbench.waitForText("The skill's name");
    await workbench.answer('triage-bug');
    await workbench.waitForText('What the skill does');
    await workbench.type('Triages a bug report. Use when: a new issue comes in.');
    await workbench.waitForText(/About \d+ tokens/);
    await look('description');
    await workbench.press('Enter');
    await workbench.waitForText('Gemini CLI', '.quick-input-widget');
    await look('agents');
    await workbench.press('Enter');
    await workbench.waitForText('linked from');
    await look('location');
    await workbench.press('Enter');
    await workbench.waitForText('Offered by 7 of 7 agents');
    await look('created');
    assert.match(read(workbench, `${SKILLS}/triage-bug/SKILL.md`), /"Triages a bug report\. Use when: a new/);
    await workbench.press('Escape');
    await workbench.runCommand('File: Save All');
  },

  async 'find why a skill does not load'(workbench, look) {
    await workbench.runCommand('View: Show Skillwright');
    await treeRows(workbench, /release-notes.*rejected/).click();
    await (await workbench.waitForText(/Offered by .* rejected by/)).click();
    await workbench.webview().getByText('Rejected').first().waitFor();
    await look('preview');
    await workbench.runCommand('View: Close Editors in Other Groups');
  },

  async 'turn off the doubled check'(workbench, look) {
    await workbench.runCommand('Problems: Focus on Problems View');
    await workbench.waitForText('YAML takes this colon');
    await look('doubled');
    await workbench.runCommand('Notifications: Show Notifications');
    await (await workbench.waitForText('Turn It Off')).click();
    await workbench.waitForText('Markdown', '.statusbar');
  },

  async "read a rule's explanation"(workbench, look) {
    await workbench.runCommand('Problems: Focus on Problems View');
    await workbench.page.locator('.markers-panel a', { hasText: 'invalid-yaml' }).click();
    await workbench.webview().getByText('Each agent treats broken YAML').waitFor();
    await look('rule');
    await workbench.runCommand('View: Close All Editors');
  },

  async 'repair a broken skill'(workbench, look) {
    await fixLine(workbench, NOTES, 3, 'Put the value in quotes', look);
    await fixLine(workbench, NOTES, 4, 'Put the value in quotes');
    await fixLine(workbench, NOTES, 5, 'disable-model-invocation');
    await fixLine(workbench, NOTES, 14, 'references/template.md');
    await fixLine(workbench, NOTES, 15, 'Link it from SKILL.md');
    await workbench.press('Control+Home');
    await workbench.waitForText(/Offered by .* manual only in/);
    await look('repaired');
  },

  async 'bring a skill under the limits'(workbench, look) {
    await (await workbench.waitForText('passes the limit of 500', '.markers-panel')).click();
    await look('oversized');
    await fixLine(workbench, `${SKILLS}/runbook/SKILL.md`, 505, 'Extract "Error codes"', look);
    await workbench.waitForText('(29 selected)', '.statusbar');
    await workbench.page.keyboard.type('a job fails');
    await workbench.runCommand('File: Save All');
    await eventually(() => {
      assert.match(read(workbench, `${SKILLS}/runbook/SKILL.md`), /error-codes\.md\) when a job fails\./);
      assert.match(read(workbench, `${SKILLS}/runbook/references/error-codes.md`), /Check item 399\./);
    });
    await look('extracted');
  },

  async 'rename a skill'(workbench, look) {
    await renameAt(workbench, `${SKILLS}/runbook/SKILL.md`, 2, 8, 'on-call', look);
    await eventually(() => assert.match(read(workbench, `${SKILLS}/on-call/SKILL.md`), /name: on-call/));
  },

  async 'move a reference'(workbench, look) {
    await renameAt(workbench, NOTES, 15, 60, 'references/wording.md', look);
    await eventually(() => {
      assert.match(read(workbench, NOTES), /\(references\/wording\.md\)/);
      assert.ok(existsSync(inProject(workbench, `${dirname(NOTES)}/references/wording.md`)));
    });
  },

  async 'resolve a duplicate'(workbench, look) {
    await workbench.runCommand('Skillwright: Filter Skills');
    await workbench.answer('trace-feature');
    await eventually(async () => assert.equal(await treeRows(workbench, '').count(), 4));
    await treeRows(workbench, /^trace-feature.*shadowed/)
      .first()
      .locator('.monaco-tl-twistie')
      .click();
    await treeRows(workbench, 'Different copy').first().waitFor();
    await look('duplicate');
    await contextMenu(workbench, treeRows(workbench, /^trace-feature/).last(), 'Move Skill to Trash');
    await workbench.waitForText('This is the real folder');
    await look('trash');
    await workbench.page.getByRole('button', { name: 'Move to Trash' }).click();
    // A browser's editor has no trash.
    await workbench.page.getByRole('button', { name: 'Move It There' }).click();
    await eventually(async () => assert.equal(await treeRows(workbench, /^trace-feature/).count(), 1));
    assert.ok(existsSync(inProject(workbench, `${SKILLS}/trace-feature`)));
    await workbench.runCommand('Skillwright: Clear Filter');
  },

  async "cut the listing's cost"(workbench, look) {
    await workbench.runCommand('View: Toggle Panel Visibility');
    await workbench.runCommand('Skillwright: Show Context Budget');
    const page = workbench.webview();
    const needed = async () =>
      Number(/need ([\d,]+)/.exec(await page.getByText(/skills need/).innerText())[1].replace(',', ''));
    const before = await needed();
    await look('budget');
    const name = await page.locator('#skill-0 .label').innerText();
    await page.locator('#skill-0').click();
    await workbench.page.locator(`.monaco-editor.focused[data-uri$="/${name}/SKILL.md"]`).waitFor();
    await workbench.press('Control+Home');
    await workbench.press('End');
    await workbench.page.keyboard.insertText('\ndisable-model-invocation: true');
    await workbench.press('Control+S');
    await eventually(async () => assert.ok((await needed()) < before));
    await look('cheaper');
    await workbench.runCommand('View: Close All Editors');
  },

  async 'package a skill'(workbench, look) {
    await workbench.openFile('.agents/skills/csv-profile/SKILL.md');
    await workbench.runCommand('Skillwright: Package Skill');
    await workbench.waitForText('.agents', '.quick-input-widget');
    await workbench.press('Enter');
    await workbench.waitForText('Packed 2 files');
    await look('packed');
    const listing = execFileSync('unzip', ['-Z1', inProject(workbench, 'csv-profile.zip')], {
      encoding: 'utf8',
    });
    assert.equal(listing, 'csv-profile/SKILL.md\ncsv-profile/scripts/profile_csv.py\n');
  },

  async 'gate the repository in CI'(workbench) {
    const args = [resolve('dist/cli.js'), 'check', '--format', 'github', '--max-warnings', '0'];
    const gate = () =>
      spawnSync(process.execPath, args, { cwd: workbench.profile.workspace, encoding: 'utf8' });
    assert.equal(gate().status, 0);
    writeFileSync(inProject(workbench, NOTES), read(workbench, NOTES).replace('wording.md', 'gone.md'));
    assert.equal(gate().status, 1);
    assert.match(gate().stdout, /^::warning file=.*title=missing-file::/m);
  },
};
