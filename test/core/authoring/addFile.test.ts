import { expect, test } from 'vitest';
import {
  firstTextOf,
  mentionFile,
  pathForNewFile,
  SCRIPT_LANGUAGES,
} from '../../../server/src/core/authoring/addFile';
import { demo, skillText } from '../../support/project';

function add(made, file, when = 'it fails') {
  const skill = made.skill();
  const path = pathForNewFile(skill, file);
  made.fs.apply([
    { kind: 'write', path: skill.pathOf(path), content: firstTextOf(path) },
    ...mentionFile(skill, file, path, when),
  ]);
  return path;
}
const reference = (fileName) => ({ kind: 'reference', fileName });
const LINE = 'Read [Error codes](references/error-codes.md) when it fails.';

test.each([
  ['Sort.', `Sort.\n\n## References\n\n- ${LINE}`],
  ['## References\n\n* One  \n\n## End', `## References\n\n* One  \n* ${LINE}\n\n## End`],
  ['## references\n\nSome text.', `## references\n\nSome text.\n\n- ${LINE}`],
  ['```\n## References\n```', `\`\`\`\n## References\n\`\`\`\n\n## References\n\n- ${LINE}`],
  ['See `references/error-codes.md`.', 'See `references/error-codes.md`.'],
])('mentions the file in %j, with either line ending', (before, after) => {
  for (const eol of ['\n', '\r\n']) {
    const made = demo({ text: skillText({ body: before }).replaceAll('\n', eol) });
    add(made, reference('error-codes'), 'When it fails');
    expect(made.main()).toBe(skillText({ body: after }).replaceAll('\n', eol));
  }
});

test('ends a file that had no final newline', () => {
  const made = demo({ text: skillText().trimEnd() });
  add(made, reference('error-codes'));
  expect(made.main()).toBe(`${skillText()}\n## References\n\n- ${LINE}\n`);
});

test.each([
  ...['a b', '错误 (旧)', '[x] #1 100%', '$1 `a` &amp;', 'references/v1.2'].map(reference),
  { kind: 'asset', fileName: "it's {{x}}.html" },
  ...SCRIPT_LANGUAGES.map((language) => ({ kind: 'script', fileName: 'tidy', language })),
])('$fileName is reached from SKILL.md, with no finding', (file) => {
  const made = demo();
  const path = add(made, file);
  expect(made.skill().graph.reaches(path)).toBe(true);
  expect(made.brief()).toEqual([]);
});

const [python, bash, node] = SCRIPT_LANGUAGES;
const script = (fileName, language) => ({ kind: 'script', fileName, language });

test.each([
  ['check', node, 'check.mjs'],
  ['check.js', node, 'check.js'],
  ['scripts/check.cjs', node, 'check.cjs'],
  ['check.bash', bash, 'check.bash'],
  ['check.py', python, 'check.py'],
  ['check-v1.2', python, 'check-v1.2.py'],
])('a script named %s gets one extension', (fileName, language, expected) => {
  expect(add(demo(), script(fileName, language))).toBe(`scripts/${expected}`);
});

test.each([
  [script('check.py', node), 'ends in .py, and a Node.js script ends in .mjs, .js or .cjs'],
  [script('check.ts', node), 'ends in .ts'],
  [script('check.MJS', node), 'ends in .MJS'],
  [script('check.', python), 'ends with a dot'],
  [reference('notes.'), 'ends with a dot'],
  [reference(' '), 'is empty'],
  [reference('../up'), 'has a slash'],
  [reference('a\nb'), 'every system'],
  [reference('nul'), 'every system'],
  [reference('skill'), 'second skill'],
  [reference('TAKEN'), 'already exists'],
  [{ kind: 'asset', fileName: 'tls.p12' }, 'private key'],
  [{ kind: 'script', fileName: 'a; b', language: SCRIPT_LANGUAGES[1] }, 'goes into a command'],
  [{ kind: 'script', fileName: 'a', language: SCRIPT_LANGUAGES[1] }, 'is a link'],
])('refuses %j', (file, reason) => {
  const made = demo({ files: { 'references/taken.md': '', '../bin/x': '', scripts: { linkTo: '../bin' } } });
  expect(() => add(made, file)).toThrow(reason);
});
