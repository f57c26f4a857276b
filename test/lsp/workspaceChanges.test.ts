import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { scratch, writeFiles } from '../support/disk';
import { startServer } from '../support/languageServer';
import { skillText } from '../support/skills';

const FAULTY = skillText({ fields: 'effort: huge' });

test('findings come and go with the folders of the workspace', async () => {
  const root = scratch({ 'a/demo/SKILL.md': FAULTY, 'b/demo/SKILL.md': FAULTY });
  const [a, b] = ['a', 'b'].map((name) => ({ name, uri: pathToFileURL(`${root}/${name}`).href }));
  let folders = [a];
  const server = await startServer(root, {
    workspaceFolders: folders,
    capabilities: { workspace: { workspaceFolders: true } },
  });
  server.connection.onRequest('workspace/workspaceFolders', () => folders);
  const change = (added, removed) => {
    folders = [...folders.filter((folder) => !removed.includes(folder)), ...added];
    return server.connection.sendNotification('workspace/didChangeWorkspaceFolders', {
      event: { added, removed },
    });
  };
  await server.expectRules('a/demo/SKILL.md', ['field-value']);
  expect(server.diagnostics('b/demo/SKILL.md')).toBeUndefined();

  await change([b], []);
  await server.expectRules('b/demo/SKILL.md', ['field-value']);
  await change([], [a]);
  await server.expectRules('a/demo/SKILL.md', []);
  expect(server.diagnostics('b/demo/SKILL.md')).toHaveLength(1);

  // Nothing watched it meanwhile, so nothing of it may be remembered.
  writeFiles(root, { 'a/demo/SKILL.md': skillText({ body: '[a](gone.md)' }) });
  await change([a], []);
  await server.expectRules('a/demo/SKILL.md', ['missing-file']);
});

test("what changed before the editor's watcher ran is found", async () => {
  const root = scratch({ 'a/demo/SKILL.md': FAULTY });
  const server = await startServer(root);
  await server.expectRules('a/demo/SKILL.md', ['field-value']);
  writeFiles(root, { 'b/other/SKILL.md': skillText({ name: 'other', body: '[a](gone.md)' }) });
  await vi.waitFor(
    () => expect(server.diagnostics('b/other/SKILL.md')?.map(({ code }) => code)).toContain('missing-file'),
    20_000,
  );
});

test.runIf(process.platform === 'linux')('a file is awaited in new folders that no scan lists', async () => {
  const body = '[a](../build/docs/a.md)';
  const root = scratch({ '.gitignore': 'build', 'demo/SKILL.md': skillText({ body }) });
  // Without a watcher in the client, nothing is looked at again by the clock.
  const server = await startServer(root, { capabilities: {}, initializationOptions: { editorStartedAt: 0 } });
  const message = () => server.diagnostics('demo/SKILL.md')?.[0].message;
  writeFiles(root, { 'build/docs/other.md': '' });
  await vi.waitFor(() => expect(message()).toContain('does not exist'), 20_000);
  await pause(500);
  writeFiles(root, { 'build/docs/a.md': '' });
  await vi.waitFor(() => expect(message()).not.toContain('does not exist'), 20_000);
});

async function withLenses(refreshSupport) {
  const folder = scratch({ 'demo/SKILL.md': skillText(), 'skillwright.json': '{}' });
  const server = await startServer(folder, { capabilities: { workspace: { codeLens: { refreshSupport } } } });
  await server.open('demo/SKILL.md');
  return {
    server,
    folder,
    titles: async () =>
      (await server.ask('codeLens', 'demo/SKILL.md')).map(({ command }) => command.title).join('\n'),
    refreshes: () => server.requests.filter(({ method }) => method === 'workspace/codeLens/refresh').length,
  };
}

const LIMITED = '{ "limits": { "bodyLines": 123 } }';

test.each([
  [
    'on disk',
    ({ server, folder }) => {
      writeFiles(folder, { 'skillwright.json': LIMITED });
      return server.touched({ 'skillwright.json': 'changed' });
    },
  ],
  ['in the editor', ({ server }) => server.open('skillwright.json', LIMITED, 'json')],
])('lenses are refreshed when the limits change %s', async (_, changeLimits) => {
  const editor = await withLenses(true);
  expect(await editor.titles()).not.toContain('123');
  const before = editor.refreshes();
  await changeLimits(editor);
  await vi.waitFor(() => expect(editor.refreshes()).toBeGreaterThan(before), 10_000);
  expect(await editor.titles()).toContain('123');
});

test('an editor that cannot refresh lenses is not asked to', async () => {
  const editor = await withLenses(false);
  await editor.server.open('skillwright.json', LIMITED, 'json');
  await vi.waitFor(async () => expect(await editor.titles()).toContain('123'), 10_000);
  expect(editor.refreshes()).toBe(0);
});
