import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readStructure } from '../../../server/src/core/parse/structure';
import { updateStructure } from '../../../server/src/core/parse/updateStructure';
import { TextFile } from '../../../server/src/core/text/textFile';

const LINES =
  '# A,# A,## B,## B,# a | b,#,text,中文,,,,- item,  nested,  # in,    code,> quote,> # q,```,~~~,===,---,| a | b |,|-|-|,-|-,1. x'.split(
    ',',
  );
const lines = (maxLength) =>
  fc
    .array(fc.tuple(fc.constantFrom(...LINES), fc.constantFrom('\n', '\n', '\n', '\r\n', '\r', '')), {
      maxLength,
      size: 'max',
    })
    .map((parts) => parts.flat().join(''));

function versionOf(head, body) {
  const file = new TextFile('', head + body);
  const start = head.length;
  return {
    file,
    text: file.text,
    start,
    structure: readStructure(file, { start, end: file.text.length }, {}),
  };
}

test('a structure that is updated equals one that is parsed afresh', () => {
  const head = fc.constantFrom('', '---\n', '---\na: b\n---\n');
  let updates = 0;
  fc.assert(
    fc.property(
      head,
      head,
      lines(25),
      lines(3),
      fc.nat(),
      fc.nat(12),
      (oldHead, newHead, body, typed, place, cut) => {
        const at = place % (body.length + 1);
        const edited = versionOf(newHead, body.slice(0, at) + typed + body.slice(at + cut));
        const updated = updateStructure(versionOf(oldHead, body), edited.file, edited.start);
        updates += Number(updated !== undefined);
        expect(updated ?? edited.structure).toEqual(edited.structure);
      },
    ),
    { seed: 1, numRuns: 4000 },
  );
  expect(updates).toBeGreaterThan(3000);
});

test('what lies before the edited section is not parsed again', () => {
  const old = versionOf('', '# A\n\nOne.\n\n# B\n\nTwo.\n');
  const { file } = versionOf('', '# A\n\nOne.\n\n# B\n\nTwo, three.\n');
  expect(updateStructure(old, file, 0).leaves[1]).toBe(old.structure.leaves[1]);
});
