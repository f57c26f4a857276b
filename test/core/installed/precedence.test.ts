import { expect, test } from 'vitest';
import { skillText } from '../../support/skills';
import { machine, skills } from './support';

test.each([
  ['claude-code', '~/.claude/skills/a', '.claude/skills/a'],
  ['claude-code', '/etc/claude-code/.claude/skills/a', '~/.claude/skills/a'],
  ['claude-code', '.claude/skills/a', '/work/.claude/skills/a'],
  ['gemini-cli', '.gemini/skills/a', '~/.agents/skills/a'],
  ['gemini-cli', '.agents/skills/a', '.gemini/skills/a'],
  ['copilot-cli', '.github/skills/a', '.agents/skills/a'],
  ['copilot-cli', '/work/.github/skills/a', '.claude/skills/a'],
  ['copilot-cli', '.github/skills/a', '/work/.github/skills/a'],
  ['copilot-cli', '~/.copilot/skills/a', '~/.agents/skills/a'],
  ['vscode', '.agents/skills/a', '.github/skills/a'],
  ['vscode', '.claude/skills/a', '~/.claude/skills/a'],
  ['cline', '~/.cline/skills/a', '.cline/skills/a'],
  ['amp', '~/.config/amp/skills/a', '.agents/skills/a'],
  ['amp', '.agents/skills/a', '~/.claude/skills/a'],
])('in %s, %s shadows %s', (agent, winner, loser) => {
  const disk = machine({ ...skills(winner, loser), '/work/.git/HEAD': '' });
  expect(disk.skill(loser).decisions.get(agent)).toMatchObject({
    status: 'shadowed',
    shadowedBy: disk.at(winner),
  });
  expect(disk.status(winner, agent)).not.toBe('shadowed');
});

test.each([
  ['codex', 'listed', 'keeps every copy'],
  ['opencode', 'unknown', 'changes from run to run'],
  ['cursor', 'unknown', 'is unknown'],
])('%s has no winner', (agent, status, words) => {
  const paths = ['.agents/skills/a', '~/.agents/skills/a'];
  const disk = machine(skills(...paths));
  for (const path of paths)
    expect(disk.skill(path).decisions.get(agent)).toMatchObject({
      status,
      reason: expect.stringContaining(words),
    });
});

test('some agents know a skill by its folder, others by its name', () => {
  const disk = machine({
    ...skills('.claude/skills/a'),
    '.claude/skills/b/SKILL.md': skillText({ name: 'a' }),
  });
  expect(disk.status('.claude/skills/b', 'claude-code')).toBe('listed');
  expect(disk.status('.claude/skills/b', 'copilot-cli')).toBe('shadowed');
});

test('a rejected skill hides no other', () => {
  const disk = machine({
    '.github/skills/a/SKILL.md': skillText({ name: 'a', fields: 'description: Use when: asked' }),
    ...skills('~/.copilot/skills/a'),
  });
  expect(disk.status('.github/skills/a', 'copilot-cli')).toBe('rejected');
  expect(disk.status('~/.copilot/skills/a', 'copilot-cli')).toBe('listed');
});

test('a skill is not shadowed by a link to itself', () => {
  const disk = machine({
    ...skills('.claude/skills/a'),
    '~/.claude/skills/a': { linkTo: '/work/app/.claude/skills/a' },
  });
  expect(disk.status('.claude/skills/a', 'claude-code')).toBe('listed');
});

test('Gemini CLI is said to need trust, for project skills only', () => {
  const disk = machine(skills('.gemini/skills/a', '~/.gemini/skills/b'));
  expect(disk.reason('.gemini/skills/a', 'gemini-cli')).toContain('trusted');
  expect(disk.reason('~/.gemini/skills/b', 'gemini-cli')).not.toContain('trusted');
});
