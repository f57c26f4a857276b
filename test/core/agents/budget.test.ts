import { describe, expect, test } from 'vitest';
import { type BudgetOptions, type BudgetReport, listingBudget } from '../../../server/src/core/agents/budget';
import { profileOf } from '../../../server/src/core/agents/profiles';
import type { AgentId } from '../../../server/src/core/agents/types';
import { read, skillWith } from './support';

function report(agent: AgentId, options?: BudgetOptions, count = 100): BudgetReport {
  const skills = Array.from({ length: count }, (_, index) =>
    skillWith(`description: ${'d'.repeat(500)}`, `skill-${String(index).padStart(3, '0')}`),
  );
  return listingBudget(
    profileOf(agent),
    skills.map((skill) => ({ skill, reading: read(agent, skill) })),
    options,
  );
}

function counted({ skills }: BudgetReport, fate: string): number {
  return skills.filter((skill) => skill.fate === fate).length;
}

function expectNear(actual: number, recorded: number): void {
  expect(Math.abs(actual - recorded)).toBeLessThanOrEqual(recorded * 0.15);
}

describe('recorded runs with 100 descriptions of 500 characters', () => {
  test('Claude Code keeps 45 in 1M tokens, and which is not known', () => {
    const result = report('claude-code', { contextSize: 1_000_000 });
    expectNear(counted(result, 'kept'), 45);
    expectNear(result.total, 29_740);
    expect(result.deterministic).toBe(false);
  });

  test('Claude Code keeps only names in 200k', () => {
    const result = report('claude-code', { contextSize: 200_000 });
    expect(counted(result, 'name-only')).toBe(100);
    expectNear(result.total, 7650);
  });

  test('Codex cuts each to about 176 once descriptions are on', () => {
    const result = report('codex', { withDescriptions: true });
    expect(counted(result, 'cut')).toBe(100);
    for (const { entry } of result.skills) expectNear(/d+/.exec(entry)?.[0].length ?? 0, 176);
    expect(result.total).toBeLessThanOrEqual(result.budget ?? 0);
  });

  test('Copilot CLI describes the first 25', () => {
    const result = report('copilot-cli');
    const kept = counted(result, 'kept');
    expectNear(kept, 25);
    expect(result.skills.slice(kept).map(({ fate }) => fate)).toEqual(Array(100 - kept).fill('name-only'));
    expect(result.deterministic).toBe(true);
  });

  test('OpenCode lists all of them whole', () => {
    const result = report('opencode');
    expect(counted(result, 'kept')).toBe(100);
    expect(result).toMatchObject({ budget: undefined, total: result.fullTotal, caveats: [] });
  });
});

test('within the budget nothing is lost', () => {
  const result = report('claude-code', {}, 3);
  expect(counted(result, 'kept')).toBe(3);
  expect(result).toMatchObject({ deterministic: true, total: result.fullTotal });
});

test('Codex counts no descriptions by default', () => {
  expect(report('codex').skills[0]).toMatchObject({
    fate: 'kept',
    entry: '- skill-000: (file: r1/skill-000/SKILL.md)',
  });
});

test.each(['codex', 'copilot-cli', 'vscode'] as const)(
  '%s drops skills when even names do not fit',
  (agent) => {
    expect(report(agent, {}, 700).skills.at(-1)).toMatchObject({ fate: 'dropped', size: 0 });
  },
);

test('an unknown budget is said to be unknown', () => {
  const result = report('cursor');
  expect(result.budget).toBeUndefined();
  expect(result.caveats[0]).toBe('Whether Cursor limits its listing is unknown.');
});

test('skills that are not listed cost nothing', () => {
  const skill = skillWith('description: a: b');
  expect(
    listingBudget(profileOf('copilot-cli'), [{ skill, reading: read('copilot-cli', skill) }]),
  ).toMatchObject({ skills: [], total: 0 });
});
