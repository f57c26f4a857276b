import fc from 'fast-check';
import { join, normalize } from 'pathe';
import { expect, test } from 'vitest';
import { excerptAt } from '../../../server/src/core/changes/excerpt';
import { extractSection } from '../../../server/src/core/changes/extractSection';
import { moveFile } from '../../../server/src/core/changes/moveFile';
import { demo, skillText } from '../../support/project';
import { wordsIn } from '../../support/words';
import { edgesOf, withAllTicked } from './refactoringSupport';

const RUNS = { seed: 5, numRuns: 200 };
const eols = fc.constantFrom('\n', '\r\n');
const words = fc.constantFrom('Tax', 'Example', '税率の説明', 'Пример', 'مثال', 'Café 🎉');
const problemsOf = (made) =>
  made.findings().flatMap(({ severity, rule }) => (severity === 'info' ? [] : rule));

const blocks = fc.oneof(
  fc.tuple(fc.constantFrom('#', '##', '###'), words).map(([marks, title]) => `${marks} ${title}`),
  words.chain((word) =>
    fc.constantFrom(
      `${word}\n===`,
      `${word} and more.  \nA second line.`,
      `- ${word}\n\n  \`\`\`\n  # code\n  \`\`\`\n- two`,
      `| ${word} |\n|---|\n| [a](references/a.md) |`,
      `\`\`\`\`md\n## ${word}\n\n\`\`\`\n[x](#tax)\n\`\`\`\``,
      `> ## ${word}\n> quoted`,
      `[${word}](#first) [e](#example) ![i](assets/图.png) \`scripts/s.py\``,
      '***',
      `<!--\n\n## ${word}\n\nHidden.\n\n-->`,
      `<details>\n<summary>${word}</summary>\n\n### ${word}\n\nInside.\n\n</details>`,
      `<rules>\n\n## ${word}\n\n${word} \`</rules>\` <name>\n\n</rules>`,
    ),
  ),
);

/** Links as the root would spell them, without the numbers of repeated headings. */
function fromRoot(text, folder, reference) {
  return text.replace(/\]\(([^)#]*)(#[^)]*)?\)/g, (_link, path, anchor = '') => {
    const target = path && join(folder, path);
    return `](${target === 'SKILL.md' || target === reference ? '' : target}${anchor})`;
  });
}

/** Whether every comment and tag that the text opens is closed in it, and the reverse. */
function isBalanced(text) {
  const open = [];
  for (const [mark] of text.matchAll(/<!--|-->|(?<!`)<\/?(?:details|summary|rules)>/g)) {
    if (!/^(?:<\/|-->)/.test(mark)) open.push(mark);
    else if (open.pop() !== (mark === '-->' ? '<!--' : mark.replace('/', ''))) return false;
  }
  return open.length === 0;
}

test('extracting and putting the text back gives the original, and adds no finding', () => {
  const cases = fc.tuple(
    fc.array(blocks, { minLength: 2, maxLength: 12 }),
    eols,
    fc.nat(),
    fc.nat(),
    fc.boolean(),
  );
  fc.assert(
    fc.property(cases, ([parts, eol, a, b, isCursor]) => {
      const body = ['# First', ...parts, '## Example', 'End.'].join('\n\n');
      const text = skillText({ body }).replaceAll('\n', eol);
      const made = demo({ text, files: { 'references/a.md': '', 'assets/图.png': '', 'scripts/s.py': '' } });
      const skill = made.skill();
      const { bodyStart, markdown } = skill.main;
      const [start, end] = [a, b]
        .map((n) => bodyStart + (n % (text.length - bodyStart)))
        .sort((x, y) => x - y);
      const cursor = markdown.headings[a % markdown.headings.length].span.start;
      const excerpt = excerptAt(skill.main, isCursor ? { start: cursor, end: cursor } : { start, end });
      fc.pre(excerpt !== undefined);
      const fix = extractSection(skill, excerpt, (path) => path);
      made.fs.apply(fix.change());

      const reference = fromRoot(made.read(`demo/${fix.title}`), 'references', fix.title);
      const heading = excerpt.heading ? skill.main.file.slice(excerpt.heading.span) + eol : '';
      const [pointer] = /^Read \[references\/.*\r?\n/m.exec(made.main());
      const rest = made.main().replace(heading + pointer, () => '\0');
      expect(fromRoot(rest, '', fix.title).replace('\0', () => reference)).toBe(text);
      expect(problemsOf(made)).toEqual([]);

      const moved = made.read(`demo/${fix.title}`);
      expect([made.main(), moved].filter((part) => !isBalanced(part))).toEqual([]);
      expect(wordsIn(fromRoot(made.main().replace(pointer, ''), '', fix.title) + reference)).toEqual(
        wordsIn(text + heading),
      );
    }),
    RUNS,
  );
});

const FILES = [
  'references/a.md',
  'references/说明.md',
  'guide.md',
  'scripts/run_it.py',
  'assets/my logo.png',
];
const DOCUMENTS = ['SKILL.md', ...FILES.slice(0, 3)];
const relativeTo = (document, path) => (document.includes('/') ? normalize(`../${path}`) : path);
const FORMS = [
  (document, path) => `[x](${encodeURI(relativeTo(document, path))})`,
  (document, path) => `![x](<${relativeTo(document, path)}> "title")`,
  (document, path) => `[x]: ${relativeTo(document, path).replace(' ', '%20')}#top`,
  (_document, path) => `Read \`${path}\`.`,
  (_document, path) => `Then ${path}, please.`,
  (_document, path) => `\`${path.split('/').at(-1)}\``,
  (_document, path) => `\`\${CLAUDE_SKILL_DIR}/${path}\``,
  (_document, path) => `\`\`\`sh\ncat "./${path}"\n\`\`\``,
];

test('a move leaves the reference graph the same', () => {
  const mentions = fc.array(
    fc.tuple(fc.constantFrom(...DOCUMENTS), fc.constantFrom(...FORMS), fc.constantFrom(...FILES, 'SKILL.md')),
    { minLength: 5, maxLength: 25 },
  );
  const moves = fc.tuple(
    fc.constantFrom(...FILES, 'references', 'scripts'),
    fc.constantFrom('', 'references/', 'docs/深い/', 'assets/'),
    fc.constantFrom('new', 'a', 'guide', 'новый', 'two words (1)'),
  );
  fc.assert(
    fc.property(mentions, moves, eols, (written, [from, folder, stem], eol) => {
      const to = folder + stem + (/\.\w+$/.exec(from)?.[0] ?? '');
      fc.pre(!FILES.includes(to) && !to.startsWith(`${from}/`));
      const textOf = (document) =>
        written
          .flatMap(([place, form, path]) => (place === document ? form(document, path) : []))
          .join('\n\n');
      const files = Object.fromEntries(FILES.map((path) => [path, textOf(path).replaceAll('\n', eol)]));
      const made = demo({ text: skillText({ body: textOf('SKILL.md') }).replaceAll('\n', eol), files });
      const moved = (path) => (`${path}/`.startsWith(`${from}/`) ? to + path.slice(from.length) : path);
      const expected = edgesOf(made.skill(), moved);
      made.fs.apply(withAllTicked(moveFile(made.skill(), from, to)));
      expect(edgesOf(made.skill())).toEqual(expected);
    }),
    RUNS,
  );
});
