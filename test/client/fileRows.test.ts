import { expect, test } from 'vitest';
import { choicesAfter, fileRowsOf } from '../../client/src/features/sharing/fileRows';

const report = {
  files: ['SKILL.md', 'key.txt', 'notes.md'],
  leftOut: [
    { path: 'build.log', reason: 'ignored' },
    { path: '.git', reason: 'version control', isFinal: true },
  ],
  errors: [
    { message: 'Holds a key.', stop: { kind: 'secret', path: 'key.txt' } },
    { message: 'Holds a token.', stop: { kind: 'secret', path: 'key.txt' } },
    { message: 'Leads outside.', stop: { kind: 'final', path: 'link' } },
  ],
};

test('each file that can be chosen has one row, and a secret starts unticked', () => {
  expect(
    fileRowsOf(report).map(({ group, path, picked = false, detail }) => [group, path, picked, detail]),
  ).toEqual([
    ['To decide', 'key.txt', false, 'Holds a key. Holds a token.'],
    ['Left out', 'build.log', false, undefined],
    ['Goes in', 'SKILL.md', true, undefined],
    ['Goes in', 'notes.md', true, undefined],
  ]);
});

test('what is not ticked stays behind', () => {
  expect(choicesAfter(report, {}, new Set(['SKILL.md']))).toEqual({
    include: [],
    exclude: ['link', 'key.txt', 'notes.md'],
    allowSecrets: [],
  });
});

test('a tick allows that file alone, and undoes an earlier exclusion', () => {
  const ticked = new Set(['SKILL.md', 'notes.md', 'key.txt', 'build.log']);
  expect(choicesAfter(report, { exclude: ['build.log', 'old.md'] }, ticked)).toEqual({
    include: ['build.log'],
    exclude: ['old.md', 'link'],
    allowSecrets: ['key.txt'],
  });
});
