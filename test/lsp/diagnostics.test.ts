import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, writeFiles } from '../support/disk';
import { startServer } from '../support/languageServer';
import { skillText } from '../support/skills';

const MAIN = '.claude/skills/demo/SKILL.md';
const FAULTY = skillText({ fields: 'effort: huge' });

test.each(['skill', 'markdown'])(
  'unsaved text is checked on every edit, as language %s',
  async (languageId) => {
    const server = await startServer(scratch({ [MAIN]: skillText() }));
    await server.open(MAIN, skillText({ fields: 'description: 整理 😀: x' }), languageId);
    const [diagnostic] = await server.expectRules(MAIN, ['invalid-yaml']);
    expect(diagnostic).toMatchObject({
      source: 'skillwright',
      severity: 1,
      range: { start: { line: 2, character: 18 }, end: { line: 2, character: 19 } },
    });
    expect(diagnostic.codeDescription.href).toMatch(/docs\/rules\.md#invalid-yaml$/);
    await server.change(MAIN, skillText());
    await server.expectRules(MAIN, []);
  },
);

test('closed skills are checked, and closing a file goes back to the disk', async () => {
  const server = await startServer(scratch({ [MAIN]: FAULTY }));
  await server.expectRules(MAIN, ['field-value']);
  await server.open(MAIN, skillText());
  await server.expectRules(MAIN, []);
  await server.close(MAIN);
  expect(await server.expectRules(MAIN, ['field-value'])).toHaveLength(1);
});

test('a skill outside the workspace, or not yet saved, is checked while it is open', async () => {
  const server = await startServer(scratch(), { workspaceFolders: [] });
  await server.open('demo/SKILL.md', FAULTY);
  await server.expectRules('demo/SKILL.md', ['field-value']);
  await server.close('demo/SKILL.md');
  expect(await server.expectRules('demo/SKILL.md', [])).toEqual([]);
});

test('creating and deleting a file updates the findings', async () => {
  const folder = scratch({ 'demo/SKILL.md': skillText({ body: 'Read `references/a.md`.' }) });
  const server = await startServer(folder);
  await server.open('demo/SKILL.md');
  await server.expectRules('demo/SKILL.md', ['missing-file']);
  writeFiles(folder, { 'demo/references/a.md': 'See [b](b.md).' });
  await server.touched({ 'demo/references': 'created' });
  await server.expectRules('demo/SKILL.md', []);
  await server.expectRules('demo/references/a.md', ['missing-file']);
  rmSync(join(folder, 'demo/references'), { recursive: true });
  await server.touched({ 'demo/references': 'deleted' });
  await server.expectRules('demo/SKILL.md', ['missing-file']);
  expect(server.diagnostics('demo/references/a.md')).toEqual([]);
});

test('findings follow a folder that is renamed above the skill', async () => {
  const folder = scratch({ 'old/demo/SKILL.md': FAULTY });
  const server = await startServer(folder);
  await server.expectRules('old/demo/SKILL.md', ['field-value']);
  renameSync(join(folder, 'old'), join(folder, 'new'));
  await server.touched({ old: 'deleted', new: 'created' });
  await server.expectRules('old/demo/SKILL.md', []);
  expect(await server.expectRules('new/demo/SKILL.md', ['field-value'])).toHaveLength(1);
});

test('a BOM on disk is reported, although the buffer has none', async () => {
  const server = await startServer(scratch({ [MAIN]: `\uFEFF${skillText()}` }));
  await server.open(MAIN, skillText({ body: 'Edited.' }));
  expect(await server.expectRules(MAIN, ['byte-order-mark'])).toHaveLength(1);
});

test('skillwright.json reloads as it is typed, and a bad one is reported at its line', async () => {
  const server = await startServer(scratch({ [MAIN]: FAULTY, 'skillwright.json': '{}' }));
  await server.expectRules(MAIN, ['field-value']);
  await server.open('skillwright.json', '{ "rules": { "field-value": "off" } }', 'json');
  await server.expectRules(MAIN, []);
  await server.change('skillwright.json', '{\n"rules": 3 }');
  expect((await server.expectRules('skillwright.json', ['invalid-config']))[0].range.start.line).toBe(1);
  await server.expectRules(MAIN, ['field-value']);
});

test("an edit to one skill updates its twin's finding", async () => {
  const server = await startServer(
    scratch({ 'a/demo/SKILL.md': skillText(), 'b/demo/SKILL.md': skillText() }),
  );
  await server.expectRules('a/demo/SKILL.md', ['duplicate-name']);
  await server.open(
    'b/demo/SKILL.md',
    skillText({ name: 'other', fields: 'description: Prints labels. Use when asked for one.' }),
  );
  expect(await server.expectRules('a/demo/SKILL.md', [])).toEqual([]);
});

test('a branch switch that changes 1,000 files is followed', async () => {
  const paths = Array.from({ length: 1000 }, (_, index) => `s${index}/SKILL.md`);
  const version = (fields) =>
    Object.fromEntries(
      paths.map((path, index) => [
        path,
        skillText({ name: `s${index}`, fields: `description: Handles case ${index}.\n${fields}` }),
      ]),
    );
  const folder = scratch(version('effort: huge'));
  const server = await startServer(folder);
  for (const path of paths) await server.expectRules(path, ['field-value']);
  writeFiles(folder, version('agent: Plan'));
  await server.touched(Object.fromEntries(paths.map((path) => [path, 'changed'])));
  for (const path of paths) expect(await server.expectRules(path, ['field-combination'])).toHaveLength(1);
});

test.each(['scripts', 'tools'])("a missing file is found once the project's own %s/ has it", async (top) => {
  const main = 'skills/demo/SKILL.md';
  const folder = scratch({
    [main]: skillText({ body: `Run \`node ${top}/audit.js\`.` }),
    [`skills/demo/${top}/other.txt`]: '',
  });
  const server = await startServer(folder);
  await server.expectRules(main, ['missing-file']);
  writeFiles(folder, { [`${top}/audit.js`]: '' });
  await server.touched({ [`${top}/audit.js`]: 'created' });
  expect(await server.expectRules(main, [])).toEqual([]);
});
