import { Lexer, Parser } from 'yaml';
import { figure } from '../text/wording';
import { LIMITS } from '../text/limits';

/**
 * Says which limit a YAML text is past, if any. YAML parsers recurse on nesting and compare keys pairwise,
 * so every caller asks this before handing them a user's text.
 */
export function exceededYamlLimit(source: string): string | undefined {
  if (source.length > LIMITS.frontmatterLength) return `${figure(LIMITS.frontmatterLength)} characters`;
  if (source.split('\n').length > LIMITS.frontmatterLines) return `${figure(LIMITS.frontmatterLines)} lines`;
  return isTooDeep(source) ? `${LIMITS.frontmatterDepth} levels of nesting` : undefined;
}

function isTooDeep(source: string): boolean {
  // Each level takes one of these marks, so most frontmatter needs no closer look.
  if ((source.match(/[[{]|[-?:]\s/g)?.length ?? 0) <= LIMITS.frontmatterDepth) return false;
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    Array.from(parser.next(lexeme));
    // The stack also holds the document and the value in hand.
    if (parser.stack.length > LIMITS.frontmatterDepth + 2) return true;
  }
  return false;
}
