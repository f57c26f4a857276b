import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { demo, DESCRIPTION, skillText } from '../../support/project';

const fieldsOf = (text) => parse(text.split(/^---\r?$/m)[1]);

describe.each(['\n', '\r\n'])('with line ending %j', (eol) => {
  const skill = (fields) => demo({ text: skillText({ fields }).replaceAll('\n', eol) });

  test.each([
    ['Use when: asked to file.', ':', 'Use when: asked to file.'],
    ['Use for these:', ':', 'Use for these:'],
    ['Use when: asked\n  to file.', ':', 'Use when: asked to file.'],
    ['Files things.\n  Use when: asked.', ':', 'Files things. Use when: asked.'],
    ['用于: 整理发票 "快"', ':', '用于: 整理发票 "快"'],
    ['Use when: it\'s in "C:\\files".', ':', 'Use when: it\'s in "C:\\files".'],
    ['"Quoted" then more.', '"', '"Quoted" then more.'],
    ['"Say "hi" now."', '"', 'Say "hi" now.'],
    ['"One" and "two"', '"', '"One" and "two"'],
    ["'It's for invoices.'", "'", "It's for invoices."],
    ['"Never closed.', '"', 'Never closed.'],
    ['"Reads C:\\pdfs daily."', '"Reads C:\\pdfs daily."', 'Reads C:\\pdfs daily.'],
    ['`sort` helper for invoices.', '`', '`sort` helper for invoices.'],
    ['[Beta] Files things.', '[', '[Beta] Files things.'],
    ['**Files** things.', '*', '**Files** things.'],
    ['@team files things.', '@', '@team files things.'],
    ['"Files things\nwhen asked to."', 'when asked to."', 'Files things when asked to.'],
  ])('description: %j is one error, and is fixed as typed', (typed, marked, meant) => {
    const broken = skill(`description: ${typed}\nlicense: MIT`);
    expect(broken.brief()).toEqual([`error invalid-yaml: ${marked}`]);
    expect(fieldsOf(broken.fixAll().main())).toEqual({ name: 'demo', description: meant, license: 'MIT' });
    expect(broken.main().replaceAll(eol, '')).not.toMatch(/[\r\n]/);
    expect(broken.brief()).toEqual([]);
  });

  test.each([
    ['Use when: it is in #billing.', ':', 'Use when: it is in #billing.'],
    ['Files things\nwhen asked to.', 'when asked to.', 'Files things when asked to.'],
    ['>\nFiles things\nwhen asked to.', 'Files things', 'Files things when asked to.\n'],
    ['"Say "hi" now.', '"', 'Say "hi" now.'],
    ['"Say "hi"', '"', 'Say "hi"'],
    ["'Sorts others' bills.'", "'", "Sorts others' bills."],
    ['Files in #billing\n  when asked.', '#billing', 'Files in #billing when asked.'],
  ])('description: %j is one error, and its fix is only offered', (typed, marked, meant) => {
    const broken = skill(`description: ${typed}\nlicense: MIT`);
    expect(broken.fixAll().brief()).toEqual([`error invalid-yaml: ${marked}`]);
    expect(fieldsOf(broken.fix().main())).toEqual({ name: 'demo', description: meant, license: 'MIT' });
  });

  test.each([
    ['metadata:\n\tauthor: me', '\t', { metadata: { author: 'me' } }],
    ['metadata:\n  note: see: this\n  author: me', ':', { metadata: { note: 'see: this', author: 'me' } }],
    ['argument-hint: [a] [b]', '[', { 'argument-hint': '[a] [b]' }],
    ['license:MIT', ':', { license: 'MIT' }],
    ['license：MIT', '：', { license: 'MIT' }],
    ['license: MIT\n  compatibility: git', '  compatibility', { license: 'MIT', compatibility: 'git' }],
  ])('%j is one error with a fix', (fields, marked, meant) => {
    const broken = skill(fields);
    expect(broken.brief()).toEqual([`error invalid-yaml: ${marked}`]);
    expect(fieldsOf(broken.fix().main())).toEqual({ name: 'demo', description: DESCRIPTION, ...meant });
  });
});

test('two faults are two findings, each with its own consequence', () => {
  const messages = demo({ fields: 'description: Use when: asked.\nmetadata:\n\tauthor: me' })
    .findings()
    .map(({ message }) => message);
  expect(messages).toEqual([
    'YAML takes this colon for the start of a new key. Copilot CLI rejects this skill. Put the value in quotes.',
    'YAML does not allow a tab as indentation. Codex and Copilot CLI reject this skill. Indent with spaces.',
  ]);
});

test('a fault that makes Claude Code lose every field says so', () => {
  const [{ message }] = demo({
    fields: 'description: >\n  Files things.\nargument-hint: [a] [b]',
  }).findings();
  expect(message).toContain('Copilot CLI and OpenCode reject this skill; Claude Code loses every field');
});

test('a fault hides no other finding, and no key is called missing', () => {
  expect(demo({ fields: 'name: Demo\ndescription: "Never closed\neffort: huge' }).brief()).toEqual([
    'error name-format: Demo',
    'error invalid-yaml: "',
    'warning field-value: huge',
  ]);
  expect(demo({ text: `---\nname: demo\n description: ${DESCRIPTION}\n---\n` }).brief()).toEqual([
    'error invalid-yaml:  description',
  ]);
});

test.each([
  'allowed-tools: [Read, Grep',
  'description: Use when: asked # or so',
  'description: Files things\nlicense MIT',
])('%j could mean two things, so it is not fixed unattended', (fields) => {
  const skill = demo({ fields });
  expect(skill.brief()).toHaveLength(1);
  expect(skill.fixAll().main()).toBe(skillText({ fields }));
});

describe('a comment in a value', () => {
  test('shows the lost text, and offers to quote it', () => {
    const skill = demo({ fields: 'description: Posts invoices to #billing and more.' });
    expect(skill.findings()[0].message).toContain('agents never see "#billing and more."');
    expect(fieldsOf(skill.fixAll().main()).description).toBe('Posts invoices to #billing and more.');
  });
  test('is only offered a fix when it may be a real comment', () => {
    const skill = demo({ fields: 'description: Posts invoices # a note' });
    expect(skill.fixAll().brief()).toEqual(['warning value-cut-short: # a note']);
    expect(fieldsOf(skill.fix().main()).description).toBe('Posts invoices # a note');
  });
  test('that takes the whole value is not called an empty description', () => {
    expect(demo({ fields: 'description: #1 invoice sorter' }).brief()).toEqual([
      'error value-cut-short: #1 invoice sorter',
    ]);
  });
  test.each([
    'model: opus # cheap enough',
    'description: "Posts to #billing." # quoted',
    'description: Sorts C# invoices.',
  ])('%j is fine', (fields) => {
    expect(demo({ fields }).brief()).toEqual([]);
  });
});

describe('fences', () => {
  const fields = `name: demo\ndescription: ${DESCRIPTION}\n`;
  const sound = `---\n${fields}---\n\n# Title\n\nSort them.\n`;

  test.each([
    ['a blank first line', `\n${sound}`, sound],
    ['a comment first', `<!-- hi -->\n${sound}`, sound.replace('---\n\n', '---\n<!-- hi -->\n\n')],
    ['no opening', sound.slice(4), sound],
    ['no closing', sound.replace('---\n\n', '\n'), sound],
    ['no closing and no body', `---\n${fields.trimEnd()}`, `---\n${fields}---\n`],
    ['four hyphens to open', `-${sound}`, sound],
    ['two hyphens to close', sound.replace('---\n\n', '--\n\n'), sound],
  ])('%s is one error on line 1 or the fence, and is mended', (_name, text, mended) => {
    const skill = demo({ text });
    expect(skill.findings().map(({ rule }) => rule)).toEqual(['frontmatter-fences']);
    expect(skill.fixAll().main()).toBe(mended);
  });

  test.each([
    '# Title\n\nSort them.',
    'Sort them.',
    '整理发票。\n\n- 先读',
    'Note: read this.\n\nSort them.',
  ])('with no closing, a rule after %j is not taken for it, and closing is only offered', (opening) => {
    const body = `\n${opening}\n\n---\n\nMore.\n`;
    const skill = demo({ text: `---\n${fields}${body}` });
    expect(skill.fixAll().brief()).toEqual(['error frontmatter-fences: ---']);
    expect(skill.fix().main()).toBe(`---\n${fields}---\n${body}`);
  });

  test.each([
    ['', 'has no frontmatter'],
    ['# Title\n\n```\n---\nname: x\n---\n```\n', 'has no frontmatter'],
    ['../../source/demo/SKILL.md', 'Git symbolic link'],
    ['---js\n{ name: process.exit(9) }\n---\n', '"---js" does not open frontmatter'],
  ])('%j is explained once', (text, words) => {
    expect(
      demo({ text })
        .findings()
        .map(({ message }) => message),
    ).toEqual([expect.stringContaining(words)]);
  });

  test('a BOM is removed with CRLF kept, together with other fixes', () => {
    const text = skillText({ fields: 'description: Use when: asked.' }).replaceAll('\n', '\r\n');
    expect(
      demo({ text: `\uFEFF${text}` })
        .fixAll()
        .main(),
    ).toBe(text.replace('Use when: asked.', '"Use when: asked."'));
  });
});

test.each([
  ['name: demo', 'name:\u00a0demo', 'invalid-yaml'],
  ['description: ', 'description:\u3000', 'invalid-yaml'],
  ['  author', '\u00a0\u00a0author', 'unknown-key'],
  ['---\nname', '---\u00a0\nname', 'frontmatter-fences'],
  ['---\n\n', '---\u00a0\n\n', 'frontmatter-fences'],
])('a pasted space in %j is named as the cause, and mended', (from, to, rule) => {
  const sound = skillText({ fields: 'metadata:\n  author: me' });
  const made = demo({ text: sound.replace(from, to) });
  expect(made.findings()).toMatchObject([{ rule, message: expect.stringContaining('no-break') }]);
  expect(made.fix().main()).toBe(sound);
});
