import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fieldsLeftBehind, identityIn, mainFromPrompt } from '../../../server/src/core/authoring/fromPrompt';

const IDENTITY = { name: 'deploy', description: 'Ships it.' };
const HEAD = 'name: deploy\ndescription: Ships it.\n';
const file = (yaml) => `---\n${yaml}---\n\n# Go\n`;
const FIELDS =
  '# Never on its own.\ndisable-model-invocation: true # costly\n\nallowed-tools:\n  - Bash(git *)\n';

test.each([
  ['no description', FIELDS, HEAD + FIELDS],
  [
    'its own order',
    `${FIELDS}description: 'Ships it.' # short\n`,
    `name: deploy\n${FIELDS}description: 'Ships it.' # short\n`,
  ],
  [
    'a folded description',
    'description: >\n  Ships\n  it.\nmodel: opus\n',
    'name: deploy\ndescription: >\n  Ships\n  it.\nmodel: opus\n',
  ],
  [
    'a name to tidy',
    'name: Deploy # ours\ndescription: Ships it.\n',
    'name: deploy # ours\ndescription: Ships it.\n',
  ],
  ['empty values', 'name:\ndescription: # later\n', 'name: deploy\ndescription: Ships it. # later\n'],
  ['invalid YAML', 'argument-hint: [a] [b]\n', `${HEAD}argument-hint: [a] [b]\n`],
  ['an indent', '  model: opus\n', '  name: deploy\n  description: Ships it.\n  model: opus\n'],
  ['a nested name', 'metadata:\n  name: x\n', `${HEAD}metadata:\n  name: x\n`],
])('frontmatter with %s is carried whole, whatever the line endings', (_, before, after) => {
  for (const prompt of [file(before), `\uFEFF\r\n${file(before).replaceAll('\n', '\r\n')}`])
    expect(mainFromPrompt(prompt, IDENTITY)).toMatchObject({ text: file(after), losses: [] });
});

test('a selection that misses the opening fence still brings its fields', () => {
  expect(mainFromPrompt(file(HEAD + FIELDS).slice(4), IDENTITY).text).toBe(file(HEAD + FIELDS));
});

test('an invalid description is quoted, and not lost', () => {
  const prompt = file('description: Use when: asked\nmodel: opus\n');
  expect(mainFromPrompt(prompt, identityIn(prompt))).toMatchObject({
    text: file('name: go\ndescription: "Use when: asked"\nmodel: opus\n'),
    losses: [],
  });
});

test.each(['---\nJust prose.\n---\nMore.', 'name: Ada\nis who you are.', `Like so:\n\n${file(HEAD).trim()}`])(
  '%j is all body',
  (prompt) =>
    expect(mainFromPrompt(prompt, IDENTITY).text).toBe(`---\n${HEAD}---\n\n# Deploy\n\n${prompt}\n`),
);

test.each([
  [file('description: Something else.\n'), 'The description in the source was replaced.'],
  [file('description:\n- a list\n'), 'The description in the source was replaced.'],
  [file('name: other\n'), 'The name in the source was replaced.'],
  ['# Go\n\uFFFD', 'The text holds U+FFFD, which may stand for characters read in the wrong encoding.'],
])('%j loses something', (prompt, loss) => {
  const { text, losses } = mainFromPrompt(prompt, IDENTITY);
  expect(losses).toEqual([loss]);
  expect(parse(text.split('---\n')[1])).toEqual(IDENTITY);
});

test('fields that cannot be carried are refused, not dropped', () => {
  expect(() => mainFromPrompt(file('{ model: opus }\n'), IDENTITY)).toThrow('cannot be carried');
});

test('a selection of the body leaves fields behind, which can be put before it', () => {
  const source = file(`description: >\n  Of the whole\n  file.\n${FIELDS}name: whole\n`);
  const { keys, head } = fieldsLeftBehind(source, '# Go');
  expect(keys).toEqual(['disable-model-invocation', 'allowed-tools']);
  expect(mainFromPrompt(`${head}# Go`, IDENTITY)).toMatchObject({ text: file(HEAD + FIELDS), losses: [] });
  expect(fieldsLeftBehind(source, source)).toBeUndefined();
  expect(fieldsLeftBehind(file(HEAD), '# Go')).toBeUndefined();
});

test('any description reads back, and every other field and comment stays', () => {
  const parts = [
    'name: old\n',
    'description: |\n  Old\n  text.\n',
    '# A comment.\n',
    'paths: [a, "b"]\n',
    'hooks:\n  Stop: []\n',
  ];
  const property = fc.property(
    fc.shuffledSubarray(parts),
    fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => text.trim() !== ''),
    (chosen, description) => {
      const yaml = `${chosen.join('')}model: opus\n`;
      const [, written] = mainFromPrompt(file(yaml), { name: 'new', description }).text.split(/^---\n/m);
      expect(parse(written)).toEqual({ ...parse(yaml), name: 'new', description });
      expect(written.includes('# A comment.\n')).toBe(yaml.includes('# A comment.\n'));
    },
  );
  fc.assert(property, { seed: 12, numRuns: 300 });
});
