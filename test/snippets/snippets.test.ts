import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import snippets from '../../snippets/skill.json';

const all = Object.entries(snippets).map(([title, snippet]) => ({ title, ...snippet }));
const frontmatters = all.filter(({ title }) => title.startsWith('skill'));

/** What an editor inserts in `directory`, with `typed` at those tab stops and the defaults at the rest. */
function expand(body: string[], directory = '/skills/demo', typed: Record<string, string> = {}): string {
  const values: Record<string, string> = { 0: '', ...typed };
  return body
    .join('\n')
    .replace(/\$\{TM_DIRECTORY\/(.+)\/\/\}/, (_, pattern) => directory.replace(new RegExp(pattern), ''))
    .replace(
      /\$\{(\d)(?::([^}]*)|\|([^,]*)[^}]*)\}/g,
      (_, stop, text, choice) => (values[stop] ??= text ?? choice),
    )
    .replace(/(?<!\\)\$(\d)/g, (_, stop) => values[stop]!);
}

const fields = (text: string) => parse(text.split(/^---$/m)[1]!);

test('none has a prefix, for which VS Code would suggest it in the middle of a sentence', () => {
  expect(all.filter((snippet) => 'prefix' in snippet)).toEqual([]);
});

test('only frontmatter snippets open with a fence, which is how completion tells them apart', () => {
  expect(all.filter(({ body }) => body[0] === '---')).toEqual(frontmatters);
  expect(frontmatters).toHaveLength(5);
});

test.each(all)('$title escapes every literal dollar sign', ({ body }) => {
  expect(expand(body)).not.toMatch(/(?<!\\)\$|undefined/);
});

describe.each(frontmatters)('$title', ({ body }) => {
  test.each(['/home/a b/.claude/skills/pdf-forms', 'c:\\skills\\pdf-forms'])(
    'takes its name from %s',
    (folder) => {
      expect(fields(expand(body, folder)).name).toBe('pdf-forms');
    },
  );

  test('keeps a description with YAML punctuation as typed', () => {
    const typed = { 2: `"Forms": it's [done] #1`, 3: 'asked: always' };
    expect(fields(expand(body, undefined, typed)).description).toBe(`${typed[2]}. Use when ${typed[3]}.`);
  });
});

test('the argument hint is text, not a list', () => {
  expect(fields(expand(snippets['skill-command'].body))['argument-hint']).toBe('[target]');
});
