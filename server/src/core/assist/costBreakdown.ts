import * as l10n from '@vscode/l10n';
import { labelsOf, type Profile } from '../agents/profiles';
import type { Settings } from '../config/config';
import type { RuleContext } from '../rules/rule';
import { compactionCut } from '../skill/compaction';
import { bodyLines, resourceCosts, sectionCosts, tiersOf, type TierTokens } from '../skill/cost';
import { isJunk, isScript } from '../skill/fileKinds';
import { costliestListing, type Lister } from '../skill/listingCost';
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
  /** An estimate. */
  readonly claudeTokens: number;
  readonly parts: readonly CostPart[];
}

/** What an agent drops of the instructions when it compacts a conversation. Lines count from 0. */
export interface CompactionLoss {
  readonly agent: string;
  readonly file: string;
  readonly line: number;
  readonly sections: readonly {
    readonly label: string;
    readonly line: number;
    readonly isPartlyKept: boolean;
  }[];
}

export interface CostBreakdown {
  readonly name: string;
  readonly listing: Tier;
  /** The agents that pay for it. Absent if the listing is what it would be once the skill is installed. */
  readonly listedBy?: string;
  readonly instructions: Tier;
  readonly resources: Tier;
  readonly bodyLines: number;
  readonly limits: Settings['limits'];
  readonly compaction?: CompactionLoss;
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

function sectionLabel(title: string): string {
  return printable(shorten(title, 120));
}

function sectionParts({ main }: Skill): CostPart[] {
  const { file, bodyStart } = main;
  const sections = sectionCosts(main);
  const opening = { start: bodyStart, end: sections[0]?.span.start ?? file.text.length };
  const parts = sections.map(({ title, span, lines, tokens }) => ({
    label: sectionLabel(title),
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

function compactionOf(skill: Skill, agents: readonly Profile[]): CompactionLoss | undefined {
  const cut = compactionCut(skill, agents);
  if (!cut) return undefined;
  const { file } = skill.main;
  return {
    agent: cut.agent.label,
    file: file.path,
    line: file.lines.lineAt(cut.offset),
    sections: sectionCosts(skill.main)
      .filter(({ span }) => span.end > cut.offset)
      .map(({ title, span }) => ({
        label: sectionLabel(title),
        line: file.lines.lineAt(span.start),
        isPartlyKept: span.start < cut.offset,
      })),
  };
}

/** A skill's three tiers: the listing by field, the instructions by section, and the resources by file. */
export function costBreakdown(
  { skill, settings: { limits }, targets }: RuleContext,
  listers?: readonly Lister[],
): CostBreakdown {
  const tiers = tiersOf(skill, listers);
  const tier = (name: keyof TierTokens, parts: readonly CostPart[]): Tier => ({
    tokens: tiers[name],
    claudeTokens: tiers.claude[name],
    parts,
  });
  const { file } = skill.main;
  const fields = costliestListing(skill, listers).map(({ key, text }) => ({
    label: key,
    file: file.path,
    line: file.lines.lineAt(skill.frontmatter.entry(key)?.keySpan.start ?? 0),
    tokens: countTokens(text),
  }));
  return {
    name: printable(shorten(skill.name, 100)),
    listing: tier('listing', fields),
    listedBy: listers && labelsOf(listers.map(({ profile }) => profile)),
    instructions: tier('instructions', sectionParts(skill)),
    resources: tier('resources', bundledParts(skill)),
    bodyLines: bodyLines(skill.main),
    limits,
    compaction: compactionOf(skill, targets.agents),
  };
}
