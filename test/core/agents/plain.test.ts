import { expect, test } from 'vitest';
import { parseInFull } from '../../../server/src/core/agents/parser/frontmatter';
import { parsePlain } from '../../../server/src/core/agents/parser/plain';
import { PROFILES } from '../../../server/src/core/agents/profiles';
import { readPlainYaml } from '../../../server/src/core/parse/plainYaml';
import { sampleYaml } from '../parse/yamlSources';

test("plain frontmatter is read as each agent's own parser reads it", () => {
  const sources = sampleYaml(13, 8000);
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
