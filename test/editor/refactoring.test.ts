import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import {
  applyFirst,
  closeAll,
  eventually,
  open,
  rangeOf,
  replaceText,
  skillText,
  until,
  workspaceUri,
  writeSkill,
} from './support';

const { executeCommand } = vscode.commands;
const inSkills = (path) => workspaceUri(`.claude/skills/${path}`);

/** What the user sees: the buffer if there is one, else the disk. */
function textOf(path) {
  const { fsPath } = inSkills(path);
  const buffer = vscode.workspace.textDocuments.find(({ uri, isDirty }) => isDirty && uri.fsPath === fsPath);
  return buffer?.getText() ?? readFileSync(fsPath, 'utf8');
}

/** Opens a new skill, and types over the word "saved" so that it has unsaved changes. */
async function openEdited(name, body, files = {}) {
  const editor = await open(writeSkill(name, { ...files, 'SKILL.md': skillText(name, body) }));
  await replaceText(editor, 'saved', 'typed');
  return editor;
}

async function renameEditAt({ document }, text, newName) {
  const { start } = rangeOf(document, text);
  await eventually(() => executeCommand('vscode.prepareRename', document.uri, start));
  return executeCommand('vscode.executeDocumentRenameProvider', document.uri, start, newName);
}

const applyRename = (edit) => vscode.workspace.applyEdit(edit);

/** As the Explorer does it: the move alone, with no edits. */
async function moveInExplorer(moves) {
  const edit = new vscode.WorkspaceEdit();
  for (const [from, to] of Object.entries(moves)) edit.renameFile(inSkills(from), inSkills(to));
  assert.ok(await vscode.workspace.applyEdit(edit));
}

const serverKnows = ({ document }, name) =>
  eventually(() => executeCommand('vscode.prepareRename', document.uri, rangeOf(document, name).start));

/** The globs of VS Code's link updater do not reach into dot-folders. */
const LINKED_SKILLS = { 'ref-hidden': 'ref-hidden', 'ref-shown': '../../skills/ref-shown' };

describe('Refactoring', () => {
  // Early: when a watcher reports a new file, VS Code's Markdown support takes the disk's text over the editor's.
  before(() => {
    for (const [name, place] of Object.entries(LINKED_SKILLS)) {
      const files = {
        'a.md': '[B](b.md) `./b.md`\n',
        'b.md': '# B\n',
        'SKILL.md': skillText(name, '[a](a.md), `${CLAUDE_SKILL_DIR}/a.md`\n'),
      };
      writeSkill(name, files, inSkills(`${place}/..`));
    }
  });
  afterEach(closeAll);

  it('extracts unsaved text beside a file of that name, and selects the condition', async () => {
    const editor = await openEdited('ref-section', '## Tax\n\nThe saved text.\n', {
      'references/tax.md': 'Mine.\n',
    });
    await applyFirst('refactor.extract', editor, '## Tax', () => {
      const { document, selection } = vscode.window.activeTextEditor;
      assert.equal(document.getText(selection), 'the task involves Tax');
      assert.equal(textOf('ref-section/references/tax-2.md'), '## Tax\n\nThe typed text.\n');
    });
    assert.equal(textOf('ref-section/references/tax.md'), 'Mine.\n');
  });

  it('gives an action a command without arguments, which VS Code cannot drop', async () => {
    const { document } = await openEdited('ref-lasting', '## Tax\n\nThe saved text.\n');
    const range = rangeOf(document, '## Tax');
    const { command } = await until('an extraction', async () =>
      (
        await executeCommand('vscode.executeCodeActionProvider', document.uri, range, 'refactor.extract')
      ).find(({ title }) => title.startsWith('Extract section')),
    );
    await executeCommand(command.command);
    assert.equal(textOf('ref-lasting/references/tax.md'), '## Tax\n\nThe typed text.\n');
  });

  it('extracts a section with a variable once the user agrees', async () => {
    const editor = await openEdited('ref-variable', '## Tax\n\nThe saved $ARGUMENTS.\n');
    await executeCommand('notifications.clearAll');
    let wasMadeUnasked;
    await applyFirst('refactor.extract', editor, '## Tax', async () => {
      wasMadeUnasked ??= existsSync(inSkills('ref-variable/references').fsPath);
      await executeCommand('notification.acceptPrimaryAction');
      assert.equal(textOf('ref-variable/references/tax.md'), '## Tax\n\nThe typed $ARGUMENTS.\n');
    });
    assert.equal(wasMadeUnasked, false);
  });

  it('extracts unsaved code beside a script of that name', async () => {
    const editor = await openEdited('ref-script', '```sh\necho saved\nls\n```\n', {
      'scripts/task.sh': 'mine\n',
    });
    await applyFirst('refactor.extract', editor, 'echo', () => {
      assert.equal(textOf('ref-script/scripts/task-2.sh'), 'echo typed\nls\n');
      assert.match(textOf('ref-script/SKILL.md'), /```bash\nbash scripts\/task-2\.sh\n```/);
    });
    assert.equal(textOf('ref-script/scripts/task.sh'), 'mine\n');
  });

  it('renames a skill by its name, keeps unsaved text and refuses a name that is taken', async () => {
    const other = writeSkill('ref-friend', {
      'SKILL.md': skillText('ref-friend', '[It](../ref-old/SKILL.md)\n'),
    });
    await serverKnows(await open(other), 'ref-friend');
    const editor = await openEdited('ref-old', 'The saved text.\n');
    await applyRename(await renameEditAt(editor, 'ref-old', 'ref-friend'));
    assert.ok(existsSync(inSkills('ref-old').fsPath));
    await applyRename(await renameEditAt(editor, 'ref-old', 'ref-new'));
    await eventually(() => assert.match(textOf('ref-new/SKILL.md'), /name: ref-new\n[^]*The typed text/));
    await eventually(() => assert.match(textOf('ref-friend/SKILL.md'), /\(\.\.\/ref-new\/SKILL\.md\)/));
  });

  it('gives the folder the unsaved name by the command', async () => {
    const editor = await openEdited('ref-command', 'The saved text.\n');
    await replaceText(editor, 'name: ref-command', 'name: ref-commanded');
    void executeCommand('skillwright.renameSkill', inSkills('ref-command'));
    await eventually(async () => {
      await executeCommand('workbench.action.acceptSelectedQuickOpenItem');
      assert.match(textOf('ref-commanded/SKILL.md'), /name: ref-commanded\n[^]*The typed text/);
    });
  });

  it('moves a file by a link to it, once, and refuses a path that is taken', async () => {
    const files = { 'references/a.md': '[Out](../../out.md)\n', 'taken.md': 'Mine.\n' };
    const editor = await openEdited(
      'ref-mention',
      'The saved [a](references/a.md), `references/a.md`.\n',
      files,
    );
    await applyRename(await renameEditAt(editor, 'references/a.md', 'taken.md'));
    assert.equal(textOf('ref-mention/taken.md'), 'Mine.\n');
    await applyRename(await renameEditAt(editor, 'references/a.md', 'b.md'));
    // The editor applies one edit file by file.
    await eventually(() => {
      assert.equal(textOf('ref-mention/b.md'), '[Out](../out.md)\n');
      assert.match(textOf('ref-mention/SKILL.md'), /The typed \[a\]\(b\.md\), `b\.md`/);
    });
  });

  it('follows files and a skill folder that move in the Explorer', async () => {
    const files = { 'references/a.md': '[Up](../SKILL.md)\n', 'scripts/s.py': '' };
    await serverKnows(
      await openEdited('ref-tree', 'The saved `references/a.md`, `scripts/s.py`.\n', files),
      'ref-tree',
    );
    await moveInExplorer({ 'ref-tree/references/a.md': 'ref-tree/a.md', 'ref-tree/scripts': 'ref-tree/bin' });
    await moveInExplorer({ 'ref-tree': 'ref-moved' });
    await eventually(() => {
      assert.match(textOf('ref-moved/SKILL.md'), /name: ref-moved\n[^]*The typed `a\.md`, `bin\/s\.py`/);
      assert.equal(textOf('ref-moved/a.md'), '[Up](SKILL.md)\n');
    });
  });

  it('saves a closed file that a move has edited', async () => {
    const files = { 'a.md': 'See [b](b.md).\n', 'b.md': '# B\n' };
    const editor = await openEdited('ref-saving', 'The saved [a](a.md), [b](b.md).\n', files);
    await serverKnows(editor, 'ref-saving');
    await moveInExplorer({ 'ref-saving/b.md': 'ref-saving/c.md' });
    await eventually(() =>
      assert.equal(readFileSync(inSkills('ref-saving/a.md').fsPath, 'utf8'), 'See [b](c.md).\n'),
    );
    await eventually(() =>
      assert.match(editor.document.getText(), /The typed \[a\]\(a\.md\), \[b\]\(c\.md\)/),
    );
  });

  describe("with VS Code's own link updater on", () => {
    const setUpdater = (value) =>
      vscode.workspace
        .getConfiguration('markdown.updateLinksOnFileMove')
        .update('enabled', value, vscode.ConfigurationTarget.Global);
    before(() => setUpdater('always'));
    after(() => setUpdater(undefined));

    for (const [name, place] of Object.entries(LINKED_SKILLS)) {
      it(`rebases each link once in ${name}`, async () => {
        await serverKnows(await open(inSkills(`${place}/SKILL.md`)), name);
        const { uri } = (await open(inSkills(`${place}/b.md`))).document;
        await until('Markdown support', () => executeCommand('vscode.executeDocumentSymbolProvider', uri));
        await moveInExplorer({ [`${place}/a.md`]: `${place}/references/a.md` });
        await eventually(() => assert.equal(textOf(`${place}/references/a.md`), '[B](../b.md) `./b.md`\n'));
        assert.match(textOf(`${place}/SKILL.md`), /\[a\]\(references\/a\.md\), `.*\}\/references\/a\.md`/);
      });
    }
  });
});
