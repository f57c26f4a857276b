import fc from 'fast-check';
import { expect, test } from 'vitest';
import { possibleOnly, rewrite, textAfter } from '../../../server/src/core/changes/readdress';
import { applyEdits } from '../../../server/src/core/text/edit';
import { TextFile } from '../../../server/src/core/text/textFile';

const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\r\n', '😀') });
const SEEDED = { seed: 12 };

test('rewriting a file gives exactly the other text', () => {
  const property = fc.property(text, text, (old, fresh) => {
    expect(textAfter(rewrite(new TextFile('/a.md', old), fresh))).toBe(fresh);
  });
  fc.assert(property, SEEDED);
});

test('the sure edits and then the possible ones give what all at once would', () => {
  const piece = fc.tuple(fc.constantFrom('kept', 'edits', 'possibleEdits'), text, text);
  const property = fc.property(fc.array(piece), (pieces) => {
    const operation = { kept: [], edits: [], possibleEdits: [] };
    let [before, after] = ['', ''];
    for (const [kind, old, fresh] of pieces) {
      const start = before.length;
      before += `.${old}`;
      after += kind === 'kept' ? `.${old}` : fresh;
      operation[kind].push({ span: { start, end: before.length }, text: fresh, doubt: 'A bare name' });
    }
    const { file, possibleEdits } = possibleOnly({ ...operation, file: new TextFile('/a.md', before) });
    expect(applyEdits(file.text, possibleEdits)).toBe(after);
  });
  fc.assert(property, SEEDED);
});
