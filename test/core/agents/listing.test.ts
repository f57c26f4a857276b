import { expect, test } from 'vitest';
import { listingEntry } from '../../../server/src/core/agents/listing';
import { cutTo, measure } from '../../../server/src/core/agents/measure';
import { profileOf } from '../../../server/src/core/agents/profiles';
import type { AgentId } from '../../../server/src/core/agents/types';
import { read, skillWith } from './support';

const PATH = '/project/.agents/skills/pdf/SKILL.md';

function entry(agent: AgentId, lines: string): string | undefined {
  const skill = skillWith(lines);
  return listingEntry(profileOf(agent), read(agent, skill), skill);
}

test.each<[AgentId, string | undefined]>([
  ['claude-code', '- pdf: A &lt;b&gt; & "{path}" - Later.'],
  ['codex', '- pdf: (file: r1/pdf/SKILL.md)'],
  [
    'gemini-cli',
    `  <skill>\n    <name>pdf</name>\n    <description>A <b> & "{path}"</description>\n    <location>${PATH}</location>\n  </skill>`,
  ],
  [
    'copilot-cli',
    '<skill>\n  <name>pdf</name>\n  <description>A &lt;b&gt; &amp; &quot;{path}&quot;</description>\n  <location>project</location>\n</skill>',
  ],
  [
    'vscode',
    `<skill>\n<name>pdf</name>\n<description>A  & "{path}"</description>\n<file>${PATH}</file>\n</skill>`,
  ],
  ['cursor', undefined],
])('the entry in %s', (agent, expected) => {
  expect(entry(agent, 'description: A <b> & "{path}"\nwhen_to_use: Later.')).toBe(expected);
});

test('a long description is cut', () => {
  const lines = `description: ${'a'.repeat(2000)}`;
  expect(entry('claude-code', lines)).toBe(`- pdf: ${'a'.repeat(1535)}…`);
  expect(entry('vscode', lines)).toContain(`>${'a'.repeat(1024)}<`);
});

test('a manual-only skill has no entry', () => {
  expect(entry('claude-code', 'description: a\ndisable-model-invocation: true')).toBeUndefined();
});

test.each([
  ['code points', 4, 'aé字😀'],
  ['UTF-16 units', 5, 'aé字\ud83d'],
  ['bytes', 10, 'aé'],
] as const)('lengths in %s', (unit, length, firstFour) => {
  expect(measure('aé字😀', unit)).toBe(length);
  expect(cutTo('aé字😀', 4, unit)).toBe(firstFour);
});
