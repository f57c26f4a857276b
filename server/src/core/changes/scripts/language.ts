/** The names that a piece of code gives a meaning to, and those that it relies on. */
export interface Names {
  readonly defined: readonly string[];
  readonly used: readonly string[];
}

/**
 * What it takes to tell a script from a fragment or an example. It is told by patterns, not by a parser, and they err
 * on one side: a block that they cannot follow is not offered.
 */
export interface ScriptLanguage {
  /** How a fence names it. */
  readonly names: RegExp;
  readonly extension: string;
  /** A script is run through its interpreter, so it needs neither a run bit nor a shebang line. */
  readonly interpreter: string;
  /** A global pattern for comments, in the group `comment`, and strings. */
  readonly literals: RegExp;
  /** The code that a string holds, such as its variables. */
  codeIn(literal: string): string;
  /** `bare` is the code with no comments, and with only the code of its strings. */
  namesIn(bare: string): Names;
  /** Whether a name has a meaning in any script. */
  isGiven(name: string): boolean;
  /** Whether a script file would fail, do nothing, or do something else than the block does where it stands. */
  isUnfit(code: { text: string; bare: string }): boolean;
}

export const DOUBLE_QUOTED = String.raw`"(?:[^"\\]|\\[^])*"`;
export const SINGLE_QUOTED = String.raw`'(?:[^'\\]|\\[^])*'`;
/** `#` comments and both kinds of quotes, as most scripting languages have them. */
export const PLAIN_LITERALS = new RegExp(`(?<comment>(?<!\\S)#.*)|${DOUBLE_QUOTED}|${SINGLE_QUOTED}`, 'g');

/** `{owner}`, as a command's usage has it. */
export const BRACED_WORD = /(?<![$%@^])\{(?!print\})[A-Za-z][\w-]*\}/;

/** Every match of the global patterns: its first group, if it has one. */
export function found(text: string, ...patterns: RegExp[]): string[] {
  return patterns.flatMap((pattern) => Array.from(text.matchAll(pattern), (match) => match[1] ?? match[0]));
}

/** The identifiers in what the patterns find. */
export function identifiersIn(text: string, ...patterns: RegExp[]): string[] {
  return found(found(text, ...patterns).join(' '), /[\p{L}_$][\p{L}\p{N}_$]*/gu);
}

/** Whether a function or the like is defined and never named again, so that the block is there to define it. */
export function onlyDefines(bare: string, definition: RegExp): boolean {
  const words = new Set(found(bare.replace(definition, ''), /[\w-]+/g, /\w+/g));
  return found(bare, definition).some((name) => !words.has(name));
}

/** Commented variants of one command are a menu to choose from, and a script would run them all. */
export function isMenu(text: string, bare: string): boolean {
  const starts = found(bare, /^(?:\w+=\S* +)*([\w./-]+(?=\s)(?: +[\w./][\w./-]*)?)/gm).filter(
    (start) =>
      !/^(?:echo|printf|write-\w+|sleep|if|fi|for|foreach|done|while|else|elif|case|esac)\b/i.test(start),
  );
  return /(?<!\S)#(?!!)/.test(text) && new Set(starts).size < starts.length;
}

/** A test for the words of a list. */
export function among(list: string): (name: string) => boolean {
  const words = new Set(list.split(/\s+/));
  return (name) => words.has(name);
}
