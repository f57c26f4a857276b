import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skills } from '../core/installed/support';
import { runCli, scratch } from '../support/disk';
import { skillText } from '../support/skills';

/** A scratch folder with `home` and the project `app`. */
function setUp(files) {
  const root = scratch({ 'app/.git/HEAD': '', ...files });
  const home = join(root, 'home');
  const run = (...args) => runCli(join(root, 'app'), args, { HOME: home, USERPROFILE: home });
  return { root, run, list: (...args) => run('list', '--format', 'json', ...args).json() };
}

test('the JSON keeps the contract: real paths, and no entry for an agent that never looks', () => {
  const { root, list } = setUp(
    skills('home/.agents/skills/pdf', 'app/.claude/skills/pdf', 'home/.kiro/skills/zip'),
  );
  mkdirSync(join(root, 'home/.claude/skills'), { recursive: true });
  symlinkSync('../../.agents/skills/pdf', join(root, 'home/.claude/skills/pdf'));
  const [project, personal, zip] = list().skills;
  const is = (status) => expect.objectContaining({ status, reason: expect.stringMatching(/\w/) });
  expect(project).toMatchObject({
    path: join(root, 'app/.claude/skills/pdf'),
    name: 'pdf',
    scope: 'project',
  });
  expect(project.agents).toEqual({
    'claude-code': is('shadowed'),
    'copilot-cli': is('listed'),
    vscode: is('listed'),
    cursor: is('unknown'),
    opencode: is('unknown'),
  });
  expect(personal).toMatchObject({
    path: join(root, 'home/.agents/skills/pdf'),
    scope: 'personal',
    agents: { 'claude-code': is('listed'), 'copilot-cli': is('shadowed') },
    copies: [{ path: project.path, identical: true }],
  });
  expect([zip.agents, zip.otherAgents]).toEqual([{}, { kiro: is('unknown') }]);
});

test('the table explains each odd state and ends with totals; troubles go to stderr', () => {
  const { run } = setUp({
    ...skills('home/.claude/skills/pdf', 'app/.claude/skills/pdf'),
    'home/.codex/config.toml': '[',
  });
  const { status, stdout, stderr } = run('list');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Project \(1\)\n.*\n {2}pdf +\d+ +\d+ {2}shadowed in Claude Code {2}\.claude\/skills\/ /,
  );
  expect(stdout).toContain('Claude Code uses the personal skill ~/.claude/skills/pdf instead');
  expect(stdout).toMatch(/Claude Code +1 +\d+ +6,4\d\d of 30,000 characters/);
  expect(stderr).toMatch(/config\.toml is not valid TOML/);
});

test('skills that are only being written need --all', () => {
  const { run, list } = setUp(skills('app/skills/a', 'app/drafts/b'));
  expect(list().skills).toEqual([]);
  expect(run('list')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No skills are installed'),
  });
  expect(list('--all').skills).toMatchObject([{ name: 'a', scope: 'workspace' }, { name: 'b' }]);
});

test('the totals match the recorded runs with 100 descriptions of 500 characters within 15%', () => {
  const files = Array.from({ length: 100 }, (_, index) => `skill-${String(index).padStart(3, '0')}`).map(
    (name) => [
      `app/.agents/skills/${name}/SKILL.md`,
      skillText({ name, fields: `description: ${'word '.repeat(99)}word.` }),
    ],
  );
  const { root, list } = setUp(Object.fromEntries(files));
  symlinkSync('.agents', join(root, 'app/.claude'));
  const expectNear = (actual, recorded) => expect(Math.abs(actual / recorded - 1)).toBeLessThanOrEqual(0.15);
  const { agents } = list('--with-descriptions').totals;
  expectNear(agents['claude-code'].fates.kept, 45);
  expectNear(agents['claude-code'].size, 29_740);
  expectNear(agents['copilot-cli'].fates.kept, 25);
  expect(agents.codex.fates.cut).toBe(100);
  const frame = '- skill-000:  (file: r1/skill-000/SKILL.md)\n'.length;
  expectNear((agents.codex.size * 4) / 100 - frame, 176);
  expect(agents.opencode.fates.kept).toBe(100);
  const small = list('--context', '200000').totals.agents['claude-code'];
  expect(small.fates.kept).toBe(0);
  expectNear(small.size, 7650);
});

test('no name, folder or setting can steer the terminal', () => {
  const { run } = setUp({
    'home/.agents/skills/a\u001B[2J/SKILL.md': skillText({ fields: 'name: "a\\e]0;x\\a\\u009b\\u202e"' }),
    'app/.agents/skills/b/SKILL.md': skillText({ fields: 'name: "a\\e]0;x\\a\\u009b\\u202e"' }),
    'home/.copilot/settings.json': JSON.stringify({ enabledPlugins: { '\u001B[2J@m': true } }),
  });
  for (const format of ['text', 'json']) {
    const { stdout, stderr } = run('list', '--format', format);
    expect(stdout).toContain(']0;x');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
  }
});

test('check takes no notice of what is installed on this machine', () => {
  const { run } = setUp({
    ...skills('home/.claude/skills/pdf', 'app/.claude/skills/pdf'),
    'home/.claude/settings.json': '{',
  });
  expect(run('check', '--format', 'json').json()).toMatchObject({ skills: 1, findings: [] });
});

test.each([['--format', 'xml'], ['--context', '200k'], ['folder']])('list %s cannot run', (...args) =>
  expect(setUp({}).run('list', ...args)).toMatchObject({ status: 2, stdout: '' }),
);

test('the context size is stated, and decides the rows as it does the totals', () => {
  const { run, list } = setUp(skills('app/.claude/skills/pdf'));
  expect(run('list').stdout).toContain('Claude Code: The budget assumes a context of 1,000,000 tokens');
  const { stdout } = run('list', '--context', '200000');
  expect(stdout).toMatch(/pdf .* name only in Claude Code/);
  expect(stdout).toContain('Claude Code: No cut can help');
  const {
    skills: [pdf],
    totals,
  } = list('--context', '200000');
  expect(pdf.agents['claude-code']).toMatchObject({ status: 'listed', listedAs: 'name-only' });
  expect(totals.agents['claude-code'].claudeTokens).toBeGreaterThan(totals.agents['claude-code'].tokens);
});
