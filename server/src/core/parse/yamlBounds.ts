import * as l10n from '@vscode/l10n';
import { Lexer, Parser } from 'yaml';
import { figure } from '../text/wording';
import { LIMITS } from '../text/limits';

export type YamlLimit = 'length' | 'lines' | 'depth';

/**
 * Says which limit a YAML text is past, if any. YAML parsers recurse on nesting and compare keys pairwise,
 * so every caller asks this before handing them a user's text.
 */
export function exceededYamlLimit(source: string): YamlLimit | undefined {
  if (source.length > LIMITS.frontmatterLength) return 'length';
  if (source.split('\n').length > LIMITS.frontmatterLines) return 'lines';
  return isTooDeep(source) ? 'depth' : undefined;
}

/** The limit as a quantity with its unit. */
export function yamlLimitLabel(limit: YamlLimit): string {
  if (limit === 'length') return l10n.t('{count} characters', { count: figure(LIMITS.frontmatterLength) });
  if (limit === 'lines') return l10n.t('{count} lines', { count: figure(LIMITS.frontmatterLines) });
  return l10n.t('{count} levels of nesting', { count: LIMITS.frontmatterDepth });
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
