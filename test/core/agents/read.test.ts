import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listingEntry } from '../../../server/src/core/agents/listing';
import { PROFILES } from '../../../server/src/core/agents/profiles';
import { readSkill } from '../../../server/src/core/agents/read';
import type { AgentId, SkillOnDisk } from '../../../server/src/core/agents/types';
import { read, skillOnDisk, skillWith } from './support';

function effects(agent: AgentId, skill: SkillOnDisk): string[] {
  return read(agent, skill).effects.map(({ kind, key, cause }) => `${kind} ${key ?? '-'} ${cause}`);
}

describe('effects', () => {
  test('a sound skill has none, and every agent lists it', () => {
    for (const profile of PROFILES) {
      const reading = readSkill(profile, skillWith('description: Fills forms.'));
      expect(reading).toMatchObject({
        status: 'listed',
        name: 'pdf',
        description: 'Fills forms.',
        effects: [],
      });
    }
  });

  test('name every key at fault, past the first syntax error', () => {
    const skill = skillWith('description: Use when: asked\nargument-hint: [a]\nlicense: @me');
    expect(effects('copilot-cli', skill)).toEqual([
      'rejects description syntax',
      'rejects license syntax',
      'rejects argument-hint type',
    ]);
  });

  test('spare a key that the agent repairs', () => {
    expect(effects('opencode', skillWith('description: Use when: asked\nlicense: @me'))).toEqual([
      'rejects license syntax',
    ]);
  });

  test('blame the value that set off a harmful repair', () => {
    const skill = skillWith('description: >\n  Text.\nargument-hint: [a] [b]');
    expect(effects('claude-code', skill)).toEqual(['loses-fields argument-hint syntax']);
  });

  test.each<[AgentId, string, string[]]>([
    ['claude-code', 'description: a --- b', ['cuts description fence']],
    [
      'claude-code',
      'description: a --- b\nmodel: opus',
      ['cuts description fence', 'loses-fields description fence'],
    ],
    ['claude-code', 'description: [a]', ['ignores description type']],
    ['claude-code', 'description: a\npaths: src/**', ['unlists paths setting']],
    ['codex', 'description: Fix #12', ['cuts description syntax']],
    ['codex', 'description: a\ndescription: b', ['rejects description syntax']],
    ['codex', 'description: a\nmetadata: b', ['rejects metadata type']],
    ['codex', 'description: [Beta]: Fills forms.', []],
    [
      'codex',
      'description: a\ndisable-model-invocation: true',
      ['ignores disable-model-invocation unknown-key'],
    ],
    ['gemini-cli', 'description:', ['ignores description missing']],
    ['vscode', 'description: "a" b', ['cuts description syntax']],
    ['vscode', 'description: "a" b\ncontext: fork', ['loses-fields description syntax']],
    ['vscode', 'description: Makes <b> tags.', ['cuts description characters']],
    ['vscode', 'description: a\ndisable-model-invocation: yes', ['ignores disable-model-invocation type']],
    ['opencode', 'license: MIT', ['unlists description missing']],
  ])('%s on %j', (agent, lines, expected) => expect(effects(agent, skillWith(lines))).toEqual(expected));

  test('go on past a byte order mark', () => {
    const skill = skillWith('description: [a]');
    expect(effects('codex', { ...skill, text: `\uFEFF${skill.text}` })).toEqual([
      'rejects - file',
      'rejects description type',
    ]);
  });

  test('a linked SKILL.md is skipped only where that is known', () => {
    const linked = { ...skillWith('description: a'), isLink: true };
    expect(
      PROFILES.filter((profile) => readSkill(profile, linked).status === 'rejected').map(({ id }) => id),
    ).toEqual(['codex']);
  });
});

describe('Cursor', () => {
  test('lists a valid skill, by its documentation', () => {
    expect(read('cursor', skillWith('description: a')).reason).toContain('documentation');
  });

  test.each(['description: a: b', 'license: MIT', 'description: a\ndisable-model-invocation: yes'])(
    'is unknown for %j',
    (lines) => {
      expect(read('cursor', skillWith(lines))).toMatchObject({ status: 'unknown', effects: [] });
    },
  );

  test('is unknown when the name differs from the folder', () => {
    expect(read('cursor', { ...skillWith('description: a'), folderName: 'other' }).status).toBe('unknown');
  });
});

test.each([
  ['description: a\nmodel: opus', 'pdf', 'rejects model unknown-key'],
  ['description: Makes <b> tags.', 'pdf', 'rejects description characters'],
  ['description: yes', 'pdf', 'rejects description type'],
  ['description: a', 'claude-helper', 'rejects name characters'],
  ['description: a', 'a--b', 'rejects name characters'],
  [`description: a\ncompatibility: ${'c'.repeat(501)}`, 'pdf', 'rejects compatibility length'],
])('an upload is refused (%#)', (lines, name, effect) =>
  expect(effects('claude-ai', skillWith(lines, name))).toEqual([effect]),
);

describe('unusual input', () => {
  const levels = Array.from(
    { length: 12 },
    (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`,
  );

  test.each([
    ['deep nesting', `a: ${'['.repeat(3000)}`],
    ['an alias bomb', `a0: &a0 [x]\n${levels.join('\n')}`],
    ['an alias of itself', 'a: &a [*a]'],
  ])('%s gives no verdict', (_, lines) => {
    for (const agent of ['claude-code', 'codex', 'gemini-cli', 'copilot-cli', 'opencode'] as const) {
      expect(read(agent, skillWith(`description: a\n${lines}`)).status).toBe('unknown');
    }
  });

  test('JavaScript frontmatter is not run', () => {
    const skill = skillOnDisk({ 'SKILL.md': '---js\n{ name: (globalThis.wasRun = "pdf") }\n---\n' });
    expect(read('opencode', skill).status).toBe('unknown');
    expect(globalThis).not.toHaveProperty('wasRun');
  });

  test('__proto__ is a key like any other', () => {
    for (const profile of PROFILES) {
      const { fields, status } = readSkill(profile, skillWith('description: a\n__proto__:\n  planted: b'));
      expect(status).not.toBe('unknown');
      expect([...fields.keys()]).toEqual(['name', 'description', '__proto__']);
    }
    expect({}).not.toHaveProperty('planted');
  });

  test.each(['\n', ' ', '#\n', '\n--- x'])('2 MB of %j is read in linear time', (unit) => {
    const filler = unit.repeat(2_000_000 / unit.length);
    const start = performance.now();
    for (const text of [`---\nname: pdf\n---\n${filler}`, `---\n${filler}`, filler]) {
      for (const profile of PROFILES) readSkill(profile, skillOnDisk({ 'SKILL.md': text }));
    }
    expect(performance.now() - start).toBeLessThan(5000);
  });

  test('any text gets a reading, and none from an internal error', () => {
    const words = '---|\n|\r\n|\n  |\nname: |\ndescription: |\nmetadata:|&a |*a|<<: |- |? |!!int |...|😀';
    const pieces = fc.constantFrom(...words.split('|'), ...' \t:#"\'[]{},|>\\%@`a1\uFEFF'.split(''));
    const text = fc.array(pieces, { maxLength: 30, size: 'max' }).map((parts) => parts.join(''));
    const property = fc.property(text, text, (frontmatter, sidecar) => {
      const skill = skillOnDisk({ 'SKILL.md': `---\n${frontmatter}\n---\n`, 'agents/openai.yaml': sidecar });
      for (const profile of PROFILES) {
        const reading = readSkill(profile, skill);
        expect(reading.reason).not.toContain('could not read');
        expect(reading.status === 'rejected').toBe(reading.effects.some(({ kind }) => kind === 'rejects'));
        expect(listingEntry(profile, reading, skill) !== undefined).toBe(
          reading.status === 'listed' && profile.listing !== 'unknown',
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
