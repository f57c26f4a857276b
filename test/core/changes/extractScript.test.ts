import { expect, test } from 'vitest';
import { extractScript } from '../../../server/src/core/changes/extractScript';
import { demo, skillText } from '../../support/project';
import { spanOf } from './refactoringSupport';

function offerIn(made) {
  const skill = made.skill();
  return extractScript(skill, skill.main, spanOf(skill.main, 'first'));
}

function extract(options) {
  const made = demo(options);
  made.fs.apply(offerIn(made).change());
  return made;
}

test('the code moves, and the command that runs it stays', () => {
  const made = extract({ body: '## Sort rows\n\n```python title="x"\nif "first":\n    print()\n```\nDone.' });
  expect(made.read('demo/scripts/sort_rows.py')).toBe('if "first":\n    print()\n');
  expect(made.main()).toContain('## Sort rows\n\n```bash\npython3 scripts/sort_rows.py\n```\nDone.');
  expect(made.brief()).toEqual([]);
});

test.each([
  ['1. Go:\n\n   ~~~sh\n   first\n\n     second\n   ~~~', '   ~~~bash\n   bash scripts/task.sh\n   ~~~'],
  ['- ```sh\n  first\n\n    second\n  ```', '- ```bash\n  bash scripts/task.sh\n  ```'],
  ['> ```sh\n> first\n>\n>   second\n> ```', '> ```bash\n> bash scripts/task.sh\n> ```'],
])('the margin of %j stays behind', (body, left) => {
  const made = extract({ body });
  expect(made.read('demo/scripts/task.sh')).toBe('first\n\n  second\n');
  expect(made.main()).toContain(left);
});

test('a script from a CRLF file has LF, and overwrites nothing', () => {
  const text = skillText({ body: '```sh\nfirst\nsecond\n```' }).replaceAll('\n', '\r\n');
  const made = extract({ text, files: { 'scripts/task.sh': 'mine\n' } });
  expect(made.read('demo/scripts/task-2.sh')).toBe('first\nsecond\n');
  expect(made.main()).toContain('```bash\r\nbash scripts/task-2.sh\r\n```\r\n');
});

test.each([
  ['## JSON\n\n```py\nimport json\nprint("first")\n```', 'scripts/run_json.py'],
  ['```js\nimport os from "os";\nconsole.log("first", os.EOL);\n```', 'scripts/task.mjs'],
  ['```js\nif (process.env.first) {\n  console.log(await fetch("/"));\n}\n```', 'scripts/task.mjs'],
  ['```ts\nconst first: number = await Promise.resolve(1);\nconsole.log(first);\n```', 'scripts/task.mts'],
  [
    '```js\nconst os = require("os");\nasync function first() {\n  await os.EOL;\n}\nfirst();\n```',
    'scripts/task.cjs',
  ],
  ['```js\nconst os = require("os");\nconsole.log("first");\n```', 'scripts/task.cjs'],
])('%j gets a name that runs', (body, path) => {
  expect(offerIn(demo({ body })).title).toBe(`Extract code block to ${path}`);
});

test('a document that only the code named is still named', () => {
  const made = extract({ body: '```sh\nfirst\ncat references/a.md\n```', files: { 'references/a.md': '' } });
  expect(made.main()).toContain('# Uses references/a.md\n');
  expect(made.brief()).toEqual([]);
});

test('what may be an argument variable is warned of', () => {
  expect(offerIn(demo({ body: "```sh\nfirst\nls | awk '{ print $1 }'\n```" })).warning).toContain('"$1"');
});

test.each([
  '```json\nfirst\nsecond\n```',
  '```!\nfirst\nsecond\n```',
  '```sh\nfirst\n```',
  '```sh\nfirst\na\nb',
  'Pick one:\n\n```sh\nfirst\nsecond\n```',
  'Never run these:\n\n```sh\nfirst\nsecond\n```',
])('nothing is offered for %j', (body) => expect(offerIn(demo({ body }))).toBeUndefined());
