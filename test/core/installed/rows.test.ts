import { describe, expect, test } from 'vitest';
import { costBreakdown } from '../../../server/src/core/assist/costBreakdown';
import { finish } from '../../../server/src/core/files/files';
import { contextBudgets } from '../../../server/src/core/installed/contextBudget';
import { differencesBetween } from '../../../server/src/core/installed/copies';
import { savedSkillAt } from '../../../server/src/core/skill/loadedFolder';
import { demo } from '../../support/project';
import { skillText } from '../../support/skills';
import { json, machine, skills } from './support';

const A = '~/.claude/skills/a';
const withFields = (fields, body, more = {}) =>
  machine({ [`${A}/SKILL.md`]: skillText({ name: 'a', fields, body }), ...more });

test.each([
  ['', 'listed'],
  ['disable-model-invocation: true', 'manual only in 3 agents'],
  ['paths: "*.py"', 'not listed in Claude Code and Cursor'],
  ['description: "Quoted" then more.', 'rejected by OpenCode'],
])('with %j the row says: %s', (fields, text) => expect(withFields(fields).row(A).state.text).toBe(text));

test('copies are compared by every file but junk', () => {
  const B = '.claude/skills/a';
  const same = { ...skills(A, B), [`${A}/.DS_Store`]: 'x', [`${A}/n.md`]: '1', [`${B}/n.md`]: '1' };
  expect(machine(same).row(A).copies).toBe('identical');
  const disk = machine({ ...same, [`${B}/n.md`]: '2', [`${B}/only.md`]: '' });
  expect(disk.row(A).copies).toBe('different');
  expect(disk.details(A).copies).toMatchObject([{ place: B, isIdentical: false }]);
  const [first, second] = [A, B].map((path) => savedSkillAt(disk.fs, disk.at(path)));
  expect(finish(differencesBetween(disk.fs, first, second))).toEqual([
    { path: 'n.md', isIn: 'both' },
    { path: 'only.md', isIn: 'second' },
  ]);
});

describe('origin', () => {
  const lock = (source) => json({ skills: { a: { source, ref: 'v1' } } });
  test.each([
    ['~/.agents/skills/a', '~/.agents/.skill-lock.json', {}],
    ['~/.agents/skills/a', '/state/skills/.skill-lock.json', { XDG_STATE_HOME: '/state' }],
    ['.agents/skills/a', 'skills-lock.json', {}],
  ])('of %s from %s', (path, file, env) =>
    expect(machine({ ...skills(path), [file]: lock('acme/skills') }, { env }).details(path).origin).toEqual([
      'The lock file of "skills" says that it came from "acme/skills" at "v1".',
    ]),
  );

  test('from the metadata of gh, without a token in the address', () =>
    expect(
      withFields('metadata:\n  github-repo: https://me:secret@example.com/r?key=secret').details(A).origin,
    ).toEqual(['Its metadata says that "gh skill" installed it from "https://example.com/r".']));
});

test('tells what a skill can do unasked', () => {
  const disk = withFields('allowed-tools: [Read, Bash(git *)]\nhooks:\n  PreToolUse: []', 'Now: !`date`', {
    [`${A}/scripts/go.py`]: '',
  });
  expect(disk.details(A).powers).toEqual([
    'Runs 1 command while it loads: "date".',
    'Pre-approves tools: "Read", "Bash(git *)".',
    'Sets hooks on "PreToolUse".',
    'Bundles 1 script: "scripts/go.py".',
  ]);
  expect(withFields('').details(A).powers).toEqual([]);
});

test('control characters reach no row, detail or bar', () => {
  const text = skillText({
    fields: 'name: "a\\e[2J\\u202e"\ndescription: "b\\e[2J"\nallowed-tools: "\\e[2J"',
  });
  const path = '~/.agents/skills/a\u001B[2J';
  const disk = machine({ [`${path}/SKILL.md`]: text, '.agents/skills/b/SKILL.md': text });
  const budgets = finish(contextBudgets(disk.inventory(), () => ({})));
  // These two are for opening the file, and are never shown.
  const shown = json(
    [disk.row(path), disk.details(path), disk.details('.agents/skills/b'), budgets],
    (key, value) => (key === 'path' || key === 'file' ? undefined : value),
  );
  expect(shown).toContain('a\\\\u{1b}[2J');
  expect(shown).not.toMatch(/\\u001b|\u202e/);
});

describe('the budget', () => {
  const budgetOf = (disk, agent, choices = {}) =>
    finish(contextBudgets(disk.inventory(), () => choices)).find((each) => each.agent === agent);

  test('holds what is listed, once, the largest first', () => {
    const disk = machine({
      ...skills(
        A,
        '.claude/skills/a',
        '~/.claude/skills/off',
        '~/.claude/skills/bare',
        '~/.claude/skills/x/deep',
      ),
      '~/.claude/skills/long/SKILL.md': skillText({
        name: 'long',
        fields: `description: ${'word '.repeat(40)}`,
      }),
      '~/.claude/skills/manual/SKILL.md': skillText({
        name: 'manual',
        fields: 'disable-model-invocation: true',
      }),
      '~/.claude/settings.json': json({ skillOverrides: { off: 'off', bare: 'name-only' } }),
    });
    const { bars } = budgetOf(disk, 'claude-code');
    expect(bars.map(({ place }) => place)).toEqual(['~/.claude/skills/long', A, '~/.claude/skills/bare']);
    expect(bars[2].size).toBeLessThan(10);
    expect(budgetOf(disk, 'opencode').bars.filter(({ name }) => name === 'a')).toHaveLength(1);
  });

  test('is of one project folder', () => {
    const disk = machine(skills('/one/.codex/skills/a', '/two/.codex/skills/b'), {
      projects: ['/one', '/two'],
    });
    expect(budgetOf(disk, 'codex').bars).toMatchObject([{ name: 'a' }]);
    expect(budgetOf(disk, 'codex', { projectFolder: '/two' }).bars).toMatchObject([{ name: 'b' }]);
  });
});

test("a skill's cost is broken down by field, section and file", () => {
  const made = demo({
    body: 'Intro.\n\n## One\n\nText.\n\n## Two\n\nMore.',
    files: { 'a.md': 'Some words.', 'scripts/go.sh': 'ls' },
  });
  const { listing, instructions, resources } = costBreakdown(made.context());
  expect(listing.parts).toMatchObject([
    { label: 'name', line: 1 },
    { label: 'description', line: 2 },
  ]);
  expect(instructions.parts).toMatchObject([
    { label: 'Before the first section' },
    { label: 'One', line: 7 },
    { label: 'Two', line: 11 },
  ]);
  expect(resources.parts).toMatchObject([
    { label: 'a.md', tokens: 3 },
    { label: 'scripts/go.sh', tokens: undefined, note: 'script' },
  ]);
});
