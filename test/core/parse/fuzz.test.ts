import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completionsAt } from '../../../server/src/core/assist/completion';
import { hoverAt } from '../../../server/src/core/assist/hover';
import { lensesOf } from '../../../server/src/core/assist/lenses';
import { Refusal, storedAfter } from '../../../server/src/core/changes/change';
import { demo } from '../../support/project';

const YAML = [
  'name: ',
  'description: ',
  'metadata:',
  'allowed-tools: ',
  'license',
  ': ',
  ':',
  '\n',
  '\n',
  '\r\n',
  '\r',
  '  ',
  '\t',
  '- ',
  '? ',
  '"',
  "'",
  '[',
  ']',
  '{',
  '}',
  '&a ',
  '*a',
  '!',
  '>',
  '|',
  ' #',
  '\\',
  '---',
  '...',
  '%',
  'demo',
  '中',
  '😀',
  '\ud83d',
  '：',
  '1',
  ',',
];
const MARKDOWN = [
  '[',
  ']',
  '(',
  ')',
  '](',
  ']: ',
  '<',
  '>',
  '`',
  '```',
  '\n',
  '\n\n',
  '\r\n',
  '\r',
  '    ',
  '\t',
  '# ',
  '- ',
  '> ',
  '|',
  '!',
  ' ',
  '\\',
  '#',
  '%',
  '%2',
  '*',
  '$1',
  '../',
  './',
  'references/',
  'a.md',
  'A b.md',
  'scripts/',
  '{baseDir}/',
  '中',
  '😀',
  '\u202E',
  '===',
  ':',
];
const soup = (parts) =>
  fc.array(fc.constantFrom(...parts), { maxLength: 30, size: 'max' }).map((picked) => picked.join(''));
const skills = fc.tuple(
  fc.constantFrom('---\n', '---\n', '', '\uFEFF---\r\n'),
  soup(YAML),
  fc.constantFrom('\n---\n', '\n---\n', '\n'),
  soup(MARKDOWN),
  soup(MARKDOWN),
);

function expectInside({ start, end }, file) {
  expect(
    0 <= start && start <= end && end <= file.text.length,
    `${start}-${end} of ${file.text.length}`,
  ).toBe(true);
}

test('no text makes a parser, rule, fix or assist throw, or a range leave its document', () => {
  fc.assert(
    fc.property(skills, fc.nat(), ([opening, yaml, closing, body, reference], cursor) => {
      const made = demo({
        text: (opening + yaml + closing + body).toWellFormed(),
        files: {
          'references/a.md': reference,
          'references/A b.md': '',
          'agents/openai.yaml': yaml.toWellFormed(),
        },
      });
      const skill = made.skill();
      for (const finding of made.findings()) {
        expect(finding.message).not.toContain('This rule failed');
        expectInside(finding.span, finding.file);
        for (const fix of finding.fixes()) {
          try {
            for (const operation of fix.change()) if (operation.file) storedAfter(operation);
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
          }
        }
      }
      for (const { span, document } of skill.graph.mentions) expectInside(span, document.file);
      const offset = cursor % (skill.main.file.text.length + 1);
      const assists = [
        hoverAt(skill, skill.main, offset),
        ...lensesOf(made.context()),
        ...completionsAt(skill, skill.main, offset, { inLinks: true, snippets: true }),
      ];
      for (const assist of assists) if (assist) expectInside(assist.span, skill.main.file);
    }),
    { seed: Number(process.env.FUZZ_SEED ?? 9), numRuns: Number(process.env.FUZZ_RUNS ?? 1000) },
  );
});

test('whatever fix-all does to any frontmatter, it loses no word', () => {
  const wordsOf = (text) => (text.match(/demo|中|😀|license|name|description|metadata/g) ?? []).sort();
  fc.assert(
    fc.property(skills, ([opening, yaml, closing, body]) => {
      const text = (opening + yaml + closing + body).toWellFormed();
      expect(new Set(wordsOf(demo({ text }).fixAll().main()))).toEqual(new Set(wordsOf(text)));
    }),
    { seed: Number(process.env.FUZZ_SEED ?? 10), numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
  );
});
