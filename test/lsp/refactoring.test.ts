import { mkdirSync, readdirSync, readlinkSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { scratch } from '../support/disk';
import { startServer } from '../support/languageServer';
import { skillText } from '../support/skills';

const MAIN = 'skills/demo/SKILL.md';
const REFERENCE = 'skills/demo/references/a.md';
const BODY_LINE = 5;
const position = (line, character = 0) => ({ line, character });
const edited = (text, { edits }) => TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);

async function start(body, files = {}, params = {}) {
  const text = skillText({ body });
  const folder = scratch({ [MAIN]: text, ...files });
  const server = await startServer(folder, params);
  await server.open(MAIN);
  const pathOf = (uri) => decodeURIComponent(uri).slice(decodeURIComponent(server.uri('')).length + 1);
  const filesOf = (moves) => ({
    files: Object.entries(moves).map(([from, to]) => ({ oldUri: server.uri(from), newUri: server.uri(to) })),
  });
  return {
    ...server,
    folder,
    text,
    actionsAt: (line, only = ['refactor']) =>
      server.ask('codeAction', MAIN, {
        range: { start: position(line), end: position(line) },
        context: { diagnostics: [], only },
      }),
    willRename: (moves) => server.connection.sendRequest('workspace/willRenameFiles', filesOf(moves)),
    didRename: (moves) => server.connection.sendNotification('workspace/didRenameFiles', filesOf(moves)),
    /** Each step of an edit, in a line. */
    stepsOf: (edit) =>
      edit.documentChanges.map(({ kind, uri, newUri, textDocument, edits }) =>
        kind
          ? `${kind} ${pathOf(uri ?? newUri)}`
          : `${pathOf(textDocument.uri)}: ${edits.map(({ newText }) => newText).join(', ')}`,
      ),
  };
}

describe('extraction', () => {
  test('is a plain edit of the unsaved text, with no command for another client', async () => {
    const server = await start('Saved.');
    const text = skillText({ body: '## Tax\n\nUnsaved.' });
    await server.change(MAIN, text);
    const [action] = await server.actionsAt(BODY_LINE);
    expect(action).toMatchObject({ title: 'Extract section to references/tax.md', kind: 'refactor.extract' });
    expect(action.command).toBeUndefined();
    expect(server.stepsOf(action.edit).slice(0, 2)).toEqual([
      'create skills/demo/references/tax.md',
      'skills/demo/references/tax.md: ## Tax\n\nUnsaved.\n',
    ]);
    expect(edited(text, action.edit.documentChanges[2])).toContain('## Tax\n\nRead [references/tax.md]');
    expect(await server.actionsAt(BODY_LINE, ['quickfix'])).toEqual([]);
  });

  test.each([
    ['Move Anyway', false, 1],
    ['Cancel', false, 0],
    ['Move Anyway', true, 0],
  ])('of a variable asks first (answer %s, typing meanwhile %s)', async (title, isTyping, editCount) => {
    const server = await start('## Tax\n\nUse $ARGUMENTS.');
    const messages = [];
    server.connection.onRequest('window/showMessageRequest', async ({ message }) => {
      messages.push(message);
      if (isTyping) await server.change(MAIN, `${server.text}More.\n`);
      return { title };
    });
    const [{ edit, command }] = await server.actionsAt(BODY_LINE);
    expect(edit).toBeUndefined();
    await server.connection.sendRequest('workspace/executeCommand', command);
    expect(messages[0]).toContain('"$ARGUMENTS" only in SKILL.md');
    expect(server.requests.filter(({ method }) => method === 'workspace/applyEdit')).toHaveLength(editCount);
  });
});

describe('rename', () => {
  const other = { 'skills/other/SKILL.md': skillText({ name: 'other', body: '[d](../demo/SKILL.md)' }) };

  test('on the name edits other skills, then renames the folder', async () => {
    const server = await start('Sort.', other);
    await vi.waitFor(() => expect(server.diagnostics('skills/other/SKILL.md')).toBeDefined(), 20_000);
    const at = { position: position(1, 7) };
    expect(await server.ask('prepareRename', MAIN, at)).toMatchObject({ placeholder: 'demo' });
    expect(server.stepsOf(await server.ask('rename', MAIN, { ...at, newName: 'bills' }))).toEqual([
      `${MAIN}: bills`,
      'skills/other/SKILL.md: ../bills/SKILL.md',
      'rename skills/bills',
    ]);
    await expect(server.ask('rename', MAIN, { ...at, newName: 'other' })).rejects.toThrow('already exists');
    expect(await server.ask('prepareRename', MAIN, { position: position(BODY_LINE, 1) })).toBeNull();
  });

  test("on the name keeps the skill's settings", async () => {
    const config = {
      ignore: ['skills/demo-2'],
      overrides: [{ paths: ['skills/demo'], rules: { 'body-lines': 'off' } }],
    };
    const server = await start('Sort.', { 'skillwright.json': JSON.stringify(config) });
    const edit = await server.ask('rename', MAIN, { position: position(1, 7), newName: 'bills' });
    expect(server.stepsOf(edit)[0]).toBe('skillwright.json: "skills/bills"');
  });

  test('on a mention moves the file, and its own move is not followed twice', async () => {
    const link = '[out](../../out.md)';
    const server = await start('Read `a.md`.', { [REFERENCE]: link });
    const at = { position: position(BODY_LINE, 7) };
    expect(await server.ask('prepareRename', MAIN, at)).toMatchObject({ placeholder: 'references/a.md' });
    const edit = await server.ask('rename', MAIN, { ...at, newName: 'a.md' });
    expect(server.stepsOf(edit)).toEqual([`${REFERENCE}: ../out.md`, 'rename skills/demo/a.md']);

    const move = { [REFERENCE]: 'skills/demo/a.md' };
    // Not yet applied, so the same move in the file tree is the user's.
    expect(server.stepsOf(await server.willRename(move))).toEqual([`${REFERENCE}: ../out.md`]);
    await server.open(REFERENCE, edited(link, edit.documentChanges[0]));
    expect(await server.willRename(move)).toBeNull();
  });
});

describe('the file tree', () => {
  test('moves several files at once', async () => {
    const files = { [REFERENCE]: '[b](b.md)', 'skills/demo/references/b.md': '' };
    const server = await start('`references/a.md` `references/b.md`', files);
    const edit = await server.willRename({
      [REFERENCE]: 'skills/demo/docs/a.md',
      'skills/demo/references/b.md': 'skills/demo/docs/b.md',
    });
    expect(server.stepsOf(edit)).toEqual([`${MAIN}: docs/a.md, docs/b.md`]);
  });

  test("renames a skill's folder, and the name follows if it may", async () => {
    const server = await start('Sort.', { 'notes.md': '' });
    expect(server.stepsOf(await server.willRename({ 'skills/demo': 'skills/bills' }))).toEqual([
      `${MAIN}: bills`,
    ]);
    expect(await server.willRename({ 'skills/demo': 'skills/Demo copy' })).toBeNull();
    expect(await server.willRename({ 'notes.md': 'other.md' })).toBeNull();
  });
});

describe('a skill that is installed by a link', () => {
  async function startLinked() {
    const server = await start('Sort.');
    mkdirSync(join(server.folder, '.claude/skills'), { recursive: true });
    symlinkSync('../../skills/demo', join(server.folder, '.claude/skills/demo'));
    return server;
  }

  test('is not renamed through the link', async () => {
    const server = await startLinked();
    await expect(
      server.ask('prepareRename', '.claude/skills/demo/SKILL.md', { position: position(1, 7) }),
    ).rejects.toThrow('Rename the skill there');
    expect(await server.willRename({ '.claude/skills/demo': '.claude/skills/bills' })).toBeNull();
  });

  test('takes the link along', async () => {
    const server = await startLinked();
    const at = (path) => join(server.folder, path);
    renameSync(at('skills/demo'), at('skills/bills'));
    await server.didRename({ 'skills/demo': 'skills/bills' });
    await vi.waitFor(() => expect(readdirSync(at('.claude/skills'))).toEqual(['bills']), 20_000);
    expect(readlinkSync(at('.claude/skills/bills'))).toBe('../../skills/bills');
  });
});
