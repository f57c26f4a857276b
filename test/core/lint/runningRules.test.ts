import { afterEach, describe, expect, test, vi } from 'vitest';
import { configFindings } from '../../../server/src/core/lint/lint';
import { bodyLines } from '../../../server/src/core/rules/body/bodyLines';
import { invalidConfig } from '../../../server/src/core/rules/settings/invalidConfig';
import { demo } from '../../support/project';

const FAILED = 'This rule failed, which is a fault in Skillwright and not in the skill: no such line';
const summary = ({ rule, severity, message }) => [rule, severity, message];
const findingsOfConfig = (text) =>
  configFindings(
    demo({ files: { '../skillwright.json': text } })
      .workspace()
      .configFor('/project'),
  );
const fail = () => {
  throw new Error('no such line');
};

afterEach(() => vi.restoreAllMocks());

describe('a rule that throws', () => {
  // One of these rules runs before body-lines and one after it.
  const faulty = { fields: 'disable-model-invocation: true\neffort: huge' };

  test('is reported as that, and the other rules still run', () => {
    const sound = demo(faulty).findings().map(summary);
    expect(sound.map(([rule]) => rule)).toEqual(['manual-only-everywhere', 'field-value']);
    vi.spyOn(bodyLines, 'check').mockImplementation(fail);
    expect(demo(faulty).findings().map(summary)).toEqual([['body-lines', 'warning', FAILED], ...sound]);
  });

  test('keeps what it found until then', () => {
    vi.spyOn(bodyLines, 'check').mockImplementation(function* () {
      yield { span: { start: 0, end: 3 }, message: 'Found first.' };
      fail();
    });
    expect(
      demo()
        .findings()
        .map(({ message }) => message),
    ).toEqual(['Found first.', FAILED]);
  });

  test('does not stop the safe fixes of the others', () => {
    vi.spyOn(bodyLines, 'check').mockImplementation(fail);
    expect(demo({ fields: 'argument-hint: [a]' }).fixAll().main()).toContain('argument-hint: "[a]"');
  });

  test('is reported on skillwright.json if that is its subject', () => {
    vi.spyOn(invalidConfig, 'check').mockImplementation(fail);
    expect(findingsOfConfig('{}').map(({ file, message }) => [file.path, message])).toEqual([
      ['/project/skillwright.json', FAILED],
    ]);
  });
});

test('skillwright.json cannot turn off the rule about itself', () => {
  expect(findingsOfConfig('{"rules": {"invalid-config": "off"}}').map(summary)).toEqual([
    [
      'invalid-config',
      'error',
      '"invalid-config" is not a rule. Until it is mended, the default settings apply.',
    ],
  ]);
});

test('a rule stops at 200 findings in a skill, and says so in the last', () => {
  const fields = Array.from({ length: 210 }, (_, index) => `own${index}: x`).join('\n');
  const notes = demo({ fields })
    .findings()
    .map(({ message }) => message.includes('stops at 200 findings'));
  expect(notes).toEqual([...Array(199).fill(false), true]);
});

test.each([
  ['{"overrides": [{"paths": [], "path": []}]}', 'paths'],
  ['{"template": ""}', 'templates'],
])('%s is answered with the key %s, from the schema', (text, key) => {
  expect(findingsOfConfig(text).map(({ message }) => message)).toEqual([
    expect.stringContaining(`Did you mean "${key}"?`),
  ]);
});
