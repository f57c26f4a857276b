import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { LOCAL_AGENTS } from '../../server/src/core/agents/profiles';
import {
  CostBreakdownRequest,
  InspectRequest,
  InstalledRequest,
  TiersRequest,
} from '../../server/src/protocol';
import { runCli, scratch, writeFiles } from '../support/disk';
import { startServer } from '../support/languageServer';
import { anyLayout } from '../support/layouts';
import { skillText } from '../support/skills';

async function editorOn(files, { links = {}, refreshSupport = false } = {}) {
  const root = scratch(files);
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(join(root, target), join(root, path));
  }
  const [folder, env] = [join(root, 'work'), { HOME: join(root, 'home') }];
  const server = await startServer(folder, {
    env,
    capabilities: { workspace: { codeLens: { refreshSupport } } },
    initializationOptions: { isOwnClient: true },
  });
  return {
    ...server,
    root,
    cli: (...args) => runCli(folder, args, env),
    request: (type, params) => server.connection.sendRequest(type.method, params),
    lenses: async (path) => (await server.ask('codeLens', path)).map(({ command }) => command),
    refreshes: () => server.requests.filter(({ method }) => method === 'workspace/codeLens/refresh').length,
  };
}

test.each(fc.sample(anyLayout, { seed: 14, numRuns: 6 }))(
  'the lens, the preview, inspect, list and the tree agree on layout %#',
  async ({ files, links, skills }) => {
    const editor = await editorOn(files, { links });
    const paths = skills.map((path) => join(editor.root, path));
    const listed = editor.cli('list', '--all', '--format', 'json').json().skills;
    const inspected = editor.cli('inspect', ...paths, '--format', 'json').json().skills;
    const tree = await vi.waitUntil(async () => {
      const overview = await editor.request(InstalledRequest, { extraFolders: [] });
      return overview.isComplete && overview.skills;
    }, 30_000);

    for (const [index, path] of paths.entries()) {
      const [entry, inspection, row] = [listed, inspected, tree].map((all) =>
        all.find((each) => each.path === path),
      );
      const main = `../${skills[index]}/SKILL.md`;
      await editor.open(main);
      const title = (await editor.lenses(main))
        .filter(({ command }) => command === 'skillwright.previewAsAgent')
        .map((lens) => lens.title)
        .join(' · ');
      const preview = await editor.request(InspectRequest, { uri: editor.uri(main) });
      expect(title).toBe(inspection.summary);
      expect(preview).toMatchObject(inspection);

      const isLoose = Object.keys(row.agents).length === 0;
      expect(title.includes('once installed')).toBe(isLoose);
      const offering = Object.values(entry.agents).filter(({ status }) => status === 'listed');
      expect(title.startsWith(`Offered by ${offering.length} of 7 agents`) || isLoose).toBe(true);
      for (const { id } of LOCAL_AGENTS) {
        const { found, here } = inspection.agents[id];
        expect(found).toBe(isLoose ? null : id in entry.agents);
        expect(here?.status).toBe(entry.agents[id]?.status);
        expect(here?.outcome).toBe(isLoose ? undefined : (row.agents[id] ?? 'overlooked'));
        expect(found ? here.reason : undefined).toBe(entry.agents[id]?.reason);
      }
    }
  },
);

const MAIN = '.claude/skills/demo/SKILL.md';

test('the lens is refreshed when a setting changes, and opens it at its line', async () => {
  const editor = await editorOn({ [`work/${MAIN}`]: skillText() }, { refreshSupport: true });
  await editor.open(MAIN);
  await vi.waitFor(async () => expect((await editor.lenses(MAIN))[0].title).toContain('5 of 7'), 20_000);
  const before = editor.refreshes();
  writeFiles(editor.root, { 'work/.claude/settings.json': '{\n"skillOverrides": {\n"demo": "off" } }' });
  await editor.touched({ '.claude/settings.json': 'created' });
  await vi.waitFor(() => expect(editor.refreshes()).toBeGreaterThan(before), 20_000);
  await vi.waitFor(
    async () =>
      expect(await editor.lenses(MAIN)).toContainEqual({
        title: 'Open settings.json',
        command: 'skillwright.openAt',
        arguments: [{ file: join(editor.root, 'work/.claude/settings.json'), line: 2 }],
      }),
    20_000,
  );
});

test('a keystroke does not wait for the installed skills, and its lens claims nothing until they are read', async () => {
  const rival = { 'home/.claude/skills/demo/SKILL.md': skillText() };
  const editor = await editorOn({ [`work/${MAIN}`]: skillText(), ...rival }, { refreshSupport: true });
  await editor.open(MAIN);
  await editor.change(MAIN, skillText({ body: 'Typed.' }));
  expect((await editor.lenses(MAIN))[0].title).toBe('Looking for agents that offer it…');
  await vi.waitFor(() => expect(editor.refreshes()).toBeGreaterThan(0), 20_000);
  await vi.waitFor(async () => expect((await editor.lenses(MAIN))[0].title).toContain('shadowed in'), 20_000);
});

test('a skill that its only reader has turned off costs nothing in any view', async () => {
  const main = '.gemini/skills/demo/SKILL.md';
  const editor = await editorOn({
    [`work/${main}`]: skillText(),
    'home/.gemini/settings.json': '{ "skills": { "disabled": ["demo"] } }',
  });
  const ask = (type) => editor.request(type, { uri: editor.uri(main) });
  expect((await ask(InspectRequest)).tokens.listing).toBe(0);
  expect((await ask(CostBreakdownRequest)).listing.tokens).toBe(0);
  expect((await ask(TiersRequest)).listing).toBe(0);
});

test('inspect leads with a table of the targets, and prints the description once', () => {
  const folder = scratch({
    [MAIN]: skillText(),
    'skillwright.json': '{ "targets": ["claude-code", "codex"] }',
  });
  const { stdout } = runCli(folder, ['inspect', MAIN]);
  expect(stdout).toMatch(
    /^demo .*\nOffered by 1 of 2 agents.*\n\n +Agent .*\n +Claude Code +listed .*\n +Codex +not seen .*\n\n/,
  );
  expect(stdout).not.toContain('Gemini');
  expect(
    runCli(folder, ['inspect', MAIN, '--agent', 'opencode,vscode']).stdout.match(/Sorts invoices/g),
  ).toHaveLength(1);
});

test.each([
  [
    'work/.claude/skills/a',
    'when_to_use: Whenever invoices pile up.',
    ['name', 'description', 'when_to_use'],
  ],
  ['work/.agents/skills/a', 'when_to_use: Whenever invoices pile up.', ['name', 'description']],
  ['work/.github/skills/a', 'disable-model-invocation: true', []],
])('every view gives one listing cost for %s', async (folder, fields, keys) => {
  const editor = await editorOn({ [`${folder}/SKILL.md`]: skillText({ name: 'a', fields }) });
  const uri = pathToFileURL(join(editor.root, folder)).href;
  const { listing } = await editor.request(CostBreakdownRequest, { uri });
  expect(listing.parts.map(({ label }) => label)).toEqual(keys);
  expect((await editor.request(TiersRequest, { uri })).listing).toBe(listing.tokens);
  expect((await editor.request(InspectRequest, { uri })).tokens.listing).toBe(listing.tokens);
  expect(editor.cli('list', '--format', 'json').json().skills[0].tokens.always).toBe(listing.tokens);
});
