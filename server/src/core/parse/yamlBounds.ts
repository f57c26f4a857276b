import { figure } from '../text/wording';
import { LIMITS } from './limits';

/**
 * Says which limit a YAML text is past, if any. YAML parsers recurse on nesting and compare keys pairwise,
 * so every caller asks this before handing them a user's text.
 */
export function exceededYamlLimit(source: string): string | undefined {
  if (source.length > LIMITS.frontmatterLength) return `${figure(LIMITS.frontmatterLength)} characters`;
  const lines = source.split('\n');
  if (lines.length > LIMITS.frontmatterLines) return `${figure(LIMITS.frontmatterLines)} lines`;
  if (bracketDepth(source) > LIMITS.frontmatterDepth || blockDepth(lines) > LIMITS.frontmatterDepth) {
    return `${LIMITS.frontmatterDepth} levels of nesting`;
  }
  return undefined;
}

function bracketDepth(source: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [bracket] of source.matchAll(/[[\]{}]/g)) {
    depth = bracket === '[' || bracket === '{' ? depth + 1 : Math.max(0, depth - 1);
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function blockDepth(lines: readonly string[]): number {
  const indents: number[] = [];
  let deepest = 0;
  for (const line of lines) {
    const indent = line.search(/\S/);
    if (indent < 0) continue;
    while ((indents.at(-1) ?? -1) >= indent) indents.pop();
    indents.push(indent);
    // `- - x` and `a: b: c` each nest within one line.
    deepest = Math.max(deepest, indents.length + (line.match(/[-?:][ \t]/g)?.length ?? 0));
  }
  return deepest;
}
