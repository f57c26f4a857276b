import { expect, test } from 'vitest';
import { readPlainYaml } from '../../../server/src/core/parse/plainYaml';
import { parseAnyYamlMap, parseYamlMap } from '../../../server/src/core/parse/yamlMap';
import { sampleYaml } from './yamlSources';

test.each(['\n', '\r\n'])(
  'plain YAML has the types, styles and spans that the parser gives it, with %j',
  (eol) => {
    const plain = sampleYaml(14, 6000)
      .map((source) => `${source}\n`.replaceAll('\n', eol))
      .filter((source) => readPlainYaml(source));
    expect(plain.length).toBeGreaterThan(700);
    for (const source of plain) {
      const text = `---${eol}${source}---${eol}`;
      const span = { start: 3 + eol.length, end: 3 + eol.length + source.length };
      expect(parseYamlMap(text, span), `for ${JSON.stringify(source)}`).toEqual(parseAnyYamlMap(text, span));
    }
  },
);
