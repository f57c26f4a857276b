import { stringify } from 'yaml';

/**
 * Puts typed text in quotes so that it reads back as typed. Line breaks stay where they are, and fold as they
 * did without quotes. Single quotes are used where they spare escapes.
 */
export function quoteAsTyped(typed: string): string {
  if (/["\\]/.test(typed) && !typed.includes("'")) return `'${typed}'`;
  return `"${typed.replace(/["\\]/g, '\\$&')}"`;
}

/** Any text as a one-line YAML value that every agent reads back as that text. */
export function yamlString(text: string): string {
  // YAML 1.1 parsers also take `yes` and dates for other types, and Claude Code ends the frontmatter at any `---`.
  const isPlain =
    !/---|[\p{Cc}\p{Zl}\p{Zp}\uFEFF\uFFFE\uFFFF]/u.test(text) &&
    (['1.1', '1.2'] as const).every(
      (version) => stringify({ key: text }, { version, lineWidth: 0 }) === `key: ${text}\n`,
    );
  if (isPlain) return text;
  return JSON.stringify(text)
    .replace(
      /[\u007F-\u009F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
    .replace(/(?<=--)-/g, '\\x2d');
}
