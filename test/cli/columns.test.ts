import { expect, test } from 'vitest';
import { columnsOf } from '../../server/src/cli/formats/columns';

test.each([
  ['pdf', 3],
  ['表单', 4],
  ['e\u0301', 1],
  ['𠀀😀', 4],
  ['a\u200Bb…', 3],
])('%j takes %i columns', (text, columns) => expect(columnsOf(text)).toBe(columns));
