import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';

export const markdown = 'text.html.markdown';
export const skill = 'text.html.markdown.prompt';

const ours = (file: string) => readFileSync(new URL(`../../syntaxes/${file}`, import.meta.url), 'utf8');

// VS Code's Markdown grammar is not on npm. This has the constructs of it that compete with ours.
const hostMarkdown = {
  scopeName: markdown,
  patterns: [
    { begin: '\\A---$', end: '^---$', contentName: 'meta.embedded.block.frontmatter' },
    { begin: '^```.*$', end: '^```$', name: 'markup.fenced_code.block.markdown' },
    { match: '`[^`]+`', name: 'markup.inline.raw.string.markdown' },
  ],
};

const grammars: Record<string, string> = {
  [markdown]: JSON.stringify(hostMarkdown),
  [skill]: JSON.stringify({ scopeName: skill, patterns: [{ include: markdown }] }),
  'markdown.skillwright.injection': ours('skill.tmLanguage.json'),
  'markdown.skillwright.skill-injection': ours('skill-only.tmLanguage.json'),
};

const wasm = readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm'));

const registry = new textmate.Registry({
  onigLib: oniguruma.loadWASM(wasm).then(() => oniguruma),
  loadGrammar: async (scope) => textmate.parseRawGrammar(grammars[scope]!, 'grammar.json'),
  // Both everywhere, so that it is their selectors that are tested.
  getInjections: () => ['markdown.skillwright.injection', 'markdown.skillwright.skill-injection'],
});

/** The text and innermost scope of each token that our grammars colour. */
export async function highlights(scope: string, text: string): Promise<[string, string][]> {
  const grammar = (await registry.loadGrammar(scope))!;
  let stack = textmate.INITIAL;
  return text.split('\n').flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
    stack = ruleStack;
    return tokens
      .map(({ startIndex, endIndex, scopes }): [string, string] => [
        line.slice(startIndex, endIndex),
        scopes.at(-1)!,
      ])
      .filter(([, innermost]) => innermost.endsWith('.skill'));
  });
}
