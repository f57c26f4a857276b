import type matter from 'gray-matter';
import { memoized } from './memo';
import { fieldsOf, MAX_VALUES, type Parsed, SYNTAX_FAULT, tooManyValues } from './parsed';

/** The bundler's, which puts off loading a package until the call. Plain frontmatter never needs this one. */
declare const require: (name: 'gray-matter') => typeof matter;

// Passing any options turns off gray-matter's cache, which keeps every text for ever and hides repeated errors.
const OPTIONS = {
  // The fences are already found, so this closing one is a text that valid YAML cannot hold.
  delimiters: ['---', '\0'] as [string, string],
  engines: {
    javascript: (): never => {
      throw new Error('Frontmatter is never run.');
    },
  },
};

/** Parses YAML with the js-yaml inside gray-matter. The caller has checked the source against the size limits. */
export const parseWithGrayMatter = memoized((source): Parsed => {
  const parse = require('gray-matter');
  let data: unknown;
  try {
    data = parse(`---\n${source}`, OPTIONS).data;
  } catch {
    return SYNTAX_FAULT;
  }
  if (source.includes('*')) assertBounded(data);
  return { fields: fieldsOf(data) };
});

/** js-yaml shares the values behind aliases, so the cost of a bomb would fall on whoever walks them later. */
function assertBounded(data: unknown): void {
  const values = [data];
  for (const value of values) {
    if (typeof value === 'object' && value !== null) values.push(...Object.values(value));
    if (values.length > MAX_VALUES) throw tooManyValues();
  }
}
