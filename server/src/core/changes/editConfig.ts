import { applyEdits, modify, type JSONPath } from 'jsonc-parser';
import { dirname, relative } from 'pathe';
import type { Config } from '../config/config';
import { CONFIG_FILE, type ConfigData } from '../config/schema';
import { spanAt } from '../text/span';
import { edit, type Change } from './change';

/** The skillwright.json that governs a skill, or the folder where one would be made. */
export type ConfigPlace = Config | string;

export function turnRuleOff(place: ConfigPlace, skillRoot: string, ruleId: string): Change {
  const folder = typeof place === 'string' ? place : dirname(place.file.path);
  const glob = (relative(folder, skillRoot) || '.').replace(/[*?[\]{}()!+@|]/g, '\\$&');
  const overrides = dataOf(place).overrides ?? [];
  const index = overrides.findLastIndex(({ paths }) => paths.length === 1 && paths[0] === glob);
  if (index >= 0) return setValue(place, ['overrides', index, 'rules', ruleId], 'off');
  return setValue(place, ['overrides', overrides.length], { paths: [glob], rules: { [ruleId]: 'off' } });
}

export function allowKey(place: ConfigPlace, key: string): Change {
  return setValue(place, ['allowedKeys', dataOf(place).allowedKeys?.length ?? 0], key);
}

function dataOf(place: ConfigPlace): ConfigData {
  return typeof place === 'string' ? {} : place.data;
}

function setValue(place: ConfigPlace, path: JSONPath, value: unknown): Change {
  const isArrayInsertion = typeof path.at(-1) === 'number';
  if (typeof place === 'string') {
    const edits = modify('{}\n', path, value, {
      isArrayInsertion,
      formattingOptions: { insertSpaces: true, tabSize: 2 },
    });
    return [{ kind: 'write', path: `${place}/${CONFIG_FILE}`, content: applyEdits('{}\n', edits) }];
  }
  // The library's formatter would also reflow the neighbouring lines, so the new text only copies their spacing.
  const { file } = place;
  const edits = modify(file.text, path, value, { isArrayInsertion, getInsertionIndex: () => 0 }).map(
    ({ offset, length, content }) => {
      const gap = /^\s*/.exec(file.text.slice(offset))![0];
      const text = content.startsWith(',')
        ? `,${gap.includes('\n') ? `\n${/^\s*/.exec(file.lineAround(offset))![0]}` : ' '}${content.slice(1)}`
        : content.endsWith(',')
          ? gap + content
          : content;
      return { span: spanAt(offset, length), text };
    },
  );
  return [edit(file, ...edits)];
}
