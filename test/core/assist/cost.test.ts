import { describe, expect, test } from 'vitest';
import { profileOf } from '../../../server/src/core/agents/profiles';
import { costBreakdown } from '../../../server/src/core/assist/costBreakdown';
import { costLenses } from '../../../server/src/core/assist/costLenses';
import { compactionCut } from '../../../server/src/core/skill/compaction';
import { tiersOf } from '../../../server/src/core/skill/cost';
import { countTokens } from '../../../server/src/core/tokens/count';
import { demo, DESCRIPTION } from '../../support/project';

const claudeCode = [profileOf('claude-code')];

describe('the listing', () => {
  const WHEN = 'When invoices pile up. '.repeat(20).trim();
  const own = countTokens('demo') + countTokens(DESCRIPTION);

  test('counts when_to_use for the agent that appends it', () => {
    const made = demo({ fields: `when_to_use: ${WHEN}` });
    const { tokens, claudeTokens, parts } = costBreakdown(made.context()).listing;
    expect(parts.map(({ label, line }) => `${label}:${line}`)).toEqual([
      'name:1',
      'description:2',
      'when_to_use:3',
    ]);
    expect(tokens).toBe(own + countTokens(` - ${WHEN}`));
    expect(claudeTokens).toBeGreaterThan(tokens);
    expect(tiersOf(made.skill(), [{ profile: profileOf('gemini-cli') }]).listing).toBe(own);
  });

  test('counts nothing past a cut', () => {
    const cost = (repeats) =>
      tiersOf(demo({ fields: `when_to_use: ${WHEN.repeat(repeats)}` }).skill()).listing;
    expect(cost(20)).toBe(cost(4));
  });

  test('is free where no agent lists the skill', () => {
    const context = demo({ fields: 'disable-model-invocation: true' }).context();
    expect(costBreakdown(context, [{ profile: claudeCode[0] }]).listing).toEqual({
      tokens: 0,
      claudeTokens: 0,
      parts: [],
    });
    expect(tiersOf(demo().skill(), []).listing).toBe(0);
  });
});

// The lengths are those seen in runs of Claude Code 2.1.358.
describe('compaction', () => {
  const ROOT = '/project/demo';
  const PREAMBLE = `Base directory for this skill: ${ROOT}\n\n`;
  const kept = (body) => {
    const head = `---\nname: demo\ndescription: ${DESCRIPTION}\n---\n\n  \n    `;
    const cut = compactionCut(demo({ text: head + body }).skill(), claudeCode);
    return cut && PREAMBLE + body.slice(0, cut.offset - head.length).replaceAll('${CLAUDE_SKILL_DIR}', ROOT);
  };

  test('spares 20,001 characters, and cuts one more', () => {
    expect(kept('x'.repeat(20_001 - PREAMBLE.length))).toBeUndefined();
    expect(kept('x'.repeat(20_002 - PREAMBLE.length))).toHaveLength(19_900);
  });

  test.each([
    'Do it well.\n',
    'Do it well.\r\n',
    '说明文字😀\n',
    'Run ${CLAUDE_SKILL_DIR}/scripts/sort-all.py now.\n',
  ])('keeps 19,900 UTF-16 units of %j', (line) => expect(kept(line.repeat(4000))).toHaveLength(19_900));

  const body = ['Start', 'Middle', 'End']
    .map((title) => `## ${title}\n\n${'Do it.\n'.repeat(2000)}`)
    .join('');

  test('is marked, and the sections past it are named', () => {
    const context = demo({ body }).context();
    const { line, sections } = costBreakdown(context).compaction;
    expect(sections.map(({ label, isPartlyKept }) => [label, isPartlyKept])).toEqual([
      ['Middle', true],
      ['End', false],
    ]);
    const mark = costLenses(context).at(-1);
    expect(mark.title).toContain('After compaction, Claude Code');
    expect(context.skill.main.file.lines.lineAt(mark.span.start)).toBe(line);
  });

  test.each([{ folder: '.agents/skills/demo' }, { fields: 'context: fork' }, { agents: ['codex'] }])(
    'is not claimed for %j',
    (options) => {
      const context = demo({ body, ...options }).context();
      expect(costBreakdown(context).compaction).toBeUndefined();
      expect(costLenses(context)).toHaveLength(2);
    },
  );
});
