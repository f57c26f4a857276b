import { expect, test } from 'vitest';
import { machine, skills } from './support';

const SKILL = '~/.agents/skills/pdf';
const pretty = (value) => JSON.stringify(value, undefined, 2);

test.each([
  ['copilot-cli', '~/.copilot/settings.json', pretty({ disabledSkills: ['other', 'pdf'] }), '"pdf"'],
  ['gemini-cli', '~/.gemini/settings.json', pretty({ a: 1, skills: { enabled: false } }), '"enabled": false'],
  [
    'opencode',
    'opencode.json',
    pretty({ permission: { skill: { '*': 'allow', 'p*': 'deny' } } }),
    '"p*": "deny"',
  ],
  ['opencode', 'opencode.json', pretty({ permission: { skill: 'deny' } }), '"skill": "deny"'],
  [
    'codex',
    '~/.codex/config.toml',
    '[[skills.config]]\r\nname = "other"\r\nenabled = false\r\n\r\n[[skills.config]]\r\nname = "pdf"\r\nenabled = false # this\r\n',
    'enabled = false # this',
  ],
  [
    'codex',
    '~/.codex/config.toml',
    '# a\n[skills]\nconfig = [\n{ name = "pdf", enabled = false }]',
    'config = [',
  ],
])('%s: the line in %s that turns a skill off', (agent, path, text, line) => {
  const { skill, at } = machine({ ...skills(SKILL), [path]: text });
  const { status, setting } = skill(SKILL).decisions.get(agent);
  expect([status, setting.file, text.split('\n')[setting.line].trim()]).toEqual(['disabled', at(path), line]);
});

test('the line that turns a plugin off', () => {
  const folder = '~/.codex/plugins/cache/shop/kit/1.0.0';
  const { skill } = machine({
    ...skills(`${folder}/skills/pdf`),
    [`${folder}/.codex-plugin/plugin.json`]: '{ "name": "kit" }',
    '~/.codex/config.toml': '[plugins."a.b@shop"]\nenabled = false\n[plugins."kit@shop"]\nenabled = false\n',
  });
  expect(skill(`${folder}/skills/pdf`).decisions.get('codex').setting.line).toBe(3);
});

test('a skill that no setting holds back names none', () => {
  const { skill } = machine({
    ...skills(SKILL),
    'opencode.json': pretty({ permission: { skill: 'allow' } }),
  });
  expect(skill(SKILL).decisions.get('opencode').setting).toBeUndefined();
});
