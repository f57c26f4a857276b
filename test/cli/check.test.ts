import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, scratch } from '../support/disk';
import { skillText } from '../support/skills';

const COLON = skillText({ fields: 'description: Use when: asked.' });

test('text output has a code frame and a summary, and errors exit 1', () => {
  const { status, stdout } = runCli(scratch({ 'my skills/demo/SKILL.md': COLON }), ['check']);
  expect(status).toBe(1);
  expect(stdout).toBe(`my skills/demo/SKILL.md:3:22 error invalid-yaml
  YAML takes this colon for the start of a new key. Copilot CLI rejects this skill. Put the value in quotes.
    3 | description: Use when: asked.
      |                      ^

1 skill checked: 1 error, 0 warnings, 0 info. --fix mends 1.
`);
});

test('JSON follows the contract, and warnings exit 0', () => {
  const result = runCli(scratch({ '.agents/skills/demo/SKILL.md': skillText({ fields: 'effort: huge' }) }), [
    'check',
    '--format',
    'json',
    '--agent',
    'claude-code,codex',
  ]);
  expect(result.status).toBe(0);
  expect(result.json()).toEqual({
    skills: 1,
    findings: [
      {
        file: '.agents/skills/demo/SKILL.md',
        line: 4,
        column: 9,
        endLine: 4,
        endColumn: 13,
        rule: 'field-value',
        severity: 'warning',
        message: expect.any(String),
      },
    ],
  });
});

test.each([
  [['check'], 'No skill was found'],
  [['check', 'nowhere'], 'nowhere does not exist'],
  [['check', '--agent', 'clod'], '--agent takes claude-code'],
  [['check', '--format', 'xml'], '--format takes'],
  [['check', '--frobnicate'], '--frobnicate'],
  [['inspect'], 'needs the folder'],
  [['chek'], 'no command "chek"'],
  [[], 'Usage'],
])('%j cannot run: exit 2, with the reason on stderr', (args, words) => {
  expect(runCli(scratch(), args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test('--fix keeps modes and links, and reports what is left', () => {
  const folder = scratch({ 'source.md': COLON.replace('---\n\n', 'efort: low\n---\n\n'), 'demo/x.txt': '' });
  chmodSync(join(folder, 'source.md'), 0o640);
  symlinkSync('../source.md', join(folder, 'demo/SKILL.md'));
  const result = runCli(folder, ['check', '--fix', '--agent', 'claude-code', '--format', 'json']);
  expect(result.json().findings.map(({ rule }) => rule)).toEqual(['unknown-key']);
  expect(readFileSync(join(folder, 'source.md'), 'utf8')).toContain('"Use when: asked."');
  expect(lstatSync(join(folder, 'demo/SKILL.md')).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, 'source.md')).mode & 0o777).toBe(0o640);
});

test('a broken skillwright.json is an error, and --fix then writes nothing', () => {
  const folder = scratch({ 'demo/SKILL.md': COLON, 'skillwright.json': '{\n"ignore": "demo" }' });
  const result = runCli(folder, ['check', '--fix', '--format', 'json']);
  expect(result.json().findings[0]).toMatchObject({
    file: 'skillwright.json',
    line: 2,
    rule: 'invalid-config',
  });
  expect(readFileSync(join(folder, 'demo/SKILL.md'), 'utf8')).toBe(COLON);
});

test('inspect follows the contract', () => {
  const folder = scratch({ 'demo/SKILL.md': COLON });
  symlinkSync('demo', join(folder, 'alias'));
  const [skill] = runCli(folder, ['inspect', 'alias', '--format', 'json']).json().skills;
  expect(skill).toMatchObject({
    path: join(folder, 'demo'),
    name: 'demo',
    bodyLines: 2,
    tokens: { description: 5, body: 5 },
    agents: {
      codex: { status: 'listed', found: null, description: 'Use when: asked.' },
      'copilot-cli': { status: 'rejected', reason: expect.any(String) },
    },
  });
  expect(runCli(folder, ['inspect', 'demo', '--entries']).stdout).toContain('│ - demo: Use when: asked.');
});
