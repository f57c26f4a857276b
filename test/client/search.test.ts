import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Search } from '../../client/src/features/installed/search';
import { itemOf } from '../../client/src/features/installed/skillItems';
import { skillCountIn, topNodes } from '../../client/src/features/installed/skillNodes';
import { differingParts } from '../../client/src/text/namesakes';
import { stateWords } from '../../server/src/core/installed/state';

const row = (name, [claude, codex] = ['listed', 'listed'], more = {}) => ({
  path: `/${name}`,
  file: `/${name}/SKILL.md`,
  name,
  description: '',
  scope: 'personal',
  place: `~/${name}`,
  tokens: { byAgent: {} },
  state: { kind: claude, text: stateWords()[claude] },
  agents: { claude, codex },
  ...more,
});
const overviewOf = (skills) => ({
  skills,
  troubles: [],
  scopes: { personal: 'Personal' },
  agents: [
    { id: 'claude', label: 'Claude Code' },
    { id: 'codex', label: 'Codex' },
  ],
  stateWords: stateWords(),
});
const overview = overviewOf([
  row('a', ['rejected', 'shadowed']),
  row('b', ['shadowed', 'listed']),
  row('c', ['unlisted', 'listed'], { description: 'Tracks listed companies.' }),
  row('d', undefined, { plugin: 'docs@market' }),
]);
const found = (query, within = overview) =>
  new Search(within, query).ranked(within.skills).map((match) => match.row.name);
const lines = (groups) =>
  groups.flatMap(({ label, children }) =>
    children.map(itemOf).map((item) => `${label}: ${item.label} | ${item.description}`),
  );

test.each([
  ['shadowed', 'ab'],
  ['shadow', 'ab'],
  ['shadowed codex', 'a'],
  ['shadowed claude code', 'b'],
  ['listed', 'd'],
  ['not listed', 'c'],
  ['Not  lis', 'c'],
  ['listed companies', 'c'],
  ['code', ''],
  ['not listed claude', 'c'],
  ['docs:d', 'd'],
  ['plugin:docs', 'd'],
  ['docs:a', ''],
  ['', 'abcd'],
])('"%s" finds "%s"', (query, names) => expect(found(query).join('')).toBe(names));

test('a row says the state that it was found by, and under an agent only that agent counts', () => {
  const tree = (byAgent) =>
    topNodes(overviewOf(overview.skills.slice(0, 3)), { byAgent, filter: 'shadowed' });
  expect(lines(tree(false))).toEqual(['Personal: a | shadowed (Codex) · rejected', 'Personal: b | shadowed']);
  expect(lines(tree(true))).toEqual([
    'Claude Code: b | shadowed · Personal',
    'Codex: a | shadowed · Personal',
  ]);
  expect(skillCountIn(topNodes(overview, { byAgent: true, filter: 'listed' }))).toBe(3);
});

test('a name ranks above a description: the whole name, its start, then its words', () => {
  const skills = ['about', 'fill-pdf', 'form-pdf', 'pdf-form', 'pdf-form-x'].map((name) =>
    row(name, undefined, { description: 'A PDF form.' }),
  );
  expect(found('pdf form', overviewOf(skills))).toEqual([
    'pdf-form',
    'pdf-form-x',
    'form-pdf',
    'fill-pdf',
    'about',
  ]);
});

test('skills of one name in one group say where they differ', () => {
  const skills = ['~/.claude/skills/pdf', '~/.agents/skills/pdf'].map((place) =>
    row('pdf', undefined, { place, path: place }),
  );
  expect(lines(topNodes(overviewOf([...skills, row('zip')]), { byAgent: false, filter: '' }))).toEqual([
    'Personal: pdf | .claude',
    'Personal: pdf | .agents',
    'Personal: zip | ',
  ]);
  expect(differingParts(['~/w/shop/.claude/skills/a', '~/w/blog/.claude/skills/a'])).toEqual([
    'shop',
    'blog',
  ]);
  expect(differingParts(['.claude/skills/a', '~/.claude/skills/a'])).toEqual(['.claude', '~/.claude']);
  expect(differingParts(['.claude/skills/a', '.claude/skills/ops/a'])).toEqual(['skills', 'skills/ops']);
});

test('different paths always keep different, non-empty parts', () => {
  const path = fc
    .array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 4 })
    .map((steps) => steps.join('/'));
  fc.assert(
    fc.property(fc.uniqueArray(path, { minLength: 2, maxLength: 4 }), (paths) => {
      expect(new Set(differingParts(paths).filter(Boolean)).size).toBe(paths.length);
    }),
    { seed: 1 },
  );
});
