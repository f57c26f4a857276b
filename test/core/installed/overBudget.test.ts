import { describe, expect, test } from 'vitest';
import { costInWords, costText } from '../../../client/src/features/cost/rowCost';
import { finish } from '../../../server/src/core/files/files';
import { contextBudgets } from '../../../server/src/core/installed/contextBudget';
import { agentStatesOf } from '../../../server/src/core/installed/state';
import { countTokens } from '../../../server/src/core/tokens/count';
import { skillText } from '../../support/skills';
import { json, machine, skills } from './support';

const many = (folder, prefix, count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const name = `${prefix}-${String(index).padStart(3, '0')}`;
      return [
        `${folder}/${name}/SKILL.md`,
        skillText({ name, fields: `description: ${'word '.repeat(150)}end.` }),
      ];
    }),
  );

function stateIn(made, path, id, budgetOptions) {
  const [inventory, skill] = made.find(path);
  const viewpoint = { ...inventory.viewpoint, budgetOptions };
  return agentStatesOf({ ...inventory, viewpoint }, skill).find(({ agent }) => agent === id);
}

const budgetOf = (made, id, choices = {}) =>
  finish(contextBudgets(made.inventory(), () => choices)).find(({ agent }) => agent === id);

describe('past the budget', () => {
  test("Copilot CLI describes project skills first, then each personal folder's", () => {
    const made = machine({
      ...many('.github/skills', 'z', 10),
      ...many('~/.copilot/skills', 'm', 10),
      ...many('~/.agents/skills', 'a', 1),
    });
    const paths = [
      '.github/skills/z-009',
      '~/.copilot/skills/m-000',
      '~/.copilot/skills/m-009',
      '~/.agents/skills/a-000',
    ];
    expect(paths.map((path) => stateIn(made, path, 'copilot-cli').kind)).toEqual([
      'listed',
      'listed',
      'name-only',
      'name-only',
    ]);
    expect(made.row(paths[2]).tokens.byAgent['copilot-cli'].listing).toBe(countTokens('m-009'));
  });

  test.each(['claude-code', 'vscode'])('no skill is singled out in %s, whose order is unknown', (id) => {
    const made = machine(many('.claude/skills', 'a', 40));
    const state = stateIn(made, '.claude/skills/a-039', id);
    expect(state.kind).toBe('listed');
    expect(state.reason).toContain('may not get the description');
    expect(budgetOf(made, id)).toMatchObject({ deterministic: false, beyondCutting: undefined });
  });

  test('where no description fits, each skill says so, and no cut can help', () => {
    const made = machine(skills('.claude/skills/a'));
    const small = { contextSize: 200_000 };
    expect(stateIn(made, '.claude/skills/a', 'claude-code', small)).toMatchObject({
      kind: 'name-only',
      reason: expect.stringContaining('200,000 tokens'),
    });
    expect(budgetOf(made, 'claude-code', small).beyondCutting).toContain('No cut can help');
    expect(stateIn(made, '.claude/skills/a', 'claude-code').kind).toBe('listed');
  });

  test('commands take their share', () => {
    const files = skills('.claude/skills/a');
    const without = budgetOf(machine(files), 'claude-code');
    const budget = budgetOf(machine({ ...files, '.claude/commands/ship.md': 'Ship it.' }), 'claude-code');
    expect(budget.total - without.total).toBe('- ship: Ship it.\n'.length);
    expect(budget.commands).toBe(1);
    expect(budget.bars.map(({ file }) => file)).toContain('/work/app/.claude/commands/ship.md');
  });

  test('too many entries cannot be shortened to fit, and the last are not listed', () => {
    const made = machine(many('.github/skills', `a${'-long'.repeat(8)}`, 160));
    expect(budgetOf(made, 'copilot-cli').beyondCutting).toContain('Turn some skills off');
    expect(stateIn(made, `.github/skills/a${'-long'.repeat(8)}-159`, 'copilot-cli').kind).toBe('unlisted');
  });
});

describe("a row's tokens", () => {
  const fields = `when_to_use: ${'When invoices pile up. '.repeat(30)}`;

  test('hold when_to_use only where an agent lists it', () => {
    const made = machine({
      '.claude/skills/a/SKILL.md': skillText({ name: 'a', fields }),
      '.agents/skills/b/SKILL.md': skillText({ name: 'b', fields }),
    });
    expect(made.row('.claude/skills/a').tokens.listing).toBeGreaterThan(150);
    expect(made.row('.agents/skills/b').tokens.listing).toBeLessThan(20);
  });

  test("are Claude's under Claude Code", () => {
    const row = machine(skills('.claude/skills/a')).row('.claude/skills/a');
    expect(row.tokens.byAgent['claude-code'].body).toBeGreaterThan(row.tokens.body);
    expect(costText(row, 'claude-code')).not.toBe(costText(row));
    expect(costText(row, 'opencode')).toBe(costText(row));
  });

  test('claim nothing "always" for a skill that no agent lists', () => {
    const made = machine({
      ...skills('drafts/a'),
      '~/.copilot/skills/b/SKILL.md': skillText({ name: 'b', fields: 'disable-model-invocation: true' }),
    });
    for (const path of ['drafts/a', '~/.copilot/skills/b']) {
      expect(made.row(path).tokens.listing).toBe(0);
      expect(costInWords(made.row(path).tokens)).not.toContain('always');
    }
  });

  test('are those of the name where a setting leaves the description out', () => {
    const made = machine({
      ...skills('.claude/skills/a'),
      '.claude/settings.json': json({ skillOverrides: { a: 'name-only' } }),
    });
    const row = made.row('.claude/skills/a');
    expect(row.state.text).toBe('name only in Claude Code');
    expect(row.tokens.byAgent['claude-code'].listing).toBe(1);
  });
});
