import { languageOf, type Leaf } from '../../parse/markdown';
import type { SkillDocument } from '../../skill/document';
import { oncePer } from '../../text/oncePer';
import { javascript, typescript } from './javascript';
import { found, type Names, type ScriptLanguage } from './language';
import { perl, php, powershell, r, ruby } from './otherLanguages';
import { python } from './python';
import { bash, zsh } from './shell';

const LANGUAGES = [bash, zsh, python, javascript, typescript, ruby, perl, php, r, powershell];
/** The patterns are made for code as people write it. These bounds keep them quick on anything else. */
const MAX_LENGTH = 50_000;
const MAX_LINE_LENGTH = 1000;

/** What the reader is to fill in, or the agent while it loads SKILL.md. In a script nobody does. */
const PLACEHOLDER =
  /(?<![A-Za-z<])<\p{L}[^<>\n]*(?<! )>|\{\{ *[\w.]+ *\}\}|\b(?:your|my)[-_]|\bpath\/to\b|\bexample\.(?:com|org)\b|\bowner\/repo\b|\bx\.y\.z\b|(?<!x)x{3,5}(?!x)|(?<![\w.])(?:\.\.\.|…)(?![\w.[(])|\$\{?(?:ARGUMENTS|CLAUDE_)|\{baseDir\}/iu;
/** A comment that sets examples against each other, stands for code that is left out, or names the file that the code belongs in. */
const SAMPLE_COMMENT =
  /^\W*(?:or|bad|good|wrong|correct|before|after|instead|alternative(?:ly)?|option \w)\b|^[#/ ]*(?:\.\.\.|…)|[❌✅✗✓]|^[#/\s]*(?:(?:in|add to|file:) )?[\w~./-]*\.\w+:?$/imu;

export function scriptLanguageOf(block: Leaf): ScriptLanguage | undefined {
  return LANGUAGES.find(({ names }) => names.test(languageOf(block)));
}

/** The code without its comments, and with nothing in its strings but the code that they hold. */
export function bareCode(language: ScriptLanguage, text: string): string {
  return text.replace(language.literals, (literal, comment?: string) =>
    comment === undefined ? `"${language.codeIn(literal)}"` : '',
  );
}

function isOrdinary(text: string): boolean {
  return text.length <= MAX_LENGTH && text.split('\n').every((line) => line.length <= MAX_LINE_LENGTH);
}

/** The names of each block and, for the prose, the variables that it speaks of. */
const namesByLeaf = oncePer(({ markdown, file }: SkillDocument): Map<Leaf, Names> => {
  const namesOf = (leaf: Leaf): Names => {
    const text = file.slice(leaf.span);
    const language = scriptLanguageOf(leaf);
    if (!language || !isOrdinary(text))
      return { defined: [], used: found(text, /\$\{?(\w+)/g).map((name) => `$${name}`) };
    const code = text.replace(/\r\n?/g, '\n').replace(/^.*\n|[`~]{3,}\s*$/g, '');
    return language.namesIn(bareCode(language, code));
  };
  return new Map(markdown.leaves.map((leaf) => [leaf, namesOf(leaf)]));
});

function needsOf({ defined, used }: Names): string[] {
  const own = new Set(defined);
  return used.filter((name) => !own.has(name));
}

/** Whether a block takes a name from an earlier one of its language, or anything after it takes one from the block. */
function sharesNames(document: SkillDocument, block: Leaf, language: ScriptLanguage, names: Names): boolean {
  const [needed, defined] = [new Set(needsOf(names)), new Set(names.defined)];
  return [...namesByLeaf(document)].some(([leaf, theirs]) => {
    const other = scriptLanguageOf(leaf);
    // Dialects of one language, such as bash and zsh, read names alike.
    if (leaf === block || (other && other.namesIn !== language.namesIn)) return false;
    return leaf.span.start > block.span.start
      ? needsOf(theirs).some((name) => defined.has(name))
      : theirs.defined.some((name) => needed.has(name));
  });
}

/** Whether a block's code, `text`, would do the same as a script of its own, and leave the other blocks working. */
export function standsAlone(
  document: SkillDocument,
  block: Leaf,
  language: ScriptLanguage,
  text: string,
): boolean {
  if (!isOrdinary(text)) return false;
  const shebang = /^#!.*/.exec(text)?.[0];
  if (shebang && !shebang.split(/[/\s]/).some((word) => language.names.test(word))) return false;
  const comments = Array.from(text.matchAll(language.literals), ({ groups }) => groups?.comment ?? '');
  const uncommented = text.replace(language.literals, (literal, comment?: string) =>
    comment ? '' : literal,
  );
  if (PLACEHOLDER.test(uncommented) || comments.some((comment) => SAMPLE_COMMENT.test(comment))) return false;
  const bare = bareCode(language, text);
  const names = language.namesIn(bare);
  return (
    bare.trim() !== '' &&
    !language.isUnfit({ text, bare }) &&
    needsOf(names).every((name) => language.isGiven(name)) &&
    !sharesNames(document, block, language, names)
  );
}
