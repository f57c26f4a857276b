import { visit } from 'jsonc-parser';
import { dirname, relative } from 'pathe';
import type { Config } from '../config/config';
import type { TextEdit } from '../text/edit';
import { spanAt } from '../text/span';
import type { EditOperation } from './change';
import { placeAfter, type Move } from './relocation';

/** Keeps what skillwright.json says of a skill, where a glob in `ignore` or `paths` starts with what moves. */
export function followInConfig({ file }: Config, moves: readonly Move[]): EditOperation[] {
  const folder = dirname(file.path);
  const place = placeAfter(
    moves.map(({ from, to }) => ({ from: relative(folder, from), to: relative(folder, to) })),
  );
  const edits: TextEdit[] = [];
  visit(file.text, {
    onLiteralValue(value: unknown, offset, length, _line, _character, pathOf) {
      const key = pathOf().at(-2);
      if (typeof value !== 'string' || (key !== 'ignore' && key !== 'paths') || place(value) === value)
        return;
      edits.push({ span: spanAt(offset, length), text: JSON.stringify(place(value)) });
    },
  });
  return edits.length > 0 ? [{ kind: 'edit', file, edits }] : [];
}
