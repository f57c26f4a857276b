import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseDocument } from 'yaml';
import { edit } from '../../../server/src/core/changes/change';
import { fixAll, fixOnSave } from '../../../server/src/core/lint/fixAll';
import { invalidYaml } from '../../../server/src/core/rules/frontmatter/invalidYaml';
import { insertAt } from '../../../server/src/core/text/edit';
import { demo, skillText } from '../../support/project';
import { wordsIn } from '../../support/words';

const fields = (text) => skillText({ fields: text });
const HEAD = 'name: demo\ndescription: Sorts invoices.\n';

test.each([
  fields('description: Sorts invoices.\nauthor Jane Doe'),
  fields('description: Sorts invoices.\n作者：张三'),
  fields('description: Sorts invoices.\n// TODO'),
  fields('description: Sorts invoices. #TODO: shorten'),
  fields('description: Use when: asked. #TODO'),
  fields('description: Use when: asked.\n  автор: Ана'),
  fields('description: #TODO'),
  fields('description: Sorts invoices #todo shorten it.'),
  fields('description: Sorts invoices. #shorten it.'),
  fields('description: Sorts invoices #shorten'),
  fields('description: >\n  Sorts invoices.\nauthor Jane Doe'),
  fields('description: "Sorts invoices.\nauthor Jane Doe'),
  fields('description: "Sorts invoices.\nTriggers: bills"'),
  fields('description: "Sorts invoices.”'),
  fields('description: "Sorts invoices." // TODO'),
  fields('description: "Sorts invoices.",'),
  fields('description: "It\\\'s for invoices."'),
  fields('description: "Caf\\u00e9 bills in C:\\pdfs"'),
  fields('description: !include about.txt'),
  fields('description: &about Sorts invoices.'),
  fields('description: Sorts invoices. license: MIT'),
  fields('metadata: author: me'),
  fields('metadata:\n    links:\n\thome: here'),
  fields('allowed-tools: "Read", "Grep"'),
  fields('compatibility: [claude, codex]'),
  fields('compatibility:\n  python: 3'),
  fields('license: MIT\nlicense: ISC\nlicense: MIT'),
  `---\n${HEAD}\nSort them.\n\n---\n\nMore.\n`,
  `---\n${HEAD}\nNote: sort by: date\n\n---\n\nMore.\n`,
  `---\n${HEAD}\nusage: sort: by date\n\nMore.\n`,
  `---\n${HEAD}\n# Tools\nallowed-tools: Read\n\nSort them.\n`,
  `---\n${HEAD}\n    sort --by date\n\nSort them.\n`,
  `---\nname: demo\ndescription: |\n  Sorts\n  ...\n  and files.\n\nSort them.\n`,
  `${HEAD}\nSort them.\n\n---\n\nMore.\n`,
  `<!-- a -->\nDraft\n<!-- b -->\n---\n${HEAD}---\n`,
])('%j could mean two things, so it is reported and left', (text) => {
  for (const eol of ['\n', '\r\n']) {
    const skill = demo({ text: text.replaceAll('\n', eol) });
    expect(skill.brief()).not.toEqual([]);
    expect(skill.fixAll().main()).toBe(text.replaceAll('\n', eol));
  }
});

test('with CR for a line ending, the next line is not joined either', () => {
  const text = fields('description: Use when: asked.\nauthor Jane Doe').replaceAll('\n', '\r');
  expect(demo({ text }).fixAll().main()).toBe(text);
});

test('a map of the sidecar is not made text', () => {
  const files = { 'agents/openai.yaml': 'policy: allow_implicit_invocation: false\n' };
  expect(demo({ files }).fixAll().read('demo/agents/openai.yaml')).toBe(files['agents/openai.yaml']);
});

const phrase = fc
  .array(fc.constantFrom('sorts', 'Bills', 'счёт', '整理', 'فاتورة', 'चालान', '請求書', 'Rechnung'), {
    minLength: 2,
    maxLength: 3,
  })
  .map((words) => words.join(' '));
const shaped = (...shapes) =>
  fc
    .tuple(fc.constantFrom(...shapes), phrase, phrase)
    .map(([shape, a, b]) => shape.replace('A', a).replace('Z', b));

/** Every word of these belongs to the value. */
const value = shaped(
  'A',
  'A: Z',
  'A: Z',
  '"A"',
  '"A',
  '"A" Z',
  "'A's Z'",
  '[A] Z',
  '`A` Z',
  '>\n  A\n  Z',
  'A\n\tZ',
  'A: x\n  Z',
);
/** No word of these belongs to any value. */
const decoy = fc.oneof(
  { weight: 3, arbitrary: fc.constant('') },
  {
    weight: 1,
    arbitrary: shaped('\nA', '\nA：Z', '\n// A', '\n# A', '\n<!-- A -->', '\n* A', '\n(A)', '\n\nA'),
  },
);
const paragraph = shaped(
  'A.',
  '# A',
  'Note: A',
  'Note: A: Z',
  'usage: A',
  '    A',
  '- A',
  '---',
  '...',
  '> A',
);
const document = fc.record({
  values: fc.tuple(value, value),
  comment: fc.option(shaped(' #A', ' #A: Z', ' # A'), { nil: '', freq: 2 }),
  decoys: fc.tuple(decoy, decoy),
  opening: fc.constantFrom('---\n', '---\n', '---\n', '', '----\n', '\n---\n'),
  closing: fc.constantFrom('---\n', '---\n', '', '--\n'),
  body: fc.array(paragraph, { maxLength: 4 }).map((paragraphs) => `\n${paragraphs.join('\n\n')}\n`),
  eol: fc.constantFrom('\n', '\r\n'),
});

test('no unattended fix adds a word to a field or the body, or takes one', () => {
  let mended = 0;
  fc.assert(
    fc.property(document, ({ values, comment, decoys, opening, closing, body, eol }) => {
      // A rule straight after the fields is their closing fence.
      fc.pre(closing !== '' || !body.startsWith('\n---'));
      // In a block or an open quote, `#` is text.
      const note = /^>|^"[^"]*$/.test(values[0]) ? '' : comment;
      const yaml = `name: demo\ndescription: ${values[0]}${note}${decoys[0]}\ncompatibility: ${values[1]}${decoys[1]}\n`;
      const text = (opening + yaml + closing + body).replaceAll('\n', eol);
      const fixed = demo({ text }).fixAll().main().replaceAll(eol, '\n');
      expect(wordsIn(fixed)).toEqual(wordsIn(text));
      expect(fixed.endsWith(body)).toBe(true);
      for (const line of decoys) expect(fixed).toContain(`${line}\n`);

      const [, head, rest] = /^---\n([^]*?)^---\n([^]*)/m.exec(fixed) ?? [];
      const parsed = parseDocument(head ?? '[');
      // Left alone but for a blank first line, a rule in the body may still pass for the closing fence.
      const isChanged = fixed !== text.replaceAll(eol, '\n').trimStart();
      if (!isChanged || parsed.errors.length > 0) return;
      const { name, description, compatibility, ...others } = parsed.toJS();
      expect([name, description, compatibility].map(wordsIn)).toEqual(['demo', ...values].map(wordsIn));
      expect(others).toEqual({});
      // A comment under unclosed fields is as much a heading.
      expect(closing ? [body] : [body, `${decoys[1].slice(1)}\n${body}`]).toContain(rest);
      mended++;
    }),
    { seed: Number(process.env.FUZZ_SEED ?? 12), numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
  );
  expect(mended).toBeGreaterThan(40);
});

test('fix on save edits the saved buffer alone, whatever a fix holds', () => {
  const made = demo({ text: `\uFEFF${fields('argument-hint: [a]')}`, files: { 'notes.md': 'Notes' } });
  const check = vi.spyOn(invalidYaml, 'check').mockImplementation(function* ({ skill }) {
    const notes = skill.text('notes.md');
    const change = () => [skill.main.file, notes].map((file) => edit(file, insertAt(file.text.length, '!')));
    if (notes.text === 'Notes')
      yield { span: { start: 0, end: 0 }, message: '', fixes: [{ title: '', isSafe: true, change }] };
  });
  onTestFinished(() => check.mockRestore());
  made.fs.apply(fixOnSave(made.context(), '/project/demo/SKILL.md'));
  expect(made.main()).toBe(`\uFEFF${fields('argument-hint: "[a]"')}`);
  expect(made.read('demo/notes.md')).toBe('Notes');
  expect(fixAll(made.context()).change).toHaveLength(2);
});
