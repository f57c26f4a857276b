import { expect, test } from 'vitest';
import { demo } from '../../support/project';

test.each([
  ['notes.md', 'print("")', ['unused-document']],
  ['notes.md', 'open("notes.md")', []],
  ['references/notes.md', 'os.listdir("references")', []],
  ['references/notes.md', 'os.listdir("assets")', ['unused-document']],
])('%s, with a script that says %s', (path, code, rules) => {
  const made = demo({ body: 'Run `python3 scripts/a.py`.', files: { [path]: '', 'scripts/a.py': code } });
  expect(made.findings().map(({ rule }) => rule)).toEqual(rules);
});
