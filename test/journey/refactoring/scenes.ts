import assert from 'node:assert/strict';

const skill = (name, body, fields = '') =>
  `---\nname: ${name}\ndescription: Handles ${name} requests. Use when the user asks about ${name}.\n${fields}---\n\n${body}\n`;

const MAIN = 'skills/demo/SKILL.md';
const LINKS = { '.claude/skills/demo': '../../skills/demo' };
const FRIEND = { 'skills/friend/SKILL.md': skill('friend', 'Read [it](../demo/SKILL.md).') };

/** The disk when the skill has one of two names. */
const named = (name, other) => ({
  [`skills/${name}/SKILL.md`]: new RegExp(`name: ${name}\n`),
  [`.claude/skills/${name}/SKILL.md`]: new RegExp(`name: ${name}\n`),
  'skills/friend/SKILL.md': new RegExp(`\\.\\./${name}/SKILL`),
  [`skills/${other}`]: null,
  [`.claude/skills/${other}`]: null,
});

const PARTS = Array.from({ length: 20 }, (_, index) => `Part ${index + 10}`);

const MOVABLE = {
  [MAIN]: skill('demo', 'Read [a](references/a.md) and [b](references/b.md).'),
  'skills/demo/references/a.md': 'Back to [b](b.md).\n',
  'skills/demo/references/b.md': 'On to [a](a.md).\n',
};
const UNMOVED = { ...MOVABLE, 'skills/demo/c.md': null, 'skills/demo/references/c.md': null };
const MOVED = {
  [MAIN]: /\[a\]\(c\.md\)/,
  'skills/demo/c.md': 'Back to [b](references/b.md).\n',
  'skills/demo/references/b.md': 'On to [a](../c.md).\n',
  'skills/demo/references/a.md': null,
};

export const SCENES = {
  'an extraction keeps its text through Undo, Redo, saving and discarding': {
    files: { [MAIN]: skill('demo', 'Start.\n\n## Tax\n\nRound half up.') },
    async act(desk) {
      const reference = { 'skills/demo/references/tax.md': /Round half up/ };
      const extracted = { ...reference, [MAIN]: /Read \[references\/tax\.md\]/ };
      await desk.goTo(MAIN, '## Tax');
      await desk.choose('Extract section');
      await desk.expectDisk(extracted);
      await desk.undo();
      await desk.expectDisk({ ...reference, [MAIN]: /Round half up/ });
      await desk.redo();
      await desk.expectDisk(extracted);
      await desk.undo();
      await desk.workbench.runCommand('File: Revert File');
      await desk.expectDisk({ ...reference, [MAIN]: /Round half up/ });
    },
  },

  'each of twenty extractions in a row selects its condition': {
    files: { [MAIN]: skill('demo', PARTS.map((part) => `## ${part}\n\nDo it.\n`).join('\n')) },
    async act(desk) {
      for (const part of PARTS) {
        await desk.goTo(MAIN, `## ${part}`);
        await desk.choose('Extract section');
        await desk.workbench.waitForText(`(${`the task involves ${part}`.length} selected)`, '.statusbar');
      }
    },
  },

  'a file that F2 moved goes back and forth with Undo and Redo': {
    files: MOVABLE,
    async act(desk) {
      await desk.goTo(MAIN, 'references/a.md');
      await desk.rename('c.md');
      await desk.expectDisk(MOVED);
      await desk.undo();
      await desk.expectDisk(UNMOVED);
      await desk.redo();
      await desk.expectDisk(MOVED);
      await desk.undo();
      await desk.expectDisk(UNMOVED);
      await desk.expectAllSaved();
    },
  },

  'a move in the Explorer is followed, and so are its Undo and Redo': {
    files: MOVABLE,
    async act(desk) {
      const renamed = { [MAIN]: /\(references\/c\.md\)/, 'skills/demo/references/b.md': /\(c\.md\)/ };
      await desk.goTo(MAIN, 'Read');
      await desk.goTo('skills/demo/references/a.md', 'Back');
      await desk.renameInExplorer('a.md', 'c.md');
      await desk.expectDisk(renamed);
      await desk.workbench.runCommand('File: Focus on Files Explorer');
      await desk.undo();
      await desk.expectDisk(UNMOVED);
      await desk.workbench.runCommand('File: Focus on Files Explorer');
      await desk.redo();
      await desk.expectDisk(renamed);
      await desk.expectAllSaved();
    },
  },

  'what is only possible is listed unticked, and saved once ticked': {
    files: {
      [MAIN]: skill('demo', 'Copy `assets/package.json`.\n\nCheck that the project has a `package.json`.'),
      'skills/demo/assets/package.json': '{}',
    },
    async act(desk) {
      const mentions = (first, second) => ({
        [MAIN]: new RegExp(`\`assets/${first}\`[^]*\`${second}\``),
        [`skills/demo/assets/${first}`]: '{}',
      });
      const box = desk.page.locator('.bulk-edit-panel .monaco-list-row input[type=checkbox]').last();
      await desk.goTo(MAIN, 'assets/');
      await desk.rename('assets/starter.json');
      await box.waitFor();
      assert.equal(await box.isChecked(), false);
      await desk.look('preview');
      await desk.click('Discard');
      await desk.expectDisk(mentions('starter.json', 'package.json'));
      await desk.goTo(MAIN, 'assets/');
      await desk.undo();
      await desk.expectDisk(mentions('package.json', 'package.json'));
      await desk.goTo('skills/demo/assets/package.json', '{');
      await desk.renameInExplorer('package.json', 'base.json');
      await box.check();
      await desk.click('Apply');
      await desk.expectDisk(mentions('base.json', 'base.json'));
      await desk.expectAllSaved();
    },
  },

  'a flattened reference and a created file survive Undo': {
    files: {
      [MAIN]: skill('demo', 'Read [a](references/v2/a.md).\n\nThen [b](references/zebra.md).'),
      'skills/demo/references/v2/a.md': 'Text.\n',
    },
    async act(desk) {
      const at = (path) => ({ [MAIN]: new RegExp(`\\(${path}\\)`), [`skills/demo/${path}`]: 'Text.\n' });
      await desk.goTo(MAIN, 'references/v2');
      await desk.choose('Move it to');
      await desk.expectDisk(at('references/a.md'));
      await desk.goTo(MAIN, 'references/zebra');
      await desk.choose('Create');
      await desk.expectDisk({ 'skills/demo/references/zebra.md': /^/ });
      await desk.goTo(MAIN, 'Read');
      await desk.undo();
      await desk.expectDisk({ ...at('references/v2/a.md'), 'skills/demo/references/zebra.md': /^/ });
    },
  },

  'a rename saves unsaved text, and Undo takes the folder and its link back': {
    files: { [MAIN]: skill('demo', 'Sort.'), ...FRIEND },
    links: LINKS,
    async act(desk) {
      await desk.goTo(MAIN, 'Sort');
      await desk.typeAtEnd('Typed.');
      await desk.goTo(MAIN, 'demo');
      await desk.rename('bills');
      await desk.expectDisk(named('bills', 'demo'));
      await desk.expectDisk({ 'skills/bills/SKILL.md': /Typed\./ });
      await desk.undo();
      await desk.expectDisk(named('demo', 'bills'));
      await desk.goTo('skills/friend/SKILL.md', 'Read');
      await desk.undo();
      await desk.expectDisk(named('bills', 'demo'));
      await desk.redo();
      await desk.expectDisk({ ...named('demo', 'bills'), [MAIN]: /name: demo\n[^]*Typed\./ });
      await desk.expectAllSaved();
    },
  },

  'text typed through a link makes no second skill': {
    files: { [MAIN]: skill('demo', 'Sort.'), ...FRIEND },
    links: LINKS,
    async act(desk) {
      await desk.goTo('.claude/skills/demo/SKILL.md', 'Sort');
      await desk.typeAtEnd('Typed.');
      await desk.goTo(MAIN, 'Sort');
      await desk.workbench.runCommand('Rename Skill');
      await desk.workbench.waitForText('Its folder', '.quick-input-widget');
      await desk.workbench.answer('bills');
      await desk.expectDisk(named('bills', 'demo'));
      await desk.workbench.runCommand('File: Save All Files');
      await desk.expectDisk({
        ...named('bills', 'demo'),
        'skills/bills/SKILL.md': /name: bills\n[^]*Typed\./,
      });
    },
  },

  'the folder takes a name that was typed and not saved': {
    files: { [MAIN]: skill('demo', 'Sort.'), ...FRIEND },
    links: LINKS,
    async act(desk) {
      await desk.goTo(MAIN, 'demo');
      await desk.press('End');
      await desk.page.keyboard.type('s');
      await desk.choose('Rename the folder');
      await desk.expectDisk(named('demos', 'demo'));
    },
  },

  'the window follows a skill that is the open folder': {
    files: { [MAIN]: skill('demo', 'Sort.') },
    open: 'skills/demo',
    async act(desk) {
      await desk.goTo(MAIN, 'Sort');
      await desk.typeAtEnd('Typed.');
      await desk.goTo(MAIN, 'demo');
      await desk.rename('bills');
      await desk.click('Move Anyway');
      await desk.expectDisk({ 'skills/bills/SKILL.md': /name: bills\n[^]*Typed\./, 'skills/demo': null });
      await desk.page.waitForURL(/bills/);
      await desk.workbench.waitForText('SKILL.md', '.explorer-folders-view');
    },
  },

  'a fix in the settings file saves it': {
    files: { [MAIN]: skill('demo', 'Sort.', 'zebra: 1\nquagga: 2\n') },
    async act(desk) {
      await desk.goTo(MAIN, 'zebra');
      await desk.choose('Allow');
      await desk.expectDisk({ 'skillwright.json': /zebra/ });
      await desk.goTo(MAIN, 'quagga');
      await desk.choose('Turn off');
      await desk.expectDisk({ 'skillwright.json': /"unknown-key": ?"off"/ });
      await desk.expectAllSaved();
    },
  },
};
