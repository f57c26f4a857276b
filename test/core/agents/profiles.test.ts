import { expect, test } from 'vitest';
import { agentsPage } from '../../../scripts/docs/agentsPage';
import { FIELDS } from '../../../server/src/core/agents/fields';
import { OTHER_PROFILES, PROFILES } from '../../../server/src/core/agents/profiles';
import { AGENT_IDS } from '../../../server/src/core/agents/types';
import { VARIABLES } from '../../../server/src/core/agents/variables';

const ALL = [...PROFILES, ...OTHER_PROFILES];

test('each id has its own profile', () => {
  expect(PROFILES.map(({ id }) => id)).toEqual(AGENT_IDS);
  expect(new Set(ALL.map(({ id }) => id)).size).toBe(ALL.length);
});

test('every key and placeholder in a profile is described', () => {
  const described = VARIABLES.map(({ text }) => text);
  expect(ALL.flatMap(({ fields }) => fields).filter((key) => !FIELDS.has(key))).toEqual([]);
  expect(ALL.flatMap(({ variables }) => variables ?? []).filter((text) => !described.includes(text))).toEqual(
    [],
  );
});

test('every key outside the format, and every placeholder, has an agent that honours it', () => {
  const claims = [...[...FIELDS.values()].filter(({ inFormat }) => !inFormat), ...VARIABLES];
  expect(claims.filter(({ honouredBy }) => honouredBy.length === 0)).toEqual([]);
  expect(FIELDS.get('paths')?.honouredBy.map(({ label }) => label)).toEqual(['Claude Code', 'Cursor']);
});

test('the page on agents has every agent and key, and no gaps', () => {
  const page = agentsPage();
  for (const { label, id, checked } of ALL)
    expect(page).toContain(`| ${label} | \`${id}\` | ${checked.version} |`);
  for (const key of FIELDS.keys()) expect(page).toContain(`| \`${key}\` |`);
  expect(page).not.toMatch(/undefined|\[object|NaN/);
});
