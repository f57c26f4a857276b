import { readFileSync, readlinkSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { skills } from '../core/installed/support';
import { scratch, writeFiles } from '../support/disk';
import { startServer } from '../support/languageServer';
import { skillText } from '../support/skills';

const PDF = '../home/.claude/skills/pdf';
const soon = (assertion) => vi.waitFor(assertion, { timeout: 20_000, interval: 20 });

/** A server on the project `app`, beside `home`. */
async function start(files) {
  const root = scratch({ 'app/README.md': '', 'home/.profile': '', ...files });
  const home = join(root, 'home');
  const server = await startServer(join(root, 'app'), { env: { HOME: home, USERPROFILE: home } });
  const ask = (method, params) => server.connection.sendRequest(`skillwright/${method}`, params);
  return {
    ...server,
    root,
    ask,
    /** The patterns that the server has asked to have watched in a folder, stopped ones included. */
    watchesOn: (path) =>
      server.requests
        .flatMap(({ registrations = [] }) => registrations)
        .flatMap(({ registerOptions }) => registerOptions?.watchers ?? [])
        .filter(({ globPattern }) => globPattern.baseUri === server.uri(path))
        .map(({ globPattern }) => globPattern.pattern),
  };
}

const expectRows = (server, rows, extraFolders = []) =>
  soon(async () => {
    const overview = await server.ask('installed', { extraFolders });
    expect(overview.isComplete).toBe(true);
    expect(overview.skills.map(({ name, state }) => `${name}: ${state.text}`)).toEqual(rows);
  });

test('follows a home folder that did not exist, then its settings, then its removal', async () => {
  const server = await start({});
  const changed = vi.fn();
  server.connection.onNotification('skillwright/installedChanged', changed);
  await expectRows(server, []);

  changed.mockClear();
  writeFiles(server.root, skills('home/.claude/skills/pdf'));
  await expectRows(server, ['pdf: listed']);
  expect(changed).toHaveBeenCalled();
  await soon(() => expect(server.watchesOn('../home/.claude/skills')).toEqual(['**/*']));

  writeFiles(server.root, { 'home/.claude/settings.json': '{ "skillOverrides": { "pdf": "off" } }' });
  await expectRows(server, ['pdf: disabled in Claude Code']);

  renameSync(join(server.root, 'home/.claude'), join(server.root, 'old'));
  await expectRows(server, []);
});

test('watches a folder afresh when another has taken its place', async () => {
  const server = await start(skills('home/.claude/skills/pdf', 'new/zip'));
  await expectRows(server, ['pdf: listed']);
  await soon(() => expect(server.watchesOn('../home/.claude/skills')).toHaveLength(1));
  renameSync(join(server.root, 'home/.claude/skills'), join(server.root, 'old'));
  renameSync(join(server.root, 'new'), join(server.root, 'home/.claude/skills'));
  await server.touched({ [PDF]: 'deleted' });
  await expectRows(server, ['zip: listed']);
  await soon(() => expect(server.watchesOn('../home/.claude/skills')).toHaveLength(2));
});

test('shows drafts and extra folders, by their saved text', async () => {
  const server = await start(skills('app/drafts/a', 'home/library/b'));
  await server.open('drafts/a/SKILL.md', skillText({ name: 'unsaved' }));
  await expectRows(server, ['a: not installed']);
  writeFiles(server.root, skills('app/drafts/c'));
  await server.touched({ 'drafts/c': 'created' });
  await expectRows(server, ['a: not installed', 'b: not installed', 'c: not installed'], ['~/library']);
});

test('with many skills, answers with their names first', async () => {
  const names = Array.from({ length: 160 }, (_, index) => `s${100 + index}`);
  const server = await start(skills(...names.map((name) => `home/.claude/skills/${name}`)));
  const first = await server.ask('installed', { extraFolders: [] });
  expect(first).toMatchObject({
    isComplete: false,
    skills: names.map((name) => ({ name, state: { text: 'reading…' } })),
  });
  await expectRows(
    server,
    names.map((name) => `${name}: listed`),
  );
});

test('copies and links, says who wins, and overwrites nothing', async () => {
  const server = await start(skills('home/.claude/skills/pdf'));
  const share = (how, folder) =>
    server.ask('share', { uri: server.uri(PDF), how, folder: join(server.root, folder) });
  await share('link', 'home/.codex/skills/pdf');
  expect(readlinkSync(join(server.root, 'home/.codex/skills/pdf'))).toBe(
    join(server.root, 'home/.claude/skills/pdf'),
  );
  expect(await share('copy', 'app/.claude/skills/pdf')).toContain(
    'In Claude Code, it is shadowed by ~/.claude/skills/pdf.',
  );
  await expectRows(server, ['pdf: shadowed in Claude Code', 'pdf: shadowed in VS Code']);

  writeFiles(server.root, { 'app/.claude/skills/pdf/SKILL.md': 'Mine.' });
  await expect(share('copy', 'app/.claude/skills/pdf')).rejects.toThrow('already exists');
  await expect(share('link', 'app/.claude/skills/pdf')).rejects.toThrow('already exists');
  await expect(share('copy', 'anywhere/pdf')).rejects.toThrow('cannot be put in');
  expect(readFileSync(join(server.root, 'app/.claude/skills/pdf/SKILL.md'), 'utf8')).toBe('Mine.');
});

test('a skill that has gone is not mistaken for the one around it', async () => {
  const server = await start(skills('home/.claude/skills/pdf'));
  const uri = server.uri(`${PDF}/inner/SKILL.md`);
  await expect(server.ask('removal', { uri })).rejects.toThrow('no such skill');
  expect(await server.ask('skillDetails', { uri })).toBeNull();
});

test('the budget takes a context size for each agent', async () => {
  const server = await start(skills('home/.claude/skills/pdf'));
  const { agents } = await server.ask('contextBudget', { contextSizes: { 'claude-code': 400_000 } });
  expect(agents[0]).toMatchObject({
    agent: 'claude-code',
    budget: 12_000,
    bars: [{ name: 'pdf', fate: 'kept' }],
  });
  expect(agents[1]).toMatchObject({ agent: 'codex', contextSize: 272_000, bars: [] });
});
