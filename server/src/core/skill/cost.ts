import { plainTitle } from '../parse/anchors';
import { mainSections } from '../parse/sections';
import { oncePer } from '../text/oncePer';
import type { Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { estimateClaudeTokens } from '../tokens/claude';
import { countTokens } from '../tokens/count';
import type { SkillDocument } from './document';
import { isHousekeeping, isScript } from './fileKinds';
import { costliestListing, tokensOfFields, type Lister } from './listingCost';
import type { Skill } from './skill';

export interface SectionCost {
  readonly title: string;
  readonly span: Span;
  readonly lines: number;
  readonly tokens: number;
}

/** Lines as an editor numbers them; a final line ending does not start another. */
export function countLines(file: TextFile, span: Span = { start: 0, end: file.text.length }): number {
  return span.end > span.start ? file.lines.lineAt(span.end - 1) - file.lines.lineAt(span.start) + 1 : 0;
}

export function bodyLines({ file, bodyStart }: SkillDocument): number {
  return countLines(file, { start: bodyStart, end: file.text.length });
}

export const bodyTokens = oncePer((document: SkillDocument) => countTokens(document.body));

export const fileTokens = oncePer((file: TextFile) => countTokens(file.text));

export const bodyClaudeTokens = oncePer((document: SkillDocument) =>
  estimateClaudeTokens(document.body, bodyTokens(document)),
);

const fileClaudeTokens = oncePer((file: TextFile) => estimateClaudeTokens(file.text, fileTokens(file)));

export function descriptionTokens(skill: Skill): number {
  return countTokens(skill.description);
}

/** The third tier: the text files that an agent may read. A script costs only its output. */
export function resourceCosts(skill: Skill): { path: string; tokens: number; claudeTokens: number }[] {
  return [...skill.files.all].flatMap((path) => {
    const file =
      path === skill.main.path || isScript(path) || isHousekeeping(path) ? undefined : skill.text(path);
    return file ? [{ path, tokens: fileTokens(file), claudeTokens: fileClaudeTokens(file) }] : [];
  });
}

/** Tokens loaded always, when the skill is chosen, and when its files are read. */
export interface TierTokens {
  readonly listing: number;
  readonly instructions: number;
  readonly resources: number;
}

/** By o200k_base, and as estimated for Claude. Without `listers`, as if every agent found the skill. */
export function tiersOf(
  skill: Skill,
  listers?: readonly Lister[],
): TierTokens & { readonly claude: TierTokens } {
  const fields = costliestListing(skill, listers);
  const resources = resourceCosts(skill);
  return {
    listing: tokensOfFields(fields),
    instructions: bodyTokens(skill.main),
    resources: resources.reduce((sum, { tokens }) => sum + tokens, 0),
    claude: {
      listing: tokensOfFields(fields, estimateClaudeTokens),
      instructions: bodyClaudeTokens(skill.main),
      resources: resources.reduce((sum, { claudeTokens }) => sum + claudeTokens, 0),
    },
  };
}

export function sectionCosts({ markdown, file }: SkillDocument): SectionCost[] {
  return mainSections(markdown, file.text.length).map(({ heading, span }) => ({
    get title(): string {
      return plainTitle(heading.title);
    },
    span,
    lines: countLines(file, span),
    get tokens(): number {
      return countTokens(file.slice(span));
    },
  }));
}
