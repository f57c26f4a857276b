import * as l10n from '@vscode/l10n';
import type { Settings } from '../config/config';
import { bodyLines, descriptionTokens, resourceCosts, sectionCosts, tiersOf } from '../skill/cost';
import { isJunk, isScript } from '../skill/fileKinds';
import type { Skill } from '../skill/skill';
import { lineAmount } from '../text/amounts';
import { printable, shorten } from '../text/wording';
import { countTokens } from '../tokens/count';

/** A piece of a skill, and where to find it. Its label is printable. */
export interface CostPart {
  readonly label: string;
  readonly file: string;
  /** From 0. */
  readonly line?: number;
  /** Absent for a file that is not read into the context. */
  readonly tokens?: number;
  readonly note?: string;
}

export interface Tier {
  readonly tokens: number;
  readonly parts: readonly CostPart[];
}

export interface CostBreakdown {
  readonly name: string;
  readonly listing: Tier;
  readonly instructions: Tier;
  readonly resources: Tier;
  readonly bodyLines: number;
  readonly limits: Settings['limits'];
}

/** Every file but SKILL.md, the costliest first. */
export function bundledParts(skill: Skill): CostPart[] {
  const costs = new Map(resourceCosts(skill).map(({ path, tokens }) => [path, tokens]));
  return [...skill.files.all]
    .filter((path) => path !== skill.main.path && (costs.has(path) || !isJunk(path)))
    .map((path) => ({
      label: printable(path),
      file: skill.pathOf(path),
      tokens: costs.get(path),
      note: costs.has(path) ? undefined : isScript(path) ? l10n.t('script') : l10n.t('not counted'),
    }))
    .sort((a, b) => (b.tokens ?? -1) - (a.tokens ?? -1));
}

function sectionParts({ main }: Skill): CostPart[] {
  const { file, bodyStart } = main;
  const sections = sectionCosts(main);
  const opening = { start: bodyStart, end: sections[0]?.span.start ?? file.text.length };
  const parts = sections.map(({ title, span, lines, tokens }) => ({
    label: printable(shorten(title, 120)),
    file: file.path,
    line: file.lines.lineAt(span.start),
    tokens,
    note: lineAmount(lines),
  }));
  if (!file.slice(opening).trim()) return parts;
  const label = sections.length > 0 ? l10n.t('Before the first section') : l10n.t('The whole body');
  return [
    { label, file: file.path, line: file.lines.lineAt(bodyStart), tokens: countTokens(file.slice(opening)) },
    ...parts,
  ];
}

/** A skill's three tiers: the listing by field, the instructions by section, and the resources by file. */
export function costBreakdown(skill: Skill, { limits }: Settings): CostBreakdown {
  const tiers = tiersOf(skill);
  const { file } = skill.main;
  const field = (key: string, tokens: number): CostPart => ({
    label: key,
    file: file.path,
    line: file.lines.lineAt(skill.frontmatter.entry(key)?.keySpan.start ?? 0),
    tokens,
  });
  return {
    name: printable(shorten(skill.name, 100)),
    listing: {
      tokens: tiers.listing,
      parts: [field('name', countTokens(skill.name)), field('description', descriptionTokens(skill))],
    },
    instructions: { tokens: tiers.instructions, parts: sectionParts(skill) },
    resources: { tokens: tiers.resources, parts: bundledParts(skill) },
    bodyLines: bodyLines(skill.main),
    limits,
  };
}
