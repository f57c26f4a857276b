import { describe, expect, test } from 'vitest';
import { turnRuleOff } from '../../../server/src/core/changes/editConfig';
import { configFindings } from '../../../server/src/core/lint/lint';
import { demo, project, skillText } from '../../support/project';

const withConfig = (config, skill = {}) =>
  demo({
    ...skill,
    files: {
      ...skill.files,
      '../skillwright.json': typeof config === 'string' ? config : JSON.stringify(config),
    },
  });
const problemsOf = (text) =>
  configFindings(withConfig(text).workspace().configFor('/project')).map(({ file, span, message }) => [
    file.slice(span),
    message.split(' Until')[0],
  ]);

test('sets severities, limits, keys and targets', () => {
  const skill = { fields: 'owner: me\nteam: us\nargument-hint: [a]\neffort: huge', body: 'a\nb\nc' };
  const config = {
    targets: ['claude-code'],
    allowedKeys: ['owner'],
    rules: { 'unknown-key': 'error', 'field-value': 'off' },
    limits: { bodyLines: 3 },
  };
  expect(withConfig(config, skill).brief()).toEqual(['error unknown-key: team', 'warning body-lines: c']);
});

test('--agent beats the file', () => {
  expect(
    withConfig(
      { targets: ['claude-code'] },
      { fields: 'argument-hint: [a]', agents: ['copilot-cli'] },
    ).brief(),
  ).toHaveLength(1);
});

test.each(['demo', './demo/', 'demo/**', '**/demo', 'demo/SKILL.md', 'd*'])(
  'the glob %s names the skill',
  (glob) => {
    const skill = { fields: 'effort: huge' };
    expect(withConfig({ ignore: [glob] }, skill).brief()).toEqual([]);
    expect(
      withConfig({ overrides: [{ paths: [glob], rules: { 'field-value': 'info' } }] }, skill).brief(),
    ).toEqual(['info field-value: huge']);
  },
);

test('a glob leaves other skills alone, and ! makes an exception', () => {
  expect(withConfig({ ignore: ['dem', 'other/**'] }, { fields: 'effort: huge' }).brief()).toHaveLength(1);
  expect(withConfig({ ignore: ['*', '!demo'] }, { fields: 'effort: huge' }).brief()).toHaveLength(1);
});

test('one file of a skill can be ignored', () => {
  expect(
    withConfig({ ignore: ['demo/references/old.md'] }, { files: { 'references/old.md': '' } }).brief(),
  ).toEqual([]);
});

test('the nearest file decides', () => {
  const skills = project({
    'skillwright.json': '{"rules":{"field-value":"off"}}',
    'a/skillwright.json': '{}',
    'a/demo/SKILL.md': skillText({ fields: 'effort: huge' }),
  });
  expect(skills.brief()).toHaveLength(1);
});

test('comments, trailing commas, a BOM and CRLF are read', () => {
  expect(problemsOf('\uFEFF{\r\n  // ours\r\n  "allowedKeys": ["a",],\r\n}\r\n')).toEqual([]);
});

test.each([
  ['{"rules": {"body-line": "off"}}', '"body-line"', '"body-line" is not a rule. Did you mean "body-lines"?'],
  [
    '{"limits": {"bodyLine": 9}}',
    '"bodyLine"',
    '"bodyLine" is not a setting here. Did you mean "bodyLines"?',
  ],
  ['{"target": []}', '"target"', '"target" is not a setting here. Did you mean "targets"?'],
  ['{"targets": ["claude"]}', '"claude"', expect.stringContaining('"claude-code"')],
  ['{"limits": {"bodyLines": "9"}}', '"9"', expect.stringContaining('Expected number')],
  ['{"overrides": [{"rules": {}}]}', '{"rules": {}}', '"paths" is required here.'],
  ['{"ignore": [], "ignore": []}', '"ignore"', '"ignore" is set twice. Keep one.'],
  ['{"ignore": [] "rules": {}}', '"rules"', 'This is not valid JSON: comma expected.'],
  ['{"__proto__": {}}', '"__proto__"', '"__proto__" is not a setting here.'],
  ['[]', '[]', 'The file must hold one JSON object.'],
  ['', '', expect.stringContaining('not valid JSON')],
])('%s is reported in place', (text, marked, message) =>
  expect(problemsOf(text)).toEqual([[marked, message]]),
);

describe('quick fixes', () => {
  const silence = (skill, rule) =>
    skill.fs.apply(
      turnRuleOff(skill.workspace().configPlaceFor(skill.skill().root), skill.skill().root, rule),
    );

  test('turn rules off for one skill, making the file if need be', () => {
    const skill = demo({ folder: 'my [old] skills/demo', fields: 'effort: huge\nowner: me' });
    silence(skill, 'field-value');
    silence(skill, 'unknown-key');
    expect(skill.brief()).toEqual([]);
    expect(JSON.parse(skill.read('skillwright.json')).overrides).toHaveLength(1);
  });

  test('allow a key, keeping comments and line endings', () => {
    const skill = withConfig('{\r\n\t// Ours\r\n\t"targets": ["codex"]\r\n}\r\n', {
      fields: 'owner: me',
    }).fix('Allow the key');
    expect(skill.brief()).toEqual([]);
    expect(skill.read('skillwright.json')).toBe(
      '{\r\n\t"allowedKeys": ["owner"],\r\n\t// Ours\r\n\t"targets": ["codex"]\r\n}\r\n',
    );
  });
});
