import { describe, expect, test } from 'vitest';
import { demo, DESCRIPTION, skillText } from '../../support/project';

const words = (length) => 'word '.repeat(length).slice(0, length - 1) + '.';

test.each([
  ['name: -demo', ['error name-format: -demo']],
  ['name: de--mo', ['error name-format: de--mo']],
  ['name: My Demo', ['error name-format: My Demo']],
  ['name: ""', ['error required-field: name']],
  ['name: "demo"', []],
  ['name: ｄemo', ['error name-format: ｄemo']],
  ['description: 12345', ['error field-type: 12345']],
  ['description: [one, two]', ['error field-type: [one, two]']],
  ['description:\n  Use when: asked.', ['error field-type: Use when: asked.']],
  ['description: "  "', ['error required-field: description']],
  [`description: ${words(1024)}`, []],
  [`description: ${words(1025)}`, [`error field-length: ${words(1025)}`]],
  [`compatibility: ${words(500)}`, []],
  ['compatibility: ""', ['error field-length: ""']],
  ['compatibility: [git]', ['error field-type: [git]']],
  ['metadata: hello', ['error field-type: hello']],
  ['metadata:\n  openclaw:\n    os: [linux]', []],
  ['metadata:\n  a: "1"\n  a: "2"', ['error duplicate-key: a']],
  ['allowed-tools: [Read, Grep]', []],
  ['allowed-tools:\n  - Read\n  - Bash(git *)', []],
  ['allowed-tools: NoSuchTool, mcp__x__y, Bash(echo (a))', []],
  ['allowed-tools: Bash (git *)', ['warning tool-syntax:  (']],
  ['disable-model-invocation: "false"', ['error field-type: "false"']],
  [
    'user-invocable: false\ndisable-model-invocation: true',
    [
      'warning field-combination: user-invocable: false',
      'info manual-only-everywhere: disable-model-invocation',
    ],
  ],
  ['context: frok', ['warning field-value: frok']],
  ['contxt: fork\nagent: Explore', ['warning unknown-key: contxt']],
  ['paths: 3', ['warning field-type: 3']],
  ['when-to-use: always', ['warning unknown-key: when-to-use']],
  ['version: "1"', ['info unknown-key: version']],
  ['__proto__: x\nconstructor: y', ['info unknown-key: __proto__', 'info unknown-key: constructor']],
  ['description: Files things.\nUse when: asked.', ['warning unknown-key: Use when']],
  ['homepage: https://example.com\ncolor: blue\nwhen_to_use: Always.', []],
])('%j', (fields, expected) => expect(demo({ fields }).brief()).toEqual(expected));

test.each([64, 65])('a name of %i characters', (length) => {
  expect(demo({ folder: 'n'.repeat(length) }).findings()).toHaveLength(length - 64);
});

test('a misspelt required key is one error, not also a missing field', () => {
  const skill = demo({ text: `---\nname: demo\ndescripton: ${DESCRIPTION}\n---\n` });
  expect(skill.brief()).toEqual(['error unknown-key: descripton']);
  expect(skill.fix().brief()).toEqual([]);
});

describe('targets', () => {
  const hint = { fields: 'argument-hint: [file]' };

  test.each([
    ['skills/demo', 'error'],
    ['.agents/skills/demo', 'error'],
    ['.github/skills/demo', 'error'],
    ['.claude/skills/demo', 'warning'],
    ['.gemini/skills/demo', undefined],
    ['/home/me/.claude/skills/demo', undefined],
  ])('a fault that only Copilot CLI minds, in %s, is %s', (folder, severity) => {
    expect(demo({ ...hint, folder }).findings()[0]?.severity).toBe(severity);
  });

  test('chosen agents replace the location', () => {
    expect(demo({ ...hint, agents: ['claude-code'] }).brief()).toEqual([]);
    expect(demo({ folder: '技能', agents: ['codex'] }).brief()).toEqual([]);
    expect(demo({ folder: '技能' }).findings()[0].message).toContain('Copilot CLI rejects');
  });

  test("the format's rules hold for an agent that does not mind", () => {
    expect(
      demo({ fields: `description: ${words(1100)}`, agents: ['gemini-cli'] }).findings()[0].severity,
    ).toBe('error');
  });

  test('an emoji counts as two only where it does', () => {
    const fields = `description: Sorts ${'😀'.repeat(600)}`;
    expect(demo({ fields, agents: ['codex'] }).brief()).toEqual([]);
    expect(demo({ fields }).findings()[0].message).toContain('Copilot CLI rejects');
  });

  test('upload rules apply only to claude-ai', () => {
    const skill = { folder: 'claude-notes', fields: 'effort: low' };
    expect(demo(skill).brief()).toEqual([]);
    expect(demo({ ...skill, agents: ['claude-ai'] }).brief()).toEqual([
      'error upload-rules: claude-notes',
      'error upload-rules: effort',
    ]);
  });
});

describe('fixes', () => {
  test('set the name, or rename the folder', () => {
    expect(demo({ fields: 'name: "other"' }).fix('Set the name').main()).toBe(
      skillText({ fields: 'name: "demo"' }),
    );
    expect(demo({ fields: 'name: other' }).fix('Rename the folder').read('other/SKILL.md')).toBe(
      skillText({ fields: 'name: other' }),
    );
  });

  test('quote a number as it was typed', () => {
    expect(demo({ folder: '007' }).fixAll().main()).toContain('name: "007"');
  });

  test('never choose between two different values of a key', () => {
    expect(demo({ fields: 'license: MIT\nlicense: ISC' }).fixAll().main()).toContain(
      'license: MIT\nlicense: ISC',
    );
    expect(demo({ fields: 'license: MIT\nlicense: MIT' }).fixAll().main()).toBe(
      skillText({ fields: 'license: MIT' }),
    );
  });

  test.each([
    [undefined, 'policy:\n  allow_implicit_invocation: false\n'],
    [
      'interface:\r\n  display_name: Demo # shown',
      'interface:\r\n  display_name: Demo # shown\r\npolicy:\r\n  allow_implicit_invocation: false\r\n',
    ],
    [
      'policy:\n    products: [codex]\n',
      'policy:\n    allow_implicit_invocation: false\n    products: [codex]\n',
    ],
    [
      'policy:\n  allow_implicit_invocation: true # why\n',
      'policy:\n  allow_implicit_invocation: false # why\n',
    ],
  ])('make a skill manual-only for Codex, from %j', (before, after) => {
    const skill = demo({
      fields: 'disable-model-invocation: true',
      files: before ? { 'agents/openai.yaml': before } : {},
    }).fix();
    expect(skill.read('demo/agents/openai.yaml')).toBe(after);
    expect(skill.brief()).toEqual([]);
  });
});

test.each([
  ['policy:\n  allow_implicit_invocation: "no"', '"no"'],
  ['policy:\n  allow_implict_invocation: false', 'allow_implict_invocation'],
  ['interface:\n  icon_small: icon.png', 'icon.png'],
  ['interface:\n  icon_small: ./assets/gone.png', './assets/gone.png'],
  ['dependencies:\n  tools:\n    - type: mcp', 'type: mcp'],
  ['interface:\n  display_name: a: b', ':'],
])('agents/openai.yaml with %j', (text, marked) => {
  expect(demo({ files: { 'agents/openai.yaml': text } }).brief()).toEqual([
    `warning sidecar-field: ${marked}`,
  ]);
});
