import { describe, expect, test } from 'vitest';
import { completionsAt } from '../../../server/src/core/assist/completion';
import { hoverAt } from '../../../server/src/core/assist/hover';
import { inspect } from '../../../server/src/core/assist/inspect';
import { lensesOf } from '../../../server/src/core/assist/lenses';
import { destinationOf, mentionAt, mentionsOfSubjectAt } from '../../../server/src/core/assist/navigation';
import { demo, skillText } from '../../support/project';

const files = {
  'references/api.md': '# API\n\n## Error codes\n\nRun `scripts/run.py`.\n',
  'references/my notes.md': '',
  'scripts/run.py': 'print()\n',
};

/** `‸` marks the cursor. */
function at({ text, ...parts }, bundled = files) {
  const marked = text ?? skillText(parts);
  const skill = demo({ text: marked.replace('‸', ''), files: bundled }).skill();
  return [skill, skill.main, marked.indexOf('‸')];
}
const labels = (parts) =>
  completionsAt(...at(parts), { inLinks: true, snippets: false }).map(({ label }) => label);

describe('completion', () => {
  test('offers the keys that are not set yet', () => {
    expect(labels({ fields: 'lic‸' })).toEqual(expect.arrayContaining(['license', 'context']));
    expect(labels({ fields: '‸' })).not.toContain('name');
  });

  test.each([
    [{ fields: 'effort: ‸' }, ['low', 'medium', 'high', 'xhigh', 'max']],
    [{ fields: 'user-invocable: f‸' }, ['true', 'false']],
    [{ fields: 'name: ‸' }, ['demo']],
    [{ fields: 'description: Use $‸' }, []],
    [{ body: 'Read `‸' }, ['references/', 'scripts/']],
    [{ body: 'Read references/a‸' }, ['api.md', 'my notes.md']],
    [{ body: '```sh\npython3 ${CLAUDE_SKILL_DIR}/scripts/‸\n```' }, ['run.py']],
    [{ body: '[x](references/api.md#‸)' }, ['api', 'error-codes']],
    [{ body: '# Top\n\n[x](#‸)' }, ['top']],
    [{ body: 'Plain wor‸' }, []],
    [{ body: 'After `code`‸' }, []],
    [{ body: '``‸' }, []],
    [{ body: '```‸' }, []],
    [{ body: '```sh‸' }, []],
    [{ body: '- ```\n  ls\n  ```‸' }, []],
    [{ body: 'After ``a ` b``, read `‸' }, ['references/', 'scripts/']],
  ])('%j', (parts, expected) => expect(labels(parts)).toEqual(expected));

  test('offers variables, declared arguments first', () => {
    expect(labels({ fields: 'arguments: issue branch', body: 'Fix $‸' }).slice(0, 3)).toEqual([
      '$issue',
      '$branch',
      '$ARGUMENTS',
    ]);
  });

  test.each([
    ['Fix $‸', true],
    ['运行${‸}', true],
    ['It costs 5$‸', false],
    ['$$‸', false],
    ['\\$‸', false],
    ['{‸}', false],
  ])('after %s, variables come unasked: %s', (body, expected) => {
    expect(completionsAt(...at({ body }), { isUnasked: true }).length > 0).toBe(expected);
    expect(labels({ body })).not.toEqual([]);
  });

  test.each([
    ['${‸}/x}', '${}'],
    ['${CL‸}/x', '${CL}'],
    ['${CL‸AUDE_EFFORT}/x', '${CLAUDE_EFFORT}'],
    ['${CL‸ and}', '${CL'],
    ['{"a": $AR‸}', '$AR'],
  ])('in %s, a variable replaces %s', (body, replaced) => {
    const [skill, main, offset] = at({ body });
    expect(main.file.slice(completionsAt(skill, main, offset, {})[0].span)).toBe(replaced);
  });

  test('encodes a space in a link', () => {
    expect(completionsAt(...at({ body: '[x](references/‸)' }), { inLinks: true })[1].text).toBe(
      'my%20notes.md',
    );
  });

  test('offers frontmatter snippets only where there is none', () => {
    const snippets = (parts) => completionsAt(...at(parts), { snippets: true }).map(({ label }) => label);
    expect(snippets({ text: 'sk‸' })).toContain('skill');
    expect(snippets({ body: 'sk‸' })).not.toContain('skill');
  });
});

describe('hover', () => {
  test.each([
    [{ fields: 'con‸text: fork' }, 'Honoured by Claude Code'],
    [{ fields: 'context: fo‸rk' }, 'In a subagent'],
    [{ body: 'Use $‸2.' }, 'the second in Claude Code'],
    [{ body: 'In ${CLAUDE_‸SKILL_DIR}/scripts/run.py' }, "skill's folder"],
    [{ body: 'Read references/a‸pi.md.' }, '5 lines · ≈ 13 tokens'],
    [{ body: 'Read `references/‸*.md`.' }, 'matches 2 files'],
  ])('%j', (parts, words) => expect(hoverAt(...at(parts)).markdown).toContain(words));

  test("keeps a file's name as text", () => {
    const { markdown } = hoverAt(
      ...at({ body: '[x](%5Ba%5D%28b%29%3Cimg%3E.m‸d)' }, { '[a](b)<img>.md': '' }),
    );
    expect(markdown).toContain(String.raw`\[a\]\(b\)\<img\>`);
  });
});

test('a mention leads to its heading, and its references are found in every document', () => {
  const [skill, main, offset] = at({ body: 'See `references/api.md#error-‸codes`.' });
  const { path, heading } = destinationOf(skill, mentionAt(main, offset));
  expect([path, heading.file.slice(heading.span)]).toEqual([
    '/project/demo/references/api.md',
    '## Error codes',
  ]);
  expect(
    mentionsOfSubjectAt(...at({ body: 'Run scripts/r‸un.py.' })).map(({ document }) => document.path),
  ).toEqual(['SKILL.md', 'references/api.md']);
});

test('lenses give both costs before there is a verdict', () => {
  expect(
    lensesOf(demo({ fields: 'description: Use when: asked.' }).context()).map(({ title }) => title),
  ).toEqual([
    'Looking for agents that offer it…',
    '≈ 5 tokens · Claude ≈ 7 · 16 / 1,024 characters',
    '2 / 500 lines · ≈ 5 / 5,000 tokens · Claude ≈ 8',
  ]);
});

test("an inspection gives each agent's entry with its escapes", () => {
  const { agents, tokens } = inspect(
    demo({ fields: 'description: Handles <b> tags.', files }).skill(),
    '/real',
  );
  expect(agents['claude-code'].entry).toBe('- demo: Handles &lt;b&gt; tags.');
  expect(agents['claude-ai'].status).toBe('rejected');
  expect(tokens.resources).toBe(13);
});
