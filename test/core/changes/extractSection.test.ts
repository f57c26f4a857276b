import { describe, expect, test } from 'vitest';
import { storedAfter } from '../../../server/src/core/changes/change';
import { demo, skillText } from '../../support/project';
import { extractionAt } from './refactoringSupport';

const bodyOf = (made) => made.main().split('---\n\n').slice(1).join('---\n\n');

function extract(options, first, last) {
  const made = demo(options);
  const fix = extractionAt(made.skill(), first, last);
  made.fs.apply(fix.change());
  return { made, path: fix.title, body: bodyOf(made), reference: made.read(`demo/${fix.title}`) };
}

describe('what moves', () => {
  test('a section goes with its subsections, and leaves its heading, a pointer and the rule after it', () => {
    const body =
      '## 2. Tax rules\nRound up.\n\n### Rates\n\n```md\n## Not a heading\n```\n\n---\n\n## Next\n\nGo.';
    const done = extract({ body }, '## 2. Tax');
    expect(done.reference).toBe('## 2. Tax rules\nRound up.\n\n### Rates\n\n```md\n## Not a heading\n```\n');
    expect(done.body).toBe(
      '## 2. Tax rules\n\nRead [references/tax-rules.md](references/tax-rules.md) when the task involves Tax rules.\n\n---\n\n## Next\n\nGo.\n',
    );
  });

  test('a selection grows to whole tables and fences', () => {
    const body = 'Before.\n\n| a |\n|---|\n| one |\n\n```\ntwo\n\nthree\n```\nAfter.';
    const done = extract({ body }, 'one', 'two');
    expect(done.reference).toBe('| a |\n|---|\n| one |\n\n```\ntwo\n\nthree\n```\n');
    expect(done.body).toBe(
      'Before.\n\nRead [references/details.md](references/details.md) when you need the details.\n\nAfter.\n',
    );
  });

  test.each([
    ['a cursor in prose', 'Round'],
    ['a few words', 'Round', 'up'],
    ['the frontmatter', 'name:', 'Round up'],
    ['an empty section', '## Empty'],
  ])('nothing is offered for %s', (_what, first, last) => {
    const skill = demo({ body: '## Tax\n\nRound up the sum.\n\n## Empty' }).skill();
    expect(extractionAt(skill, first, last)).toBeUndefined();
  });

  test('the selection afterwards is the condition, past other edits', () => {
    const skill = demo({ body: '[Tax](#tax)\n\n## Tax\n\nRound up.' }).skill();
    const edit = extractionAt(skill, '## Tax').change()[1];
    expect(storedAfter(edit).slice(edit.selection.start, edit.selection.end)).toBe('the task involves Tax');
  });

  test('a byte order mark and CRLF stay', () => {
    const text = `\uFEFF${skillText({ body: '## Tax\n\nRound up.' }).replaceAll('\n', '\r\n')}`;
    const done = extract({ text }, '## Tax');
    expect(done.reference).toBe('## Tax\r\n\r\nRound up.\r\n');
    expect(done.made.main()).toMatch(/^\uFEFF(?:[^\r\n]*\r\n)+$/);
  });
});

describe('the new file', () => {
  test.each([
    ['Tax', { 'references/tax.md': 'Mine.' }, 'references/tax-2.md'],
    ['Tax', { 'references/TAX.md': 'Mine.', 'tax-2.md': 'Mine.' }, 'references/tax-3.md'],
    ['Tax', { 'reference/rates.md': 'Mine.' }, 'reference/tax.md'],
    ['Skill', {}, 'references/skill-notes.md'],
    ['三、税率 🎉', {}, 'references/三-税率.md'],
    ['🎉', {}, 'references/details.md'],
  ])('for "%s" beside %j is %s', (title, files, path) => {
    expect(extract({ body: `## ${title}\n\nText.`, files }, '## ').path).toBe(path);
  });

  test('is refused behind a linked folder', () => {
    const files = { references: { linkTo: '../shared' }, '../shared/a.md': 'Shared.' };
    const fix = extractionAt(demo({ body: '## Tax\n\nText.', files }).skill(), '## Tax');
    expect(() => fix.change()).toThrow('symbolic link');
  });
});

describe('paths and anchors', () => {
  test('links are rebased; commands, samples and placeholders are not', () => {
    const kept = 'Run `python3 scripts/a.py`. Write `[x](scripts/a.py)` or [text](url).';
    const body = `## Tax\n\n[a](scripts/a.py) ![b](./assets/b%20c.png "B") [o](../other/o.md) [gone](gone.md)\n\n${kept}`;
    const files = { 'scripts/a.py': '', 'assets/b c.png': '', '../other/o.md': '' };
    expect(extract({ body, files }, '## Tax').reference).toBe(
      `## Tax\n\n[a](../scripts/a.py) ![b](../assets/b%20c.png "B") [o](../../other/o.md) [gone](../gone.md)\n\n${kept}\n`,
    );
  });

  test('a path is respelt where a file beside the reference would take it over', () => {
    const files = { 'forms.md': '', 'references/forms.md': '' };
    expect(extract({ body: '## Tax\n\nRead `forms.md`.', files }, '## Tax').reference).toContain(
      '`../forms.md`',
    );
  });

  test('anchors follow in every direction, and repeated headings are renumbered', () => {
    const body = [
      '## Start\n\n[a](#rates) [b](#example-1) [c](#example-2) `references/r.md`\n\n### Example',
      '## Tax\n\n[d](#start) [e](#example-1)\n\n### 💰 Rates\n\n### Example\n\nText.',
      '## End\n\n### Example',
    ].join('\n\n');
    const files = {
      'references/r.md': '[f](../SKILL.md#-rates) [g](../SKILL.md#start) `SKILL.md#example-1`',
    };
    const done = extract({ body, files }, '## Tax');
    expect(done.body).toContain(
      '[a](references/tax.md#rates) [b](references/tax.md#example) [c](#example-1)',
    );
    expect(done.reference).toContain('[d](../SKILL.md#start) [e](#example)');
    expect(done.made.read('demo/references/r.md')).toBe(
      '[f](tax.md#-rates) [g](../SKILL.md#start) `references/tax.md#example`',
    );
  });

  test('each part keeps the definitions and footnotes that it uses', () => {
    const body =
      '[one][in]\n\n[out]: scripts/a.py\n[idle]: https://example.com\n\n[^n]: A long note.\n\n## Tax\n\n[two][OUT] and more[^n]\n\n[in]: assets/b.png';
    const done = extract({ body, files: { 'scripts/a.py': '', 'assets/b.png': '' } }, '## Tax');
    expect(done.reference).toBe(
      '## Tax\n\n[two][OUT] and more[^n]\n\n[in]: ../assets/b.png\n\n[out]: ../scripts/a.py\n\n[^n]: A long note.\n',
    );
    expect(done.body).toMatch(/involves Tax\.\n\n\[in\]: assets\/b\.png\n$/);
  });

  test('documents that only the section named are still named by SKILL.md', () => {
    const body = 'See `references/a.md`.\n\n## Tax\n\n[a](references/a.md), [b](references/b.md), `guides/`.';
    const files = { 'references/a.md': '', 'references/b.md': '', 'guides/c.md': '' };
    const done = extract({ body, files }, '## Tax');
    expect(done.body).toContain('It draws on `references/b.md` and `guides/`.');
    expect(done.made.brief()).toEqual([]);
  });
});

describe('what works only in SKILL.md', () => {
  test.each(['$ARGUMENTS', '$1', '$branch', '${CLAUDE_SKILL_DIR}', '!`date`'])('%s is warned of', (text) => {
    const body = `## Tax\n\nUse ${text} here.\n\n## Next\n\nPay $5.00 to $branches or \\$branch.`;
    const skill = demo({ fields: 'arguments: [issue, branch]', body }).skill();
    expect(extractionAt(skill, '## Tax').warning).toContain(`"${text}"`);
    expect(extractionAt(skill, '## Next').warning).toBeUndefined();
  });
});

describe('an oversized body', () => {
  const section = (heading, lines, text = '- A step.\n') => `${heading}\n\n${text.repeat(lines)}\n`;
  const titles = (made) => made.findings().flatMap((finding) => finding.fixes().map(({ title }) => title));

  test('is offered its largest sections, without those that take arguments', () => {
    const body =
      section('## Small', 3) +
      section('## Large', 200) +
      section('## Dynamic', 300, '- Use $ARGUMENTS.\n') +
      section('### Static', 100);
    const made = demo({ body });
    expect(titles(made)).toEqual([
      'Extract "Large" (202 lines) to references/large.md',
      'Extract "Static" (102 lines) to references/static.md',
    ]);
    expect(made.fix('Large').brief()).toEqual([]);
  });

  test('is offered by tokens when it has too many of those', () => {
    const body = section('## Many lines', 60) + section('## Many words', 1100, 'Check every invoice twice. ');
    const made = demo({ body });
    expect(titles(made)[0]).toMatch(/^Extract "Many words" \(5,\d+ tokens\)/);
    expect(made.fix().brief()).toEqual([]);
  });
});
