import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, scratch } from '../support/disk';
import { skillText } from '../support/skills';

const wide = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['Windows-1252', Buffer.from('# généré\nvendor/\ndonnées/\n', 'latin1')],
  [
    'UTF-8 with one stray byte',
    Buffer.concat([Buffer.from('# \x96\n', 'latin1'), Buffer.from('vendor/\ndonnées/')]),
  ],
  ['a BOM and CRLF', '\uFEFFvendor/\r\ndonnées/\r\n'],
  ['UTF-16', wide('\uFEFFvendor/\r\ndonnées/\r\n')],
  ['big-endian UTF-16', wide('\uFEFFvendor/\ndonnées/').swap16()],
  ['UTF-16 appended to UTF-8', Buffer.concat([Buffer.from('données/\n'), wide('vendor/\r\n')])],
])('--fix keeps out of the folders of a .gitignore in %s', (_, gitignore) => {
  const faulty = `\uFEFF${skillText()}`;
  const paths = ['skills', 'vendor', 'données'].map((folder) => `${folder}/demo/SKILL.md`);
  const cwd = scratch({
    '.gitignore': gitignore,
    ...Object.fromEntries(paths.map((path) => [path, faulty])),
  });
  runCli(cwd, ['check', '--fix']);
  expect(paths.map((path) => readFileSync(join(cwd, path), 'utf8'))).toEqual([skillText(), faulty, faulty]);
});
