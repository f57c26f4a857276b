import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, runCli, scratch, writeFiles } from '../support/disk';
import { DESCRIPTION, skillText } from '../support/skills';

const create = (cwd, name, ...args) => runCli(cwd, ['new', name, '--description', DESCRIPTION, ...args]);
const read = (...path) => readFileSync(join(...path), 'utf8');

test('by default a skill reaches every agent, through one folder and one link', () => {
  const cwd = scratch();
  expect(create(cwd, 'invoices')).toMatchObject({ status: 0, stdout: '.agents/skills/invoices\n' });
  expect(readlinkSync(join(cwd, '.claude/skills/invoices'))).toBe('../../.agents/skills/invoices');
  expect(runCli(cwd, ['check', '--format', 'json']).json()).toEqual({ skills: 1, findings: [] });
  const [{ agents }] = runCli(cwd, ['inspect', '.claude/skills/invoices', '--format', 'json']).json().skills;
  expect(agents['claude-code']).toMatchObject({ status: 'listed', description: DESCRIPTION });
});

test.each([
  [['--dir', 'my skills'], 'my skills/x'],
  [['--agent', 'claude-code'], '.claude/skills/x'],
  [['--agent', 'codex,gemini-cli'], '.agents/skills/x'],
  [['--agent', 'claude-code', '--scope', 'personal'], 'no-home/.claude/skills/x'],
  [['--no-link'], '.agents/skills/x'],
])('%j creates only %s', (args, folder) => {
  const cwd = scratch();
  expect(create(cwd, 'x', ...args).stdout).toBe(`${folder}\n`);
  expect(readdirSync(cwd)).toEqual([folder.split('/')[0]]);
});

test.each([
  [['new', '../up', '--description', DESCRIPTION], 'only lower-case letters'],
  [['new', '技能', '--description', DESCRIPTION], 'Copilot CLI rejects'],
  [['new', 'synced', '--description', DESCRIPTION, '--agent', 'claude-code'], 'keeps the name'],
  [['new', 'x'], 'needs --description'],
  [['new', 'x', '--description', ' '], 'is empty'],
  [['new', 'x', '--description', 'a'.repeat(1025)], '1,025 characters'],
  [['new', 'x', '--description', 'Two', 'words'], 'in quotes'],
  [['new', 'x', '--description', DESCRIPTION, '--template', '../minimal'], 'There is no template'],
  [['new', 'x', '--description', DESCRIPTION, '--agent', 'claude-ai'], '--dir'],
  [['new', 'x', '--description', 'Writes <b>.', '--agent', 'claude-ai', '--dir', 's'], 'claude.ai rejects'],
  [
    [
      'new',
      'x',
      '--description',
      DESCRIPTION,
      '--template',
      'subagent',
      '--agent',
      'claude-ai',
      '--dir',
      's',
    ],
    'context',
  ],
])('refuses %j and writes nothing', (args, reason) => {
  const cwd = scratch();
  expect(runCli(cwd, args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
  expect(readdirSync(cwd)).toEqual([]);
});

test('takes a CJK name where the agents do, and a description that starts with a hyphen', () => {
  const cwd = scratch();
  expect(runCli(cwd, ['new', '技能', '--description', '- 整理发票', '--dir', '.gemini/skills']).status).toBe(
    0,
  );
  expect(read(cwd, '.gemini/skills/技能/SKILL.md')).toContain('name: 技能\ndescription: "- 整理发票"\n');
});

test('in a skills folder, that is where it goes', () => {
  const cwd = join(scratch({ '.claude/skills/.keep': '' }), '.claude/skills');
  expect(create(cwd, 'x')).toMatchObject({ status: 0, stdout: 'x\n' });
});

test('never overwrites, even where only the link would go', () => {
  const cwd = scratch({ '.claude/skills/x/notes.txt': 'mine' });
  expect(create(cwd, 'x')).toMatchObject({ status: 2, stderr: expect.stringContaining('already exists') });
  expect(readdirSync(cwd)).toEqual(['.claude']);
});

test('a failure halfway leaves nothing', () => {
  const cwd = scratch({ '.claude': 'a file' });
  expect(create(cwd, 'x', '--template', 'reference').stderr).toContain('is a file, not a folder');
  expect(create(cwd, 'x', '--dir', `a/b/${'c'.repeat(300)}`).status).toBe(2);
  expect(readdirSync(cwd)).toEqual(['.claude']);
});

test('makes no link where the skills folder is one already', () => {
  const cwd = scratch({ '.agents/skills/.keep': '' });
  mkdirSync(join(cwd, '.claude'));
  symlinkSync('../.agents/skills', join(cwd, '.claude/skills'));
  expect(create(cwd, 'x')).toMatchObject({ status: 0, stderr: '' });
  expect(existsSync(join(cwd, '.claude/skills/x/SKILL.md'))).toBe(true);
});

test('warns of a skill that would shadow the new one', () => {
  const cwd = scratch({ 'no-home/.claude/skills/demo/SKILL.md': skillText() });
  const { status, stderr } = create(cwd, 'demo', '--agent', 'claude-code');
  expect(status).toBe(0);
  expect(stderr).toMatch(/Claude Code.*shadowed by ~\/.claude\/skills\/demo/);
});

test('--from takes the body from a prompt', () => {
  const cwd = scratch({ 'prompt.md': 'Use $1 and {{name}}.\r\nThen stop.\r\n' });
  create(cwd, 'tidy-up', '--from', 'prompt.md', '--dir', '.');
  expect(read(cwd, 'tidy-up/SKILL.md')).toMatch(
    /---\n\n# Tidy up\n\nUse \$1 and \{\{name\}\}.\nThen stop.\n$/,
  );
});

test('--from carries the fields, keeps a skill manual-only in Codex, and says what it replaced', () => {
  const fields = '# Costly.\ndisable-model-invocation: true\nallowed-tools: Bash(git *)\n';
  const cwd = scratch({ 'ship.md': `---\n${fields}description: Old.\n---\n# Ship\n` });
  expect(create(cwd, 'ship', '--from', 'ship.md', '--dir', '.').stderr).toBe(
    'Warning: The description in the source was replaced.\n',
  );
  expect(read(cwd, 'ship/SKILL.md')).toBe(
    `---\nname: ship\n${fields}description: ${DESCRIPTION}\n---\n\n# Ship\n`,
  );
  expect(read(cwd, 'ship/agents/openai.yaml')).toBe('policy:\n  allow_implicit_invocation: false\n');
});

test.each([
  ['GBK', Buffer.from('bcbcc4dc0a', 'hex')],
  ['UTF-16', Buffer.from('\uFEFFShip it.', 'utf16le')],
])('--from refuses %s as check does, from a file or from standard input', (_, bytes) => {
  const cwd = scratch({ 'old/SKILL.md': bytes });
  const reason = runCli(cwd, ['check', '--format', 'json'])
    .json()
    .findings[0].message.replace('This file', '');
  expect(create(cwd, 'x', '--from', 'old/SKILL.md', '--dir', '.')).toMatchObject({
    status: 2,
    stderr: `skillwright: old/SKILL.md${reason}\n`,
  });
  const args = [CLI, 'new', 'x', '--description', DESCRIPTION, '--from', '-', '--dir', '.'];
  expect(spawnSync(process.execPath, args, { cwd, input: bytes, encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: `skillwright: Standard input${reason}\n`,
  });
  expect(readdirSync(cwd)).toEqual(['old']);
});

describe("a team's templates", () => {
  test('are listed first and copied, without secrets or what links lead to', () => {
    const cwd = scratch({
      'skillwright.json': '{ "templates": "team" }',
      'team/house/SKILL.md': skillText({ name: 'house', fields: 'license: MIT', body: '{{title}} {{x}}' }),
      'team/house/.env': 'TOKEN=1',
      'team/house/setup.sh': '#!/bin/sh\r\ntouch ran-{{name}}\r\n',
      'secret.txt': 'secret',
    });
    symlinkSync('../../secret.txt', join(cwd, 'team/house/notes.txt'));
    expect(runCli(cwd, ['new', '--list-templates']).stdout).toMatch(/^house +Sorts invoices/);
    const { stderr } = create(cwd, 'my-skill', '--template', 'house', '--dir', 's');
    expect(stderr).toContain('"notes.txt" was not copied');
    expect(readdirSync(join(cwd, 's/my-skill'))).toEqual(['SKILL.md', 'setup.sh']);
    expect(read(cwd, 's/my-skill/SKILL.md')).toBe(
      skillText({ name: 'my-skill', fields: 'license: MIT', body: 'My skill {{x}}' }),
    );
    expect(read(cwd, 's/my-skill/setup.sh')).toBe('#!/bin/sh\ntouch ran-my-skill\n');
    expect(existsSync(join(cwd, 'ran-my-skill'))).toBe(false);
  });

  test.each(['../elsewhere', 'linked'])('are not read from %s, outside the project', (templates) => {
    const top = scratch({ 'elsewhere/house/SKILL.md': skillText() });
    writeFiles(top, { 'project/skillwright.json': JSON.stringify({ templates }) });
    symlinkSync('../elsewhere', join(top, 'project/linked'));
    expect(create(join(top, 'project'), 'x', '--template', 'house')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('outside the project'),
    });
  });
});

describe.each([
  ['script-python', 'python3', 'run.py'],
  ['script-bash', 'bash', 'run.sh'],
  ['script-node', 'node', 'run.mjs'],
])('the script of %s', (template, interpreter, file) => {
  const isAbsent = spawnSync(interpreter, ['--version']).status !== 0;

  test.skipIf(isAbsent)('has --help, previews with --dry-run, and can be run twice', () => {
    const cwd = scratch({ 'a b.txt': 'no newline', 'fine.txt': 'fine\n' });
    create(cwd, 'x', '--template', template, '--dir', '.');
    expect(read(cwd, 'x/SKILL.md')).toContain(`${interpreter} scripts/${file} --dry-run`);
    const run = (...args) => spawnSync(join(cwd, 'x/scripts', file), args, { cwd, encoding: 'utf8' });

    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--dry-run') });
    expect(run('--dry-run')).toMatchObject({ status: 0, stdout: '' });
    expect(run('--dry-run', 'a b.txt', 'fine.txt')).toMatchObject({ status: 0, stdout: 'a b.txt\n' });
    expect(run('a b.txt', 'gone.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('gone.txt'),
    });
    expect(run('--nope').status).toBe(2);
    expect(read(cwd, 'a b.txt')).toBe('no newline');
    expect(run('a b.txt', 'fine.txt').stdout).toBe('a b.txt\n');
    expect(run('a b.txt').stdout).toBe('');
    expect(read(cwd, 'a b.txt')).toBe('no newline\n');
  });
});
