import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { scratch } from '../support/disk';
import { startServer } from '../support/languageServer';
import { skillText } from '../support/skills';

const MAIN = 'demo/SKILL.md';
const lineRange = (line) => ({ start: { line, character: 0 }, end: { line, character: 200 } });
const edited = (text, action) =>
  TextDocument.applyEdits(TextDocument.create('', '', 0, text), action.edit.documentChanges[0].edits);

async function opened(text, files = {}, params = {}) {
  const folder = scratch({ [MAIN]: text, ...files });
  const server = await startServer(folder, params);
  await server.open(MAIN, text.replace('\uFEFF', ''));
  const actions = (line, only) =>
    server.ask('codeAction', MAIN, { range: lineRange(line), context: { diagnostics: [], only } });
  return { ...server, folder, actions };
}

test('a quick fix is offered anywhere on the line of a narrow finding', async () => {
  const server = await opened(skillText({ fields: 'description: Use when: asked.' }));
  const start = { line: 2, character: 0 };
  const [fix] = await server.ask('codeAction', MAIN, {
    range: { start, end: start },
    context: { diagnostics: [] },
  });
  expect(fix.title).toBe('Put the value in quotes');
});

test('a quick fix comes with its edit, and a way to turn the rule off', async () => {
  const text = skillText({ fields: 'description: Use when: asked.' });
  const [fix, silencer] = await (await opened(text)).actions(2, ['quickfix']);
  expect(fix).toMatchObject({ isPreferred: true, diagnostics: [{ code: 'invalid-yaml' }] });
  expect(edited(text, fix)).toContain('description: "Use when: asked."');
  expect(silencer.edit.documentChanges[0]).toMatchObject({
    kind: 'create',
    uri: expect.stringMatching(/skillwright\.json$/),
  });
});

test('source.fixAll applies the safe fixes only', async () => {
  const text = skillText({
    fields: 'description: Use when: asked.\nargument-hint: [a]\nefort: low',
  }).replaceAll('\n', '\r\n');
  const [action] = await (await opened(text)).actions(0, ['source.fixAll']);
  expect(edited(text, action)).toBe(text.replace('Use when: asked.', '"$&"').replace('[a]', '"[a]"'));
});

test('a fix that no edit can express runs as a command', async () => {
  const server = await opened(`\uFEFF${skillText()}`);
  const [{ command }] = await server.actions(0, ['quickfix']);
  await server.connection.sendRequest('workspace/executeCommand', command);
  expect(readFileSync(join(server.folder, MAIN), 'utf8')).toBe(skillText());
  await server.expectRules(MAIN, []);
});

test('a fix that would overwrite is shown as disabled', async () => {
  const server = await opened(skillText({ name: 'taken' }), { 'taken/notes.txt': '' });
  const rename = (await server.actions(1, ['quickfix'])).find(({ title }) => title.startsWith('Rename'));
  expect(rename.disabled.reason).toContain('already exists');
});

test('lenses, hover, completion and navigation answer', async () => {
  const server = await opened(
    skillText({ fields: 'effort: low', body: 'Read `a.md#two`, and [it](a.md).' }),
    { 'demo/a.md': '# One\n\n# Two\n' },
  );
  const at = (line, character) => ({ position: { line, character } });
  expect((await server.ask('codeLens', MAIN)).map(({ range }) => range.start.line)).toEqual([0, 2, 6]);
  expect((await server.ask('hover', MAIN, at(3, 2))).contents.value).toContain('Claude Code');
  expect((await server.ask('completion', MAIN, at(3, 8)))[0]).toMatchObject({
    label: 'low',
    textEdit: { range: { end: { character: 11 } } },
  });
  expect(await server.ask('definition', MAIN, at(6, 8))).toMatchObject({
    uri: server.uri('demo/a.md'),
    range: { start: { line: 2 } },
  });
  expect(
    await server.ask('references', MAIN, { ...at(6, 8), context: { includeDeclaration: true } }),
  ).toHaveLength(2);
  expect((await server.ask('documentLink', MAIN)).map(({ target }) => target)).toEqual([
    `${server.uri('demo/a.md')}#L3`,
    server.uri('demo/a.md'),
  ]);
});

test('in VS Code, ordinary links are left to its Markdown support', async () => {
  const server = await opened(
    skillText({ body: 'Read `a.md`, and [it](a.md).' }),
    { 'demo/a.md': '' },
    { initializationOptions: { isOwnClient: true } },
  );
  expect(await server.ask('documentLink', MAIN)).toHaveLength(1);
  expect(await server.ask('completion', MAIN, { position: { line: 5, character: 22 } })).toEqual([]);
});

test('a Markdown file outside any skill gets nothing', async () => {
  const server = await opened(skillText(), { 'README.md': '[a](gone.md)' });
  await server.open('README.md');
  expect(await server.ask('codeLens', 'README.md')).toEqual([]);
  expect(server.diagnostics('README.md')).toBeUndefined();
});
