import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseInFull } from '../../../server/src/core/agents/parser/frontmatter';
import { parsePlain } from '../../../server/src/core/agents/parser/plain';
import { PROFILES } from '../../../server/src/core/agents/profiles';
import { readPlainYaml } from '../../../server/src/core/parse/plainYaml';

const mostly = (usual, odd) => fc.oneof({ arbitrary: usual, weight: 12 }, { arbitrary: odd, weight: 1 });
const words = (text) => fc.constantFrom(...text.split(' '));
const mark = fc.constantFrom(
  ...' :#,-?[]{}"\'\\&*!|>%@`~=<.\t\n\u00A0\u0085\u2028\uFEFF\u0007',
  ': ',
  ' #',
  '---',
);
const keyword = words(
  'true false True no On y null ~ 0 1 1.0 1.10 1.2.3 010 1e3 0x1F 1_0 1:30 2027-01-02 .inf NaN e3',
);
const phrase = fc
  .tuple(
    words('Use pdf é 表 x'),
    fc.array(fc.oneof(words('a B 😀 7'), fc.constant(' z'), mark), { maxLength: 2 }),
  )
  .map(([first, rest]) => first + rest.join(''));
const text = mostly(
  fc.oneof(words('Use pdf'), phrase, phrase, keyword),
  fc.tuple(mark, phrase).map((parts) => parts.join('')),
);
const scalar = fc
  .tuple(fc.constantFrom('', '', '"', "'"), text)
  .map(([quote, inner]) => quote + inner + quote);
const key = mostly(
  words('name description metadata short-description a b_c constructor y E1'),
  fc.oneof(keyword, phrase),
);
const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
const indented = (lines, indents) =>
  fc
    .tuple(
      fc.constantFrom(...indents),
      some(fc.tuple(mostly(fc.constant(''), fc.constantFrom(' ', '\n')), lines)),
    )
    .map(([indent, all]) =>
      all.map(([slip, line]) => `\n${slip}${line}`.replace(/\n(?=.)/g, `\n${indent}`)).join(''),
    );
const entry = (depth) =>
  fc
    .tuple(
      key,
      fc.oneof(
        { arbitrary: scalar.map((value) => ` ${value}`), weight: 3 },
        some(scalar).map((items) => ` [${items.join(', ')}]`),
        indented(
          scalar.map((item) => `- ${item}`),
          ['', '  '],
        ),
        fc
          .tuple(mostly(words('> | >- |-'), words('>+ |2 a')), indented(text, [' ', '  ']))
          .map((parts) => ` ${parts.join('')}`),
        depth > 0 ? indented(entry(depth - 1), [' ', '  ']) : fc.constant(''),
      ),
      mostly(fc.constant(''), fc.constant('\n')),
    )
    .map(([name, value, gap]) => `${name}:${value}${gap}`);

test("plain frontmatter is read as each agent's own parser reads it", () => {
  const sources = fc.sample(some(entry(2)), { seed: 13, numRuns: 8000 }).map((entries) => entries.join('\n'));
  const plain = sources.filter((source) => readPlainYaml(source));
  expect(plain.length).toBeGreaterThan(1000);
  for (const source of plain) {
    for (const { id, parser } of PROFILES) {
      const quick = parsePlain(source, parser.syntax);
      if (!quick) continue;
      const { fields, fault, stoppedEarly = false } = parseInFull(source, parser.syntax);
      expect({ fields, fault, stoppedEarly }, `${id}: ${JSON.stringify(source)}`).toEqual({
        ...quick,
        stoppedEarly: false,
      });
    }
  }
});

test('spans are those of the source, with CRLF too', () => {
  const source = 'name: "pdf"\r\ntags: [a,  b]\r\nmetadata:\r\n  v: 1.0\r\n';
  const slice = ({ span }) => source.slice(span.start, span.end);
  const [name, tags, metadata] = readPlainYaml(source).map(({ value }) => value);
  expect([name, ...tags.items, metadata, metadata.entries[0].value].map(slice)).toEqual([
    '"pdf"',
    'a',
    'b',
    'v: 1.0',
    '1.0',
  ]);
});
