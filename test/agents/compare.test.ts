import { expect, test } from 'vitest';
import { AGENTS } from './agents';
import { differencesBetween } from './compare';
import { generateLayout } from './generate';
import { shrunk } from './shrink';

/** Ours are written `name copy status`, and the real ones `name copy`. */
function differences(agent, ours, real) {
  const skills = ours
    .map((each) => each.split(' '))
    .map(([name, copy, status]) => ({
      description: `Does job ${copy}.`,
      agents: { [agent]: { name, status } },
    }));
  const listing = real.map((each) => each.split(' ')).map(([name, copy]) => ({ name, copy }));
  return differencesBetween(agent, skills, listing).map(({ id }) => id);
}

test.each([
  ['the same copy', ['a c1 listed', 'a c2 shadowed'], ['a c1'], []],
  ['a name alone', ['a c1 listed'], ['a'], []],
  ['another copy', ['a c1 listed', 'a c2 shadowed'], ['a c2'], ['missed c2', 'invented c1']],
  ['another name', ['a c1 listed'], ['kit:a c1'], ['misnamed c1']],
  ['a skill that we did not find', [], ['a c1'], ['missed c1']],
  ['a skill that is offered twice', ['a c1 listed'], ['a c1', 'a c1'], ['missed c1']],
  ['an empty listing', ['a c1 listed'], [], ['invented c1']],
  ['no answer', ['a c1 unknown', 'a c2 unknown'], ['a c1'], ['undecided c1', 'undecided c2']],
])('the comparison judges %s', (_, ours, real, expected) => {
  expect(differences('copilot-cli', ours, real)).toEqual(expected);
});

test('a race agrees only if exactly one of the copies is offered', () => {
  const ours = ['a c1 unknown', 'a c2 unknown'];
  expect(differences('opencode', ours, ['a c2'])).toEqual([]);
  expect(differences('opencode', ours, [])).toEqual(['undecided c1', 'undecided c2']);
  expect(differences('opencode', ours, ['a c1', 'a c2'])).toEqual(['missed c2']);
  expect(differences('opencode', ['a c1 unknown'], ['a c1'])).toEqual(['undecided c1']);
});

test("Claude Code's listing is read with aliases and bare names, and without its own skills", () => {
  const text =
    '- alpha (bravo): Does job c1.\n- kit:delta: Does job c2.\n- echo\n- init: Starts a project.\n';
  expect(AGENTS['claude-code'].listingIn(text)).toEqual([
    { name: 'alpha', copy: 'c1' },
    { name: 'kit:delta', copy: 'c2' },
    { name: 'echo', copy: undefined },
  ]);
});

test('a seed always gives the same layout, in which no two skills share a mark', () => {
  for (let seed = 0; seed < 50; seed++) {
    const layout = generateLayout(seed);
    expect(generateLayout(seed)).toEqual(layout);
    expect(generateLayout(seed + 1)).not.toEqual(layout);
    const copies = layout.entries.flatMap(({ copy }) => copy ?? []);
    expect(new Set(copies).size).toBe(copies.length);
  }
});

test('shrinking keeps only the entries that a difference needs', async () => {
  const layout = { entries: Array.from({ length: 37 }, (_, index) => index) };
  const smallest = await shrunk(layout, ({ entries }) => entries.includes(3) && entries.includes(30));
  expect(smallest.entries).toEqual([3, 30]);
});
