import { expect, test } from 'vitest';
import { profileOf } from '../../../server/src/core/agents/profiles';
import { readingOf } from '../../../server/src/core/skill/readings';
import { demo, skillText } from '../../support/project';

const readingBy = (made, agent) => readingOf(made.context().skill, profileOf(agent));

test.each([
  ['\n', 'description: [Beta] Sorts invoices.', false],
  ['\r\n', 'description: [Beta] Sorts invoices.', true],
  ['\r\n', 'description: Use when: asked.', false],
])('with line ending %j, the finding on %j says what the preview says', (eol, fields, isLost) => {
  const made = demo({ text: skillText({ fields }).replaceAll('\n', eol) });
  expect(readingBy(made, 'claude-code').reason.includes('every field is lost')).toBe(isLost);
  expect(made.findings()[0].message.includes('Claude Code loses every field')).toBe(isLost);
});

test.each([
  ['a'.repeat(1100), 'The description has 1,100 characters'],
  ['😀'.repeat(600), 'The description has 1,200 characters where an emoji counts as two'],
])('the preview and the finding give a length in the same words (%#)', (description, words) => {
  const made = demo({ fields: `description: ${description}` });
  expect(readingBy(made, 'copilot-cli').reason).toBe(`${words}, and the limit is 1,024.`);
  expect(made.findings().map(({ message }) => message)).toContainEqual(expect.stringContaining(words));
});
