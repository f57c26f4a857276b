// YAML that is mostly plain, and often just short of it.
import fc from 'fast-check';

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

export function sampleYaml(seed, count) {
  return fc.sample(some(entry(2)), { seed, numRuns: count }).map((entries) => entries.join('\n'));
}
