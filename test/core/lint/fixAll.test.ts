import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { yamlString } from '../../../server/src/core/parse/yamlQuote';
import { demo, skillText } from '../../support/project';

const WORDS = [
  'files',
  'Use when:',
  'to #billing',
  '"hi"',
  "it's",
  '[Beta]',
  '`x`',
  'C:\\dir',
  '整理',
  'счёт',
  '😀',
  '*',
  '&',
  '{a}',
  '50%',
  'a,b',
  '@me',
  '12',
  '!',
];
const typed = fc
  .array(fc.constantFrom(...WORDS), { minLength: 2, maxLength: 7 })
  .map((words) => words.join(' '));
const eol = fc.constantFrom('\n', '\r\n');
const isProblem = ({ severity }) => severity !== 'info';

test('a quoted value reads back as typed, and every other byte is left alone', () => {
  fc.assert(
    fc.property(typed, eol, (value, ending) => {
      // A value wholly in quotes or brackets is the author's own YAML.
      fc.pre(!/^"[^]*"$|^"hi" .*#/.test(value));
      const text = skillText({
        fields: `# A comment\ndescription: ${value}\nlicense:   MIT # spaced`,
        body: 'Body:  #1 \t',
      }).replaceAll('\n', ending);
      const skill = demo({ text });
      skill.fixAll();
      // What may be a comment, an anchor or a tag is only offered a fix.
      if (/#|^[&!]/.test(value) && skill.findings().some(isProblem)) skill.fix();
      const fixed = skill.main();
      expect(parse(fixed.split('---')[1]).description).toBe(value);
      expect(fixed.replace(/description: .*/, '')).toBe(text.replace(/description: .*/, ''));
      expect(skill.findings().filter(isProblem)).toEqual([]);
    }),
    { seed: 5, numRuns: 400 },
  );
});

const FAULTS = [
  (text) => text.replace('Use when asked', 'Use when: asked'),
  (text) => text.replace('license: MIT', 'license: MIT\nlicense: MIT'),
  (text) => text.replace('metadata:\n  ', 'metadata:\n\t'),
  (text) => text.replace('"[file]"', '[file]'),
  (text) => text.replace('user-invocable: true', 'user-invocable: yes'),
  (text) => text.replace('(references/语气.md)', '(References/语气.md)'),
  (text) => text.replace('scripts/run.py', 'scripts\\run.py'),
  (text) => `<!-- note -->\n${text}`,
  (text) => `\uFEFF${text}`,
];
const SOUND = skillText({
  fields: 'license: MIT\nargument-hint: "[file]"\nuser-invocable: true\nmetadata:\n  author: Ана',
  body: 'Read [tone](references/语气.md), then `{baseDir}/scripts/run.py`.',
});
const faulty = fc.tuple(fc.subarray(FAULTS, { minLength: 1 }), eol).map(([faults, ending]) => {
  const text = faults.reduce((result, fault) => fault(result), SOUND).replaceAll('\n', ending);
  return () => demo({ text, files: { 'references/语气.md': '', 'scripts/run.py': '' } });
});

test('fix-all mends any mix of safe faults, and a second run changes nothing', () => {
  fc.assert(
    fc.property(faulty, (make) => {
      const skill = make().fixAll();
      const once = skill.main();
      expect(skill.brief()).toEqual([]);
      expect(skill.fixAll().main()).toBe(once);
    }),
    { seed: 6, numRuns: 100 },
  );
});

test('each fix removes its finding and adds none', () => {
  fc.assert(
    fc.property(faulty, fc.nat(), (make, pick) => {
      const skill = make();
      const findings = skill.findings();
      const chosen = findings[pick % findings.length];
      skill.fs.apply(chosen.fixes()[0].change());
      expect(
        skill
          .findings()
          .map(({ rule }) => rule)
          .sort(),
      ).toEqual(
        findings
          .filter((each) => each !== chosen)
          .map(({ rule }) => rule)
          .sort(),
      );
    }),
    { seed: 7, numRuns: 150 },
  );
});

test('any text written as a YAML value reads back, in YAML 1.1 and 1.2', () => {
  fc.assert(
    fc.property(
      fc.oneof(
        typed,
        fc.string({ unit: 'binary' }),
        fc.constantFrom('yes', '2024-01-01', 'a ---- b', '~', ' '),
      ),
      (text) => {
        for (const version of ['1.1', '1.2'])
          expect(parse(`key: ${yamlString(text)}`, { version }).key).toBe(text);
        expect(yamlString(text)).not.toMatch(/---|\n/);
      },
    ),
    { seed: 8, numRuns: 500 },
  );
});
