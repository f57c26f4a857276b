import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, scratch } from '../support/disk';
import { skillText } from '../support/skills';

const CAPPED = { NODE_OPTIONS: '--max-old-space-size=400' };
const named = (name, parts) => [
  `${name}/SKILL.md`,
  skillText({ name, ...parts, fields: `${parts.fields ?? ''}` }),
];
const bomb = Array.from(
  { length: 30 },
  (_, index) => `  a${index + 1}: &a${index + 1} [*a${index}, *a${index}, *a${index}]`,
).join('\n');

function rulesBySkill(folder) {
  const result = runCli(folder, ['check', '--format', 'json'], CAPPED);
  const rules = {};
  for (const { file, rule, severity } of result.json().findings)
    if (severity !== 'info') (rules[file.split('/')[0]] ??= []).push(rule);
  return rules;
}

test('no file crashes, hangs or runs anything, and none hides the others', () => {
  const folder = scratch({
    ...Object.fromEntries([
      named('one-letter', { body: 'a'.repeat(1_000_000) }),
      named('unspaced', { body: '中文技能说明'.repeat(55_000) }),
      named('brackets', { body: '[a]('.repeat(100_000) }),
      named('bomb', { fields: `metadata:\n  a0: &a0 x\n${bomb}` }),
      named('deep', { fields: `metadata: ${'["]", '.repeat(4000)}` }),
      named('long', { fields: 'a: b\n'.repeat(10_000) }),
      named('special', { fields: '__proto__: { polluted: true }', body: '<|endoftext|>' }),
      named('huge', {}),
      named('plain', { fields: 'effort: huge' }),
    ]),
    'code/SKILL.md': '---js\n{ name: require("fs").writeFileSync("ran", "") }\n---\n',
    'binary/SKILL.md': Buffer.from([0, 255, 1, 254]),
    'utf16/SKILL.md': Buffer.from(`\uFEFF${skillText()}`, 'utf16le'),
    'latin1/SKILL.md': Buffer.from(skillText({ body: 'café' }), 'latin1'),
  });
  truncateSync(join(folder, 'huge/SKILL.md'), 100_000_000);
  for (const [name, target] of Object.entries({ loop: 'SKILL.md', device: '/dev/zero', pipe: 'pipe.md' })) {
    mkdirSync(join(folder, name));
    symlinkSync(target, join(folder, name, 'SKILL.md'));
  }
  execFileSync('mkfifo', [join(folder, 'pipe/pipe.md')]);
  symlinkSync('..', join(folder, 'plain/skills'));

  const unreadable = Object.fromEntries(
    ['huge', 'binary', 'utf16', 'latin1', 'loop', 'device', 'pipe'].map((name) => [
      name,
      ['unreadable-file'],
    ]),
  );
  expect(rulesBySkill(folder)).toEqual({
    ...unreadable,
    'one-letter': ['body-tokens'],
    unspaced: ['body-tokens'],
    brackets: ['body-tokens'],
    deep: ['too-large-to-check'],
    long: ['too-large-to-check'],
    code: ['frontmatter-fences'],
    plain: ['field-value'],
  });
  expect(runCli(folder, ['inspect', '.', '--format', 'json'], CAPPED).json().skills).toHaveLength(16);
  expect(() => readFileSync(join(folder, 'ran'))).toThrow('ENOENT');
});

test('nothing outside a skill is read into a report', () => {
  const folder = scratch({
    'secret.md': '# SECRET\n[SECRET](SECRET.md)',
    'secret.txt': 'SECRET',
    'demo/SKILL.md': skillText({ body: '[a](../secret.md#x) [b](link.md#x) [c](up/secret.md#x)' }),
    'other/x.txt': '',
  });
  symlinkSync('../secret.md', join(folder, 'demo/link.md'));
  symlinkSync('..', join(folder, 'demo/up'));
  symlinkSync('../secret.txt', join(folder, 'other/SKILL.md'));
  const run = (command, ...flags) => runCli(folder, [command, '.', ...flags]);
  // Both skills are reported on, so the silence below is not that of a crash.
  expect(run('check', '--format', 'json').json().skills).toBe(2);
  expect(run('inspect', '--format', 'json').json().skills).toHaveLength(2);
  for (const [command, expectedStatus] of Object.entries({ check: 1, inspect: 0 })) {
    for (const flags of [[], ['--format', 'json']]) {
      const { status, stdout, stderr } = run(command, ...flags);
      expect({ status, stderr }).toEqual({ status: expectedStatus, stderr: '' });
      expect(stdout).toContain('demo');
      expect(stdout).not.toContain('SECRET');
    }
  }
});

test('a listing that was cut short is said so, and no file is called missing from it', () => {
  const many = Object.fromEntries(
    Array.from({ length: 5100 }, (_, index) => [`demo/data/f${index}.txt`, '']),
  );
  const folder = scratch({
    ...many,
    'demo/references/a.md': '',
    'demo/SKILL.md': skillText({ body: '[a](references/a.md) [b](data/f999.txt)' }),
  });
  expect(rulesBySkill(folder)).toEqual({ demo: ['too-large-to-check'] });
});

test.each([['check'], ['check', '--format', 'github'], ['check', '--format', 'json'], ['inspect']])(
  '%s %s %s prints no control character of a skill',
  (...args) => {
    const escape = '\u001B[31m\u009B2J\u202E';
    const text = skillText({
      fields: `name: a${escape}\ndescription: b${escape}\nk${escape}: v\neffort: ${escape}`,
      body: `[x](<${escape}.md>) ${escape}`,
    });
    const folder = scratch({
      [`d${escape}\n::error::x/SKILL.md`]: text,
      [`d${escape}\n::error::x/n${escape}.md`]: '',
    });
    const { stdout, stderr } = runCli(folder, [...args, '.']);
    expect(stdout).toContain('[31m');
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202E]|^::error::x/mu);
  },
);
