import * as l10n from '@vscode/l10n';
import type { Fix } from '../../changes/change';
import { excerptOf, type Excerpt } from '../../changes/excerpt';
import { substitutionWarning } from '../../changes/extraction';
import { extractSection } from '../../changes/extractSection';
import { mainSections, type Section } from '../../parse/sections';
import { countLines, sectionCosts } from '../../skill/cost';
import type { Skill } from '../../skill/skill';
import { sentences } from '../../text/sentences';
import { figure, listed, quoted } from '../../text/wording';
import { countTokens } from '../../tokens/count';

type Unit = 'lines' | 'tokens';

const SECTIONS_NAMED = 3;
/** A smaller section costs little more than the pointer that would replace it. */
const WORTH_MOVING = { lines: 10, tokens: 100 };
/** A section with more than this share of the body is the skill itself, so its parts are offered. */
const MAX_SHARE = 0.9;

function sectionLabel(heading: string, size: number, unit: Unit): string {
  const title = quoted(heading, 40);
  const count = figure(size);
  if (unit === 'lines')
    return size === 1
      ? l10n.t('{title} (1 line)', { title })
      : l10n.t('{title} ({count} lines)', { title, count });
  return size === 1
    ? l10n.t('{title} (1 token)', { title })
    : l10n.t('{title} ({count} tokens)', { title, count });
}

/** What to do about a body that is past a limit, naming its largest sections. */
export function adviceOnSize(skill: Skill, unit: Unit): string {
  const sizes = sectionCosts(skill.main).map((section) => ({ section, size: section[unit] }));
  const largest = sizes.sort((a, b) => b.size - a.size).slice(0, SECTIONS_NAMED);
  const names = listed(largest.map(({ section, size }) => sectionLabel(section.title, size, unit)));
  const cost = l10n.t('All of it is loaded whenever the skill is used.');
  if (largest.length === 0) return sentences(cost, l10n.t('Move detail to references/.'));
  return sentences(
    cost,
    largest.length === 1
      ? l10n.t('Move detail to references/; the largest section is {section}.', { section: names })
      : l10n.t('Move detail to references/; the largest sections are {sections}.', { sections: names }),
  );
}

/** Moves for the sections that save the most, leaving out those that work only in SKILL.md. */
export function extractionFixes(skill: Skill, unit: Unit): Fix[] {
  const { main } = skill;
  const { file, markdown, body } = main;
  const movable = ({ span, children }: Section): Excerpt[] => {
    const isNearlyAll = children.length > 0 && span.end - span.start > body.length * MAX_SHARE;
    if (isNearlyAll || substitutionWarning(skill, span)) return children.flatMap(movable);
    const excerpt = excerptOf(main, span);
    return excerpt ? [excerpt] : [];
  };
  return mainSections(markdown, file.text.length)
    .flatMap(movable)
    .map((excerpt) => ({
      excerpt,
      size: unit === 'lines' ? countLines(file, excerpt.span) : countTokens(file.slice(excerpt.span)),
    }))
    .filter(({ size }) => size >= WORTH_MOVING[unit])
    .sort((a, b) => b.size - a.size)
    .slice(0, SECTIONS_NAMED)
    .map(({ excerpt, size }) =>
      extractSection(skill, excerpt, (path) =>
        l10n.t('Extract {section} to {path}', { section: sectionLabel(excerpt.title, size, unit), path }),
      ),
    );
}
