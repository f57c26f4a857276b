import { plainTitle } from '../parse/anchors';
import { mainSections } from '../parse/sections';
import { oncePer } from '../text/oncePer';
import type { Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { countTokens } from '../tokens/count';
import type { SkillDocument } from './document';
import { isHousekeeping, isScript } from './fileKinds';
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

export function descriptionTokens(skill: Skill): number {
  return countTokens(skill.description);
}

/** The first tier, paid in every conversation: the name and the description. */
export function listingTokens(skill: Skill): number {
  return countTokens(skill.name) + descriptionTokens(skill);
}

/** The third tier: the text files that an agent may read. A script costs only its output. */
export function resourceCosts(skill: Skill): { path: string; tokens: number }[] {
  return [...skill.files.all].flatMap((path) => {
    const file =
      path === skill.main.path || isScript(path) || isHousekeeping(path) ? undefined : skill.text(path);
    return file ? [{ path, tokens: fileTokens(file) }] : [];
  });
}

export function tiersOf(skill: Skill): { listing: number; instructions: number; resources: number } {
  return {
    listing: listingTokens(skill),
    instructions: bodyTokens(skill.main),
    resources: resourceCosts(skill).reduce((sum, { tokens }) => sum + tokens, 0),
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
