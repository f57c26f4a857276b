import { describe, expect, test } from 'vitest';
import { demo, skillText } from '../../support/project';
import { extractionAt } from './refactoringSupport';

describe.each(['\n', '\r\n'])('with line ending %j', (eol) => {
  const made = (body) => demo({ text: skillText({ body }).replaceAll('\n', eol) });
  const moved = (body, ...place) =>
    extractionAt(made(body).skill(), ...place)
      ?.change()[0]
      .content.replaceAll(eol, '\n');

  test.each([
    ['<rules>\n\n## A\n\nText.\n\n</rules>\n\n## B', '## A\n\nText.\n'],
    ['<规则>\n## A\n- one\n- two\n</规则>', '## A\n- one\n- two\n'],
    ['## A\n\nText.\n\n<details open>\n<summary>More</summary>\n\n## B\n\n</details>', '## A\n\nText.\n'],
    ['## A\n\nText.\n\n<!-- Old:\n\n## B\n\nGone. -->', '## A\n\nText.\n'],
    ['## A\n\nText.\n\n<!--\n## B\n\nNever closed.', '## A\n\nText.\n'],
    ['<a1>\n\n## A\n\nText.\n\n<b1>\n\nMore.</a1>\n\n</b1>', '## A\n\nText.\n'],
    ['## A\n\n<x>\n\nText.\n\n</x>\n\n## B', '## A\n\n<x>\n\nText.\n\n</x>\n'],
    [
      '## A\n\nUse <name>, `<x>` and `<!--`.\n\n## B\n\n`</x>` -->',
      '## A\n\nUse <name>, `<x>` and `<!--`.\n',
    ],
    ['## A\n\n```\n<x>\n```\n\n## B\n\n</x>', '## A\n\n```\n<x>\n```\n'],
    ['<!--\n\n## A\n\nText.\n\n## B\n\n-->', undefined],
    ['## A\n\n<example>\n\n## B\n\n</example>', undefined],
  ])('the section A of %j moves as %j', (body, expected) => {
    expect(moved(body, '## A')).toBe(expected);
  });

  test('the closing tag stays under the pointer', () => {
    const skill = made('<rules>\n## A\nText.\n</rules>');
    skill.fs.apply(extractionAt(skill.skill(), '## A').change());
    expect(skill.main().replaceAll(eol, '\n')).toMatch(/<rules>\n## A\n\nRead .*\n\n<\/rules>\n$/);
  });

  test('HTML links and images are rebased', () => {
    const body = [
      '## A',
      '<p align="center">\n  <img alt="assets/a.png"\n    src="assets/a.png" width="80">\n</p>',
      `<a href='guide.md#top'>Guide</a> <a href="#b">B</a> <a href="https://x.test/assets/a.png">Web</a>`,
      '```html\n<img src="logo.png">\n```',
      '## B',
      '<a href="#a">A</a>',
    ].join('\n\n');
    const files = { 'assets/a.png': '', 'guide.md': '# Top', 'logo.png': '' };
    const skill = demo({ text: skillText({ body }).replaceAll('\n', eol), files });
    skill.fs.apply(extractionAt(skill.skill(), '## A').change());
    expect(skill.read('demo/references/a.md').replaceAll(eol, '\n')).toBe(
      body
        .slice(0, body.indexOf('\n## B'))
        .replace('src="assets', 'src="../assets')
        .replace("'guide", "'../guide")
        .replace('"#b', '"../SKILL.md#b'),
    );
    expect(skill.main()).toContain('<a href="references/a.md#a">');
  });

  test('a selection grows to hold both ends', () => {
    const body = 'Zero.\n\n<x>\n\nOne.\n\n</x>\n\nTwo.\n\n<!--\n\nThree.\n\n-->\n\nFour.';
    expect(moved(body, 'One.', 'Three.')).toBe(`${body.slice('Zero.\n\n'.length, -'\n\nFour.'.length)}\n`);
  });
});
