import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InstalledRequest, MainFileRequest, MoveSkillRequest, ShareRequest } from '../../server/src/protocol';
import { serverOn } from '../client/support';
import { skills } from '../core/installed/support';
import { writeFiles } from '../support/disk';
import { skillText } from '../support/skills';

const DEPLOY = '.claude/skills/ops/deploy';
const editsSent = ({ requests }) =>
  requests
    .filter(({ method }) => method === 'workspace/applyEdit')
    .flatMap(({ edit }) => edit.documentChanges);

test('a skill moves up from its category folder, and the paths that spell it follow', async () => {
  const server = await serverOn({
    [`work/${DEPLOY}/SKILL.md`]: skillText({ name: 'deploy', body: `Run \`python ${DEPLOY}/go.py\`.` }),
    [`work/${DEPLOY}/go.py`]: '',
  });
  const uri = server.uri(`${DEPLOY}/SKILL.md`);
  expect(await server.request(MoveSkillRequest, { uri })).toBe(true);
  const [edit, move] = editsSent(server);
  expect(edit.textDocument.uri).toBe(uri);
  expect(JSON.stringify(edit.edits)).not.toContain('ops');
  expect(move).toMatchObject({ oldUri: server.uri(DEPLOY), newUri: server.uri('.claude/skills/deploy') });
});

test('a move overwrites nothing, and asks before it makes two skills share a name', async () => {
  const server = await serverOn(
    skills(
      `work/${DEPLOY}`,
      'work/.claude/skills/deploy',
      'work/.claude/skills/ops/pdf',
      'home/.claude/skills/pdf',
    ),
  );
  await expect(server.request(MoveSkillRequest, { uri: server.uri(DEPLOY) })).rejects.toThrow(
    'already exists',
  );
  expect(await server.request(MoveSkillRequest, { uri: server.uri('.claude/skills/ops/pdf') })).toBe(false);
  const { message } = server.requests.find(({ method }) => method === 'window/showMessageRequest');
  expect(message).toContain('In Claude Code, it would be shadowed by ~/.claude/skills/pdf.');
  expect(message).not.toContain('ops/pdf');
  expect(editsSent(server)).toEqual([]);
});

test("the skill's own way to a script follows", async () => {
  const body = `Run \`bash ${DEPLOY}/scripts/go.sh\`.`;
  const server = await serverOn({
    [`work/${DEPLOY}/SKILL.md`]: skillText({ name: 'deploy', body }),
    [`work/${DEPLOY}/scripts/go.sh`]: '',
  });
  await server.request(MoveSkillRequest, { uri: server.uri(DEPLOY) });
  const [{ edits }] = editsSent(server);
  expect(edits).toMatchObject([{ range: { start: { line: 5 } } }]);
  expect(edits[0].newText).not.toContain('ops');
});

test.each([
  ['Git ignores this skill', ({ write }) => write({ '.git/HEAD': '', '.gitignore': '.claude/skills/ops/' })],
  [
    '"notes.md" is a link to "../notes.md"',
    ({ write, at }) => {
      write({ '.claude/skills/ops/notes.md': '' });
      symlinkSync('../notes.md', at(`${DEPLOY}/notes.md`));
    },
  ],
  [
    '~/.codex/config.toml turns it off by its path',
    ({ write, at }) => {
      const table = `[[skills.config]]\npath = "${at(DEPLOY)}/SKILL.md"\nenabled = false\n`;
      write({ '../home/.codex/config.toml': table, '.agents/.keep': '' });
      symlinkSync('../.claude/skills', at('.agents/skills'));
    },
  ],
])('a move asks first: %s', async (warning, prepare) => {
  const server = await serverOn(skills(`work/${DEPLOY}`));
  prepare({ write: (files) => writeFiles(server.folder, files), at: (path) => join(server.folder, path) });
  await server.request(InstalledRequest, { extraFolders: [], afresh: true });
  expect(await server.request(MoveSkillRequest, { uri: server.uri(DEPLOY) })).toBe(false);
  const { message } = server.requests.find(({ method }) => method === 'window/showMessageRequest');
  expect(message).toContain(warning);
  expect(editsSent(server)).toEqual([]);
});

test('only a skill that really lies in a category folder can be moved', async () => {
  const server = await serverOn(
    skills(
      `work/${DEPLOY}`,
      'home/.claude/skills/a/b/deep',
      'work/.claude/skills/top',
      'work/.claude/skills/top/parts/inner',
      'work/drafts/ops/draft',
      'home/library/linked',
      'work/.agents/skills/ops/aliased',
    ),
  );
  symlinkSync('ops/aliased', join(server.folder, '.agents/skills/aliased'));
  symlinkSync(join(server.folder, '../home/library'), join(server.folder, '.agents/skills/library'));
  const rows = (await server.overview()).skills;
  expect(rows.map(({ name }) => name)).toContain('linked');
  expect(rows.filter((row) => row.isInCategory).map(({ name }) => name)).toEqual(['deep', 'deploy']);
});

test('a copy is told of a clash by the name that each agent goes by', async () => {
  const server = await serverOn({
    'work/drafts/pdf-v2/SKILL.md': skillText({ name: 'pdf' }),
    ...skills('home/.gemini/skills/pdf', 'home/.gemini/skills/pdf-v2'),
  });
  await server.overview();
  const folder = `${server.folder}/.gemini/skills/pdf-v2`;
  expect(
    await server.request(ShareRequest, { uri: server.uri('drafts/pdf-v2'), folder, how: 'copy' }),
  ).toEqual(['In Gemini CLI, it shadows ~/.gemini/skills/pdf.']);
  expect(existsSync(folder)).toBe(true);
});

test('within one folder, a copy is told which of the two the agent takes', async () => {
  const server = await serverOn({
    'work/drafts/pdf-v2/SKILL.md': skillText({ name: 'pdf' }),
    ...skills('work/.gemini/skills/pdf'),
  });
  await server.overview();
  const folder = `${server.folder}/.gemini/skills/pdf-v2`;
  const told = await server.request(ShareRequest, { uri: server.uri('drafts/pdf-v2'), folder, how: 'copy' });
  expect(told).toEqual([
    expect.stringMatching(/^In Gemini CLI, it (?:shadows|is shadowed by) .gemini\/skills\/pdf\.$/),
  ]);
});

test("any file of a skill leads to the skill's main file", async () => {
  const server = await serverOn({ ...skills('work/a'), 'work/a/references/b.md': '' });
  const mainOf = (path) => server.request(MainFileRequest, { uri: server.uri(path) });
  expect(await mainOf('a/references/b.md')).toBe(server.uri('a/SKILL.md'));
  expect(await mainOf('README.md')).toBeNull();
});
