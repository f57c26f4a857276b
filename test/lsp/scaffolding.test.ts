import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/disk';
import { startServer } from '../support/languageServer';
import { DESCRIPTION, skillText } from '../support/skills';

async function start(files = {}, params = {}) {
  const folder = scratch(files);
  const server = await startServer(folder, params);
  const send = (method, rest) => server.connection.sendRequest(`skillwright/${method}`, rest);
  const draft = { folder: server.uri(''), name: 'demo', description: DESCRIPTION };
  return { ...server, folder, send, ask: (step, rest) => send(`newSkill/${step}`, { ...draft, ...rest }) };
}

test('New Skill judges each answer, writes nothing until the end, and never overwrites', async () => {
  const { ask, folder, uri } = await start({ 'no-home/.claude/skills/demo/SKILL.md': skillText() });
  expect(await ask('judge', { field: 'name', name: 'My Demo' })).toEqual({
    problem: expect.stringContaining('"my-demo"'),
  });
  expect((await ask('judge', { field: 'name' })).warning).toContain('shadowed by');
  expect((await ask('judge', { field: 'description', description: 'Two words' })).note).toMatch(
    /^About 2 tokens.* 9 of 1,024/,
  );
  const offers = await ask('placements', { agents: ['claude-code', 'codex'] });
  expect(offers.map(({ label, reach, problem }) => [label, reach, !problem])).toEqual([
    ['.agents/skills, linked from .claude/skills', 'for Claude Code and Codex', true],
    ['.agents/skills', 'Claude Code will not find it', true],
    ['~/.agents/skills, linked from ~/.claude/skills', 'for Claude Code and Codex', false],
    ['~/.agents/skills', 'Claude Code will not find it', true],
  ]);
  expect(readdirSync(folder)).toEqual(['no-home']);

  const { placement } = offers[0];
  const created = await ask('create', { placement, template: 'workflow' });
  expect(created.uri).toBe(uri('.agents/skills/demo/SKILL.md'));
  const lines = readFileSync(join(folder, '.claude/skills/demo/SKILL.md'), 'utf8').split('\n');
  const [{ start: from, end }] = created.tabStops;
  expect(lines[from.line].slice(from.character, end.character)).toBe('Gather what the task needs.');
  await expect(ask('create', { placement })).rejects.toThrow('already exists');
});

test.each([
  ['', undefined],
  ['docs', 'docs'],
  ['.claude', '.claude/skills'],
  ['skills/demo/references', 'skills'],
])('on the folder "%s" the skill goes in %s', async (clicked, expected) => {
  const { ask, uri } = await start({ 'skills/demo/SKILL.md': skillText() });
  expect((await ask('choices', { folder: uri(clicked) })).placement?.folder).toBe(expected && uri(expected));
});

test('a window without a folder offers personal places only', async () => {
  const { ask } = await start({}, { workspaceFolders: null });
  const offers = await ask('placements', { folder: undefined });
  expect(offers.map(({ scope }) => scope)).toEqual(['personal', 'personal']);
});

test('Add Script writes a runnable file, and edits the unsaved SKILL.md through the editor', async () => {
  const { send, open, uri, folder, requests } = await start({ 'demo/SKILL.md': skillText() });
  await open('demo/SKILL.md', skillText({ body: 'One.\n\nTwo.' }));
  await send('addFile/create', {
    uri: uri('demo'),
    kind: 'script',
    language: 'bash',
    fileName: 'go',
    when: 'asked',
  });
  expect(statSync(join(folder, 'demo/scripts/go.sh')).mode & 0o100).toBe(0o100);
  const { edit } = requests.find(({ method }) => method === 'workspace/applyEdit');
  expect(edit.documentChanges[0].edits).toMatchObject([
    { newText: '\n\n## Scripts\n\n- Run `bash scripts/go.sh` when asked.', range: { start: { line: 7 } } },
  ]);
});

test.each(['module', 'commonjs'])(
  'each kind of Node.js script runs in a project of type %s',
  async (type) => {
    const { send, uri, folder } = await start({
      'demo/SKILL.md': skillText(),
      'package.json': `{ "type": "${type}" }`,
    });
    for (const fileName of ['a.js', 'a.cjs', 'a.mjs']) {
      await send('addFile/create', {
        uri: uri('demo'),
        kind: 'script',
        language: 'node',
        fileName,
        when: 'asked',
      });
      const help = execFileSync(process.execPath, [join(folder, 'demo/scripts', fileName), '--help']);
      expect(String(help)).toContain(`Usage: ${fileName}`);
    }
  },
);

test('an asset is copied, unless the editor refuses the mention', async () => {
  const { send, uri, folder, connection } = await start({
    'demo/SKILL.md': skillText(),
    'logo.png': '\0png',
  });
  const draft = {
    uri: uri('demo'),
    kind: 'asset',
    fileName: 'a.png',
    copyOf: uri('logo.png'),
    when: 'asked',
  };
  await send('addFile/create', draft);
  expect(readFileSync(join(folder, 'demo/assets/a.png'), 'utf8')).toBe('\0png');
  connection.onRequest('workspace/applyEdit', () => ({ applied: false }));
  await expect(send('addFile/create', { ...draft, fileName: 'b.png' })).rejects.toThrow('did not apply');
  expect(readdirSync(join(folder, 'demo/assets'))).toEqual(['a.png']);
});

test('Package Skill places its errors, and writes only a sound skill', async () => {
  const { send, uri, folder } = await start({
    'bad/SKILL.md': skillText({ name: 'bad', fields: 'context: fork' }),
    'demo/SKILL.md': skillText(),
    'demo/.env': '',
  });
  const { errors } = await send('pack', { uri: uri('bad'), out: uri('out.zip') });
  expect(errors).toMatchObject([{ location: { uri: uri('bad/SKILL.md'), range: { start: { line: 3 } } } }]);
  expect(existsSync(join(folder, 'out.zip'))).toBe(false);
  const report = await send('pack', { uri: uri('demo/SKILL.md'), out: uri('out.zip') });
  expect(report).toMatchObject({ errors: [], fileCount: 1, leftOut: [{ path: '.env' }] });
  expect(existsSync(join(folder, 'out.zip'))).toBe(true);
});
