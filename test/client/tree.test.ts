import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { excerpt } from '../../client/src/features/installed/search';
import { itemOf } from '../../client/src/features/installed/skillItems';
import { nodesInside, topNodes } from '../../client/src/features/installed/skillNodes';
import { tooltipOf } from '../../client/src/features/installed/skillTooltip';
import { consequencesOf, questionOf } from '../../client/src/features/installed/trashWording';
import { SkillDetailsRequest, SkillFilesRequest } from '../../server/src/protocol';
import { skillText } from '../support/skills';
import { HOSTILE, serverOn } from './support';

const row = (name, more = {}) => ({
  path: `/${name}`,
  file: `/${name}/SKILL.md`,
  name,
  description: `About ${name}.`,
  scope: 'personal',
  place: `~/${name}`,
  tokens: { listing: 40, body: 1200, byAgent: { codex: { listing: 0, body: 1200 } } },
  state: { kind: 'listed', text: 'listed' },
  agents: { codex: 'listed' },
  ...more,
});
const overview = {
  skills: [
    row('pdf'),
    row('zip', {
      scope: 'plugin',
      plugin: 'p@m',
      isManaged: true,
      state: { kind: 'disabled', text: 'disabled' },
      agents: { codex: 'disabled' },
    }),
  ],
  troubles: [],
  scopes: { project: 'Project', personal: 'Personal', plugin: 'Plugins' },
  agents: [{ id: 'codex', label: 'Codex' }],
  stateWords: { listed: 'listed', disabled: 'disabled' },
};
const all = (nodes) => nodes.flatMap((node) => [node, ...all(node.children ?? [])]);
const lines = (nodes) =>
  all(nodes)
    .map(itemOf)
    .map(({ label, description }) => `${label} | ${description}`);
const tree = (layout = {}, skills = overview.skills) =>
  topNodes({ ...overview, skills }, { byAgent: false, filter: '', ...layout });

test('skills are grouped by scope and plugin, and only those that are listed count towards the cost', () => {
  expect(lines(tree())).toEqual([
    'Personal | 1 · ≈ 40 tokens',
    'pdf | ≈ 40 + 1.2k',
    'Plugins | 1',
    'p@m | 1',
    'zip | disabled · ≈ 40 + 1.2k',
  ]);
});

test('by agent, a skill has its state in that agent, and one that nobody finds is still shown', () => {
  const skills = [row('pdf', { agents: { codex: 'disabled' } }), row('draft', { agents: {} })];
  expect(lines(tree({ byAgent: true }, skills))).toEqual([
    'Codex | 1',
    'pdf | disabled · ≈ 0 + 1.2k · Personal',
    'No agent | 1',
    'draft | ≈ 40 + 1.2k',
  ]);
});

test.each([
  ['PDF about', ['pdf']],
  ['disabled', ['zip']],
  ['p@m', ['zip']],
  ['pdf zip', []],
])('the filter "%s" needs every word, in any order', (filter, names) => {
  expect(all(tree({ filter })).flatMap((node) => node.row?.name ?? [])).toEqual(names);
});

test("a filtered tree opens in full, under ids that leave the user's folding alone", () => {
  const ids = [{}, { filter: 'about' }, { byAgent: true }].flatMap((layout) =>
    all(tree(layout)).map(({ id }) => id),
  );
  expect(new Set(ids).size).toBe(ids.length);
  const folds = (layout) =>
    all(tree(layout))
      .filter(({ kind }) => kind === 'group')
      .map((node) => itemOf(node).fold);
  expect(folds({})).toEqual(['open', 'open', 'closed']);
  expect(folds({ filter: 'about' })).toEqual(['open', 'open', 'open']);
});

test('a managed skill is marked, which hides the actions that change it', () => {
  expect(tree({ byAgent: true })[0].children.map((node) => itemOf(node).contextValue)).toEqual([
    'skill',
    'skill managed',
  ]);
});

test("a skill's text stays text in rows and tooltips", () => {
  const hostile = row(HOSTILE, { state: { kind: 'rejected', text: 'rejected' }, fault: HOSTILE });
  expect(lines(tree({}, [hostile])).join()).not.toMatch(/\$\(|\]\(/);
  const tooltip = tooltipOf(hostile, {
    places: [HOSTILE],
    origin: [HOSTILE],
    powers: [HOSTILE],
    agents: [{ kind: 'rejected', label: 'Codex', text: 'rejected', reason: HOSTILE }],
    copies: [{ place: HOSTILE }],
  });
  const html = new MarkdownIt({ html: true, linkify: true }).render(tooltip);
  expect(html).toContain('[x](command:evil)');
  expect(html).not.toMatch(/<a|<img/);
});

test("the server's answers about a skill unfold into its copies and files", async () => {
  const server = await serverOn({
    'work/技 #1%/demo/SKILL.md': skillText({ body: 'Read [a](a.md).' }),
    'work/技 #1%/demo/a.md': 'More.',
    'home/.claude/skills/demo/SKILL.md': skillText(),
  });
  const nodes = all(topNodes(await server.overview(), { byAgent: false, filter: '' }));
  const node = nodes.find((each) => each.row?.scope === 'workspace');
  const [details, files] = await Promise.all(
    [SkillDetailsRequest, SkillFilesRequest].map((type) => server.request(type, { uri: node.uri })),
  );
  expect(itemOf(node).contextValue).toBe('skill copies');
  expect(nodesInside(node, details, files).map(itemOf)).toMatchObject([
    { label: 'Different copy', description: '~/.claude/skills/demo', comparedWith: node.uri },
    { label: 'SKILL.md', opens: `${server.folder}/技 #1%/demo/SKILL.md` },
    { label: 'a.md', opens: `${server.folder}/技 #1%/demo/a.md` },
  ]);
});

test('a match far into a description is brought into view', () => {
  const description = `${'Does things. '.repeat(10)}Handles PDF forms.`;
  expect(excerpt(description, 'things')).toBe(description);
  expect(excerpt(description, ' pdf x')).toBe('…Does things. Handles PDF forms.');
});

test('the question before the trash names all that goes', () => {
  const choice = { kind: 'folder', place: '~/a', skillsInside: 2, dependents: [{ place: '~/b' }] };
  expect(questionOf(choice)).toBe('Move ~/a to the trash?');
  expect(questionOf({ ...choice, kind: 'link' })).toBe('Move the link ~/a to the trash?');
  expect(consequencesOf(choice, ['/a/SKILL.md']).split('\n')).toEqual([
    'This is the real folder, with all its files.',
    'The 2 other skills inside it go too.',
    'The link ~/b would then lead nowhere, so it goes too.',
    'Your unsaved changes to SKILL.md are saved first.',
  ]);
});
